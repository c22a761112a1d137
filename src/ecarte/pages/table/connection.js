/** The socket that brings a seat its views. It reconnects by itself for as long as the screen is open. */

import { ApiError, tablePath } from "../lib/api.js";

const GIVE_UP = [4401, 4403, 4404];
const HEARTBEAT = 15_000;

/**
 * @param {string} table @param {string} token @param {AbortSignal} signal
 * @param {object} listener
 * @param {(view: import("../lib/types.js").View) => void} listener.onView
 * @param {(problem: ApiError | null) => void} listener.onStatus Null while the line is good.
 * @param {(refusal: ApiError) => void} listener.onRefused For good.
 */
export function follow(table, token, signal, { onView, onStatus, onRefused }) {
  const url = new URL(`api/${tablePath(table)}/events`, document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function connect() {
    hangUp();
    let problem = new ApiError(0, { code: "offline" });
    socket = new WebSocket(url);
    socket.onopen = () => socket?.send(JSON.stringify({ token }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.code) {
        problem = new ApiError(0, message);
        return;
      }
      failures = 0;
      onStatus(null);
      onView(message);
    };
    socket.onclose = ({ code }) => {
      if (GIVE_UP.includes(code)) return onRefused(problem);
      onStatus(problem);
      // The jitter keeps a restarted server from meeting all its pages at once.
      timer = setTimeout(
        connect,
        Math.min(3000, 200 * 1.6 ** failures++) * (0.6 + Math.random() * 0.4),
      );
    };
  }

  // A phone that slept or changed network can hold a dead socket that never says so.
  addEventListener("online", connect, { signal });
  let hiddenSince = 0;
  document.addEventListener(
    "visibilitychange",
    () => {
      if (document.hidden) hiddenSince = Date.now();
      else if (Date.now() - hiddenSince > 10_000) connect();
    },
    { signal },
  );
  // The server ignores these, but only by sending does a browser learn that the line is dead.
  const heartbeat = setInterval(
    () => socket?.readyState === WebSocket.OPEN && socket.send("{}"),
    HEARTBEAT,
  );
  signal.addEventListener("abort", () => {
    clearInterval(heartbeat);
    hangUp();
  });
  connect();
}
