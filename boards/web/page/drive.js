// The interpreter, with the firmware's files as a read-only drive at /rom.

import { loadMicroPython } from "./micropython.mjs";

const HEAP_BYTES = 8 << 20;
const STACK_WORDS = 16 << 10;

/** @param {Response} image of a MicroPython ROMFS, gzipped */
export async function startPython(image) {
  if (!image.ok) throw new Error(`${image.url}: ${image.status}`);
  const unzipped = new Response(image.body?.pipeThrough(new DecompressionStream("gzip")));
  const romfs = new Uint8Array(await unzipped.arrayBuffer());
  return loadMicroPython({ heapsize: HEAP_BYTES, pystack: STACK_WORDS, romfs });
}
