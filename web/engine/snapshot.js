// A copy of Python's memory, taken after the first start, lets later visits skip the start-up.
// This is private API of the pinned Pyodide, and no other file touches it.

const CHECK_HEADER = "x-check";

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

  /** The stored snapshot, unless it is missing, damaged or from another release. */
  async read() {
    try {
      const response = await this.cache?.match(this.url);
      const memory = response && new Uint8Array(await response.arrayBuffer());
      return memory && response.headers.get(CHECK_HEADER) === this.#check(memory)
        ? memory
        : undefined;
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
   * Start in the ordinary way. `prepare` must leave Python holding no JavaScript object.
   * @param {Load} load
   * @param {(pyodide: Pyodide) => void} prepare
   */
  async startAndTake(load, prepare) {
    const pyodide = await load({ _makeSnapshot: Boolean(this.cache) });
    prepare(pyodide);
    try {
      this.taken =
        this.cache && /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    } catch {
      // Short of memory, perhaps. The next visit starts in the ordinary way too.
    }
    return pyodide;
  }

  /** Store the snapshot that was taken, if any. */
  async store() {
    const memory = this.taken;
    this.taken = undefined;
    if (!memory) return;
    const headers = { [CHECK_HEADER]: this.#check(memory) };
    await this.cache?.put(this.url, new Response(memory, { headers })).catch(() => {});
  }

  /** @param {Uint8Array} memory */
  #check(memory) {
    const words = new Int32Array(memory.buffer, memory.byteOffset, memory.length >> 2);
    let sum = 0;
    let sumOfSums = 0; // Fletcher's checksum: unlike the sum alone, it notices a change of order
    for (let index = 0; index < words.length; index++) {
      sum = (sum + words[index]) | 0;
      sumOfSums = (sumOfSums + sum) | 0;
    }
    return `${this.releaseId} ${memory.length} ${sum} ${sumOfSums}`;
  }
}
