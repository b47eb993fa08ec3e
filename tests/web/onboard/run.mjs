// node run.mjs SITE MODULE: runs a module's tests under micropython-lib's unittest, on the site's interpreter.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [site, module] = process.argv.slice(2);
const { startPython } = await import(pathToFileURL(join(site, "drive.js")).href);
const python = await startPython(new Response(readFileSync(join(site, "firmware.bin"))));
process.exitCode = python.pyimport("unittest").main(module).wasSuccessful() ? 0 : 1;
