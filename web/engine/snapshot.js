// A copy of Python's memory, made during the first visit, lets later visits skip the start-up.
// This is private API of the pinned Pyodide, and no other file touches it.

const CHECK_HEADER = "x-check";
const BLOCK_WORDS = 4096;

/** @import { Boot } from "./types.js" */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {(options: object) => Promise<Pyodide>} Load */

export class Snapshots {
  /**
   * @param {Cache | undefined} cache
   * @param {Boot} boot
   */
  constructor(cache, { base, release }) {
    this.cache = cache;
    this.url = new URL("python-memory", base);
    this.releaseId = release.id;
  }

  /**
   * The stored snapshot, unless it is missing, damaged or from another release. Memory points at
   * functions that Pyodide's script added, so it fits only the script of the release that made it.
   */
  async read() {
    try {
      const response = await this.cache?.match(this.url);
      const words = response && new Int32Array(await response.arrayBuffer());
      if (!words || response.headers.get(CHECK_HEADER) !== this.#check(words)) return undefined;
      return new Uint8Array(withZeros(words).buffer);
    } catch {
      return undefined;
    }
  }

  /**
   * @param {Load} load
   * @param {Uint8Array} memory
   */
  restore(load, memory) {
    return load({ _loadSnapshot: memory }).catch(() => undefined);
  }

  /**
   * Start a Python of its own, and store its memory.
   * @param {Load} load
   * @param {(pyodide: Pyodide) => Pyodide} prepare must leave Python holding no JavaScript object
   */
  async make(load, prepare) {
    const memory = prepare(await load({ _makeSnapshot: true })).makeMemorySnapshot();
    const words = withoutZeros(new Int32Array(memory.buffer));
    const headers = { [CHECK_HEADER]: this.#check(words) };
    await this.cache?.put(this.url, new Response(words, { headers }));
  }

  /** @param {Int32Array} words */
  #check(words) {
    let sum = 0;
    let sumOfSums = 0; // Fletcher's checksum: unlike the sum alone, it notices a change of order
    for (let index = 0; index < words.length; index++) {
      sum = (sum + words[index]) | 0;
      sumOfSums = (sumOfSums + sum) | 0;
    }
    return `${this.releaseId} ${words.length} ${sum} ${sumOfSums}`;
  }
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
