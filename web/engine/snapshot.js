// A copy of Python's memory, made during the first visit, lets later visits skip the start-up.
// This is private API of the pinned Pyodide, and no other file touches it.

const FILE = "python-memory";
const CHECK_HEADER = "x-check";
const BLOCK_WORDS = 4096;
const WASM_PAGE = 65_536;

/** Pyodide's options for a Python whose memory can be copied. */
export const COPYABLE = { _makeSnapshot: true };

/** @import { Boot } from "./types.js" */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {(options: object) => Promise<Pyodide>} Load */

/**
 * Pyodide's options for starting from the stored snapshot, unless that is missing, damaged or from
 * another release. Memory points at functions that the script of one release added.
 * @param {Cache | undefined} cache
 * @param {Boot} boot
 */
export async function readSnapshot(cache, { base, release }) {
  const response = await cache?.match(new URL(FILE, base));
  const words = response && new Int32Array(await response.arrayBuffer());
  if (!words || response.headers.get(CHECK_HEADER) !== check(release.id, words)) return undefined;
  return { _loadSnapshot: new Uint8Array(withZeros(words).buffer) };
}

/**
 * Start a Python of its own, and store its memory.
 * @param {Cache | undefined} cache
 * @param {Boot} boot
 * @param {() => Promise<Pyodide>} start must make it copyable, and leave it holding no JavaScript object
 */
export async function makeSnapshot(cache, { base, release }, start) {
  const memory = (await start()).makeMemorySnapshot();
  const words = withoutZeros(new Int32Array(memory.buffer));
  const headers = { [CHECK_HEADER]: check(release.id, words) };
  await cache?.put(new URL(FILE, base), new Response(words, { headers }));
}

/**
 * Pyodide's options for starting a Python that carries on from where this one is now.
 * @param {Pyodide} pyodide
 */
export const copyOf = (pyodide) => ({ _loadSnapshot: pyodide.makeMemorySnapshot() });

/**
 * Pyodide takes it that a snapshot's memory has never grown.
 * @param {WebAssembly.Instance} instance
 * @param {{ _loadSnapshot?: Uint8Array }} options
 */
export function makeRoom(instance, { _loadSnapshot: snapshot }) {
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  // Rounded down, for the snapshot has a short header.
  const pages = Math.floor(((snapshot?.length ?? 0) - memory.buffer.byteLength) / WASM_PAGE);
  if (pages > 0) memory.grow(pages);
}

/**
 * Have a trap thrown like any error, without a call in the console to report it to Pyodide.
 * @param {Pyodide} pyodide
 */
export function expectTraps(pyodide) {
  /** @type {any} */ (pyodide)._api.fatal_error = (/** @type {unknown} */ error) => {
    throw error;
  };
}

/** @type {(releaseId: string, words: Int32Array) => string} */
function check(releaseId, words) {
  let sum = 0;
  let sumOfSums = 0; // Fletcher's checksum: unlike the sum alone, it notices a change of order
  for (let index = 0; index < words.length; index++) {
    sum = (sum + words[index]) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  return `${releaseId} ${words.length} ${sum} ${sumOfSums}`;
}

/**
 * Most of the memory is empty. This keeps where its use ends, then each used block behind its offset.
 * @param {Int32Array} memory
 */
function withoutZeros(memory) {
  const kept = new Int32Array(2 + memory.length + memory.length / BLOCK_WORDS);
  let length = 1;
  for (let offset = 0; offset < memory.length; offset += BLOCK_WORDS) {
    const block = memory.subarray(offset, offset + BLOCK_WORDS);
    let used = 0;
    for (let index = 0; index < block.length; index++) used |= block[index];
    if (!used) continue;
    kept[0] = offset + block.length;
    kept[length] = offset;
    kept.set(block, length + 1);
    length += 1 + block.length;
  }
  return kept.subarray(0, length);
}

/** @param {Int32Array} kept */
function withZeros(kept) {
  const memory = new Int32Array(kept[0]);
  for (let at = 1; at < kept.length; at += 1 + BLOCK_WORDS) {
    memory.set(kept.subarray(at + 1, at + 1 + BLOCK_WORDS), kept[at]);
  }
  return memory;
}
