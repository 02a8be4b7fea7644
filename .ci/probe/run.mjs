// @ts-check
// Prints the results of a WebAssembly build, and on standard error its size and its start-up time.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @typedef {{ memory: WebAssembly.Memory, first_scramble(): number, all_results(): number }} Probe */

/**
 * @param {Probe} probe
 * @param {number} address of a text that ends in a NUL
 * @returns {string}
 */
function textAt(probe, address) {
  const bytes = new Uint8Array(probe.memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

const wasm = readFileSync(process.argv[2]);
const start = performance.now();
const { instance } = await WebAssembly.instantiate(wasm);
const probe = /** @type {Probe} */ (instance.exports);
const scramble = textAt(probe, probe.first_scramble());
const milliseconds = Math.round(performance.now() - start);

console.error(`${wasm.length} bytes, ${gzipSync(wasm).length} gzipped; first scramble after ${milliseconds} ms: ${scramble}`);
process.stdout.write(textAt(probe, probe.all_results()));
