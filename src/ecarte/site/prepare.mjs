/** Does one job of preparing.py in Pyodide, with the folder `files` as its site-packages. */

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const job = process.argv[2];
const python = await loadPyodide({ _makeSnapshot: true, env: { PYTHONHASHSEED: "0" } });
const { FS } = python;
FS.mount(FS.filesystems.NODEFS, { root: "files" }, python._api.sitePackages);
try {
  python.runPython(`${readFileSync("preparing.py", "utf8")}\n${job}()`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
if (job === "snapshot") writeFileSync("files/snapshot", python.makeMemorySnapshot());
