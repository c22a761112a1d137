/** Records as files: saving a table's, and reading one that the player brings. */

import { explain } from "../texts/errors.js";
import { ApiError, atTable, request, serverInfo } from "./api.js";
import { saveFile, toast } from "./widgets.js";

/** @param {string} table */
export async function downloadRecord(table) {
  try {
    saveFile(`${table}.ecarte`, await atTable(table, "/record"));
  } catch (error) {
    toast(explain(error));
  }
}

/** The record opened last, while this page lives.
 * @type {{file: Blob, game: number, replay: import("./types.js").Replay} | undefined} */
export let uploaded;

/** @param {Blob} file @param {number} game Which of the file's games, from 1. */
export async function uploadRecord(file, game = 1) {
  if (file.size > (await serverInfo()).limits.upload)
    throw new ApiError(413, { code: "too_large" });
  uploaded = { file, game, replay: await request(`replays?game=${game}`, { body: file }) };
  return uploaded;
}
