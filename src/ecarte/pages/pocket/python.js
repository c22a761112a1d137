/** Starts Python in a worker, from what ecarte/site/python.py wrote. */

import { watchingMemory } from "./snapshot.js";

const FOLDER = new URL("../../python/", import.meta.url).href;
const STACK = 1 << 20;

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(FOLDER + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string} name */
async function unzipped(name) {
  const stream = (await fetched(name)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {any} FS @param {string} folder @param {Uint8Array} joined */
function unpack(FS, folder, joined) {
  let at = joined.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(joined.subarray(0, at)))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, joined.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** A module of the search. It shares Python's memory, so no array is copied.
 * @param {any} python @param {string} path */
function instantiate({ FS, _module }, path) {
  const top = (_module._malloc(STACK) + STACK) & -16;
  const env = {
    __linear_memory: _module.memory,
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, top),
    exp: Math.exp,
  };
  return new WebAssembly.Instance(new WebAssembly.Module(FS.readFile(path)), { env }).exports.run;
}

/** Pyodide would only log it if its interpreter did not arrive, and wait for ever.
 * @returns {Promise<never>} */
const interpreterFails = () =>
  new Promise((_, reject) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...parts) => {
      const started = instantiateStreaming(...parts);
      started.catch(reject);
      return started;
    };
  });

async function interpreter() {
  const snapshot = unzipped("snapshot.bin");
  const library = fetched("python_stdlib.zip").then((response) => response.blob());
  async function start() {
    const { loadPyodide } = await import(`${FOLDER}pyodide.mjs`);
    const { create, flip } = watchingMemory((await import(`${FOLDER}pyodide.asm.mjs`)).default);
    return loadPyodide({
      indexURL: FOLDER,
      stdLibURL: URL.createObjectURL(await library),
      _loadSnapshot: snapshot,
      /** @param {object} settings */
      async createPyodideModule(settings) {
        const module = await create(settings);
        flip(await snapshot);
        // Pyodide does not make room for a snapshot by itself.
        const { length } = await snapshot;
        if (length > module.HEAPU8.length) module.growMemory(length);
        return module;
      },
    });
  }
  const [python] = await Promise.all([start(), snapshot, library]);
  // Pyodide holds on to it, so its memory is taken away.
  structuredClone(null, { transfer: [(await snapshot).buffer] });
  return python;
}

/** Pyodide, with every module of ecarte already imported. @returns {Promise<any>} */
export async function startPython() {
  const [python, files] = await Promise.race([
    interpreterFails(),
    Promise.all([interpreter(), unzipped("files.bin")]),
  ]);
  unpack(python.FS, python._api.sitePackages, files);
  python.registerJsModule("ecarte_host", { instantiate: instantiate.bind(null, python) });
  // Or every start would draw the numbers that the snapshot was about to.
  python.runPython("import random; random.seed()");
  return python;
}
