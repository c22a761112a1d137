/** A private link: this browser takes the seat, and the secret leaves the address bar. */

import { backend } from "../lib/backend.js";
import { Unloaded } from "../lib/controls.js";
import { useLoad } from "../lib/hooks.js";
import { redirect } from "../lib/router.js";
import { holdSeat } from "../lib/seats.js";
import { h } from "../lib/ui.js";

/** @param {{params: string[]}} props */
export function Screen({ params: [table = "", token = ""] }) {
  const load = useLoad(async (signal) => {
    // A mangled link must not be kept as a seat, so ask the server first.
    await backend.view({ table, token });
    const { key } = holdSeat(table, token);
    if (!signal.aborted) redirect("table", key);
  }, []);
  return h(Unloaded, { load });
}
