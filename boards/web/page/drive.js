// The interpreter, with the firmware's files laid out as they are on a board's drive.

import { loadMicroPython } from "./micropython.mjs";

const HEAP_BYTES = 8 << 20;
const STACK_WORDS = 16 << 10;

/** @param {Response} response */
function unzip(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {Promise<Response>} bundle gzipped: a line of JSON with each file's name and size, then the files */
export async function startPython(bundle) {
  const [python, unzipped] = await Promise.all([
    loadMicroPython({ heapsize: HEAP_BYTES, pystack: STACK_WORDS }),
    bundle.then(unzip),
  ]);
  const bytes = new Uint8Array(unzipped);
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    python.FS.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    python.FS.writeFile(`/${name}`, bytes.subarray(at, at + size));
    at += size;
  }
  return python;
}
