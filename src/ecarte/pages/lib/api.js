/** Requests to the server. */

import { tokenFor } from "./seats.js";

/** A refusal by the server, or `offline` when it could not be reached. */
export class ApiError extends Error {
  /** @param {number} status @param {{code: string, message?: string, cards?: string[], line?: number | null}} body */
  constructor(status, body) {
    super(body.message ?? body.code);
    this.status = status;
    this.code = body.code;
    this.cards = body.cards ?? [];
    this.line = body.line ?? null;
  }
}

/**
 * A `body` makes it a POST: a Blob goes as it is, anything else as JSON. JSON replies are parsed.
 * @param {string} path After `api/`.
 * @param {{body?: object, token?: string, signal?: AbortSignal}} [options] @returns {Promise<any>}
 */
export async function request(path, { body, token, signal } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body)
    headers.set(
      "Content-Type",
      body instanceof Blob ? "application/octet-stream" : "application/json",
    );
  let response;
  let reply;
  try {
    response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers,
      signal,
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    reply = await (isJson ? response.json() : response.text());
  } catch {
    throw new ApiError(0, { code: "offline" });
  }
  if (response.ok) return reply;
  // A proxy in front of the server refuses in its own words.
  throw new ApiError(
    response.status,
    reply?.code ? reply : { code: response.status === 413 ? "too_large" : "offline" },
  );
}

/** @param {string} table */
export const tablePath = (table) => `tables/${encodeURIComponent(table)}`;

/**
 * A request as the seat that this browser holds: `atTable(id, "/resign", {})`.
 * @param {string} table @param {string} [path] @param {object} [body] @param {AbortSignal} [signal]
 */
export const atTable = (table, path = "", body = undefined, signal = undefined) =>
  request(tablePath(table) + path, { body, signal, token: tokenFor(table) });

/** @type {import("./types.js").Info | undefined} */
let info;

/** @returns {Promise<import("./types.js").Info>} */
export async function serverInfo() {
  const known = info ?? (await request("info"));
  info = known;
  return known;
}
