/** A private link: this browser takes the seat, and the secret leaves the address bar. */

import { request, tablePath } from "../lib/api.js";
import { redirect } from "../lib/router.js";
import { holdSeat } from "../lib/seats.js";

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params: [table = "", token = ""] }) {
  // A mangled link must not replace a good token, so ask the server first.
  await request(tablePath(table), { token: encodeURIComponent(token) });
  holdSeat(table, token);
  redirect("table", table);
}
