// Gets the large files, with progress and retries. They are cached unpacked, for a quicker return.

import { unpacked, XZ_FIRST_BYTE } from "./unpack.js";

/** @import { Download } from "./types.js" */

const RETRY_DELAYS = [500, 2000];
const PROGRESS_STEPS = 50;
// Streaming compilation insists on this type, whatever the host thinks the file is.
const AS_WASM = { headers: { "content-type": "application/wasm" } };

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

export class DownloadError extends Error {}

export class Downloads {
  /** @type {Map<Download, number>} */
  #shares = new Map();
  /** @type {Map<Download, Bytes[]>} until they are cached */
  #received = new Map();
  #shown = 0;

  /**
   * @param {string} base
   * @param {Cache | undefined} cache absent on plain HTTP, and where storage is blocked
   * @param {(share: number) => void} onProgress
   */
  constructor(base, cache, onProgress) {
    this.base = base;
    this.cache = cache;
    this.onProgress = onProgress;
  }

  /** @param {Download} file */
  bytes(file) {
    return this.#get(file, async (response) => {
      const bytes = new Uint8Array(await response.arrayBuffer());
      if (bytes.length !== file.size) throw new Error("cut short");
      return bytes;
    });
  }

  /** @param {Download} file */
  wasm(file) {
    return this.#get(file, (response) => WebAssembly.compileStreaming(response));
  }

  /** Cache what was downloaded. False if there is no cache, or no room in it. */
  async store() {
    const puts = [...this.#received].map(([file, parts]) =>
      this.cache?.put(new URL(file.url, this.base), new Response(new Blob(parts), AS_WASM)),
    );
    this.#received.clear();
    const outcomes = await Promise.allSettled(puts);
    return Boolean(this.cache) && outcomes.every(({ status }) => status === "fulfilled");
  }

  /**
   * @template Result
   * @param {Download} file
   * @param {(response: Response) => Promise<Result>} use must fail on a file that is not whole
   */
  async #get(file, use) {
    const url = new URL(file.url, this.base);
    this.#shares.set(file, 0);
    try {
      const stored = await this.cache?.match(url);
      if (stored) {
        this.#shares.set(file, 1); // not shown: a return visit is quicker without the redraws
        return await use(new Response(stored.body, AS_WASM));
      }
    } catch {
      await this.cache?.delete(url).catch(() => {});
    }
    for (let attempt = 0; ; attempt++) {
      try {
        // A retry passes by the browser's own cache, which may hold the bad copy.
        const response = await fetch(url, { cache: attempt ? "reload" : "force-cache" });
        if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
        const body = await unpacked(response.body.pipeThrough(this.#counter(file)));
        return await use(new Response(body.pipeThrough(this.#keeper(file)), AS_WASM));
      } catch (error) {
        const isLast = attempt === RETRY_DELAYS.length;
        if (isLast && error instanceof WebAssembly.CompileError) throw error;
        if (isLast) throw new DownloadError(`${file.url}: ${error}`);
        await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS[attempt]));
      }
    }
  }

  /**
   * Passes a download through, showing its progress.
   * @param {Download} file
   * @returns {TransformStream<Bytes, Bytes>}
   */
  #counter(file) {
    let length = 0;
    let expected = file.size;
    return new TransformStream({
      transform: (part, onward) => {
        if (!length && part[0] === "<".charCodeAt(0)) throw new Error("got a web page");
        if (!length && part[0] === XZ_FIRST_BYTE) expected = file.packed;
        length += part.length;
        this.#progress(file, length / expected);
        onward.enqueue(part);
      },
      flush() {
        if (length !== expected) throw new Error("cut short");
      },
    });
  }

  /**
   * Keeps an unpacked file for the cache. Unpacking it again would hold up the first moves.
   * @param {Download} file
   * @returns {TransformStream<Bytes, Bytes>}
   */
  #keeper(file) {
    /** @type {Bytes[]} */
    const parts = [];
    this.#received.set(file, parts);
    return new TransformStream({
      transform(part, onward) {
        parts.push(part);
        onward.enqueue(part);
      },
    });
  }

  /**
   * @param {Download} file
   * @param {number} share
   */
  #progress(file, share) {
    this.#shares.set(file, Math.min(1, share));
    let [done, total] = [0, 0];
    for (const [{ packed }, part] of this.#shares) {
      done += packed * part;
      total += packed;
    }
    // Redrawing the bar for every packet would take processor time from the start-up.
    const shown = Math.floor((PROGRESS_STEPS * done) / total) / PROGRESS_STEPS;
    if (shown !== this.#shown) this.onProgress(shown);
    this.#shown = shown;
  }
}
