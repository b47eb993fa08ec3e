// The interpreter, with the firmware's files as a read-only drive at /rom.

import { loadMicroPython } from "./micropython.mjs";

const HEAP_BYTES = 8 << 20;
const STACK_WORDS = 16 << 10;

// The makers' build has assertions on, and one of them looks up its function table at every indirect call:
// a quarter of the firmware's time. The page has that one table, which never changes, so the answers are kept.
const lookUp = WebAssembly.Table.prototype.get;
/** @type {unknown[]} */
const functions = [];
WebAssembly.Table.prototype.get = function (index) {
  functions[index] ??= lookUp.call(this, index);
  return functions[index];
};

/** @param {Response} image of a MicroPython ROMFS, gzipped */
export async function startPython(image) {
  if (!image.ok) throw new Error(`${image.url}: ${image.status}`);
  const unzipped = new Response(image.body?.pipeThrough(new DecompressionStream("gzip")));
  const romfs = new Uint8Array(await unzipped.arrayBuffer());
  return loadMicroPython({ heapsize: HEAP_BYTES, pystack: STACK_WORDS, romfs });
}
