// Prints a replay as the wasm module plays it: node run.mjs MODULE INDEX

import { readFileSync } from "node:fs";

const [path, index] = process.argv.slice(2);
// It is given no imports, so it can borrow no arithmetic from JavaScript.
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)));
const play = /** @type {(index: number) => number} */ (exports.play);
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

const address = play(Number(index));
const bytes = new Uint8Array(memory.buffer, address);
process.stdout.write(bytes.slice(0, bytes.indexOf(0)));
