// Gets the large files, with progress and retries. They are cached unpacked, for a quicker return.
// The host has each in two parts, of which a first game needs only the first.

import { joined, restOf, unpacked, XZ_FIRST_BYTE } from "./unpack.js";

/** @import { Download } from "./types.js" */

const RETRY_DELAYS = [500, 2000];
const LONGEST_RETRY_DELAY = 30_000;
const LONGEST_SILENCE = 30_000;
const LONGEST_TURN = 8;
const PROGRESS_STEPS = 50;
// Streaming compilation insists on this type, whatever the host thinks the file is.
const AS_WASM = { headers: { "content-type": "application/wasm" } };

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

export class DownloadError extends Error {}

/** @param {number} delay */
export const sleep = (delay) => new Promise((resolve) => setTimeout(resolve, delay));

/**
 * @param {Response} response
 * @param {Download} file
 */
async function bytesOf(response, file) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes.length !== file.size) throw new Error("cut short");
  return bytes;
}

/**
 * Lets the player's moves in, which unpacking would otherwise hold up until it was done.
 * @returns {TransformStream<Bytes, Bytes>}
 */
function givingWay() {
  let since = performance.now();
  return new TransformStream({
    async transform(part, onward) {
      onward.enqueue(part);
      if (performance.now() - since < LONGEST_TURN) return;
      await sleep(0);
      since = performance.now();
    },
  });
}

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
    return this.#get(file, (response) => bytesOf(response, file));
  }

  /** @param {Download} file */
  wasm(file) {
    return this.#get(file, (response) => WebAssembly.compileStreaming(response));
  }

  /** Whether any file came from the host, and so as its first part alone. */
  get lacksRest() {
    return this.#received.size > 0;
  }

  /**
   * The whole of a file, however long that takes. It never fails.
   * @param {Download} file
   */
  async whole(file) {
    const rest = { ...file, url: restOf(file.url), packed: file.rest };
    for (let delay = 1000; ; delay = Math.min(2 * delay, LONGEST_RETRY_DELAY)) {
      try {
        if (!this.#received.has(file)) {
          const stored = await this.bytes(file);
          if (!this.#received.has(file)) return stored;
        }
        const bytes = await this.#fetch(rest, (body) =>
          bytesOf(new Response(body.pipeThrough(givingWay())), rest),
        );
        this.#received.set(file, [joined(this.#received.get(file) ?? [], bytes)]);
        return bytes;
      } catch {
        // Chromium does not tell a worker that it is back online, and to try offline costs nothing.
        await sleep(navigator.onLine ? delay : 0);
      }
    }
  }

  /** Cache what was downloaded, once it is whole. False if there is no cache, or no room in it. */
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
    return this.#fetch(file, (body) =>
      use(new Response(body.pipeThrough(this.#keeper(file)), AS_WASM)),
    );
  }

  /**
   * @template Result
   * @param {Download} file
   * @param {(body: ReadableStream<Bytes>) => Promise<Result>} use
   */
  async #fetch(file, use) {
    const url = new URL(file.url, this.base);
    for (let attempt = 0; ; attempt++) {
      const stop = new AbortController();
      let timer = 0;
      // A stall at the start has the page's own watch. The rest has none.
      const heard = () => {
        clearTimeout(timer);
        if (!this.#shares.has(file)) timer = setTimeout(() => stop.abort(), LONGEST_SILENCE);
      };
      try {
        heard();
        // A retry passes by the browser's own cache, which may hold the bad copy.
        const response = await fetch(url, {
          cache: attempt ? "reload" : "force-cache",
          signal: stop.signal,
        });
        if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
        return await use(await unpacked(response.body.pipeThrough(this.#counter(file, heard))));
      } catch (error) {
        const isLast = attempt === RETRY_DELAYS.length;
        if (isLast && error instanceof WebAssembly.CompileError) throw error;
        if (isLast) throw new DownloadError(`${file.url}: ${error}`);
        await sleep(RETRY_DELAYS[attempt]);
      } finally {
        clearTimeout(timer);
      }
    }
  }

  /**
   * Passes a download through, showing its progress.
   * @param {Download} file
   * @param {() => void} onPart
   * @returns {TransformStream<Bytes, Bytes>}
   */
  #counter(file, onPart) {
    let length = 0;
    let expected = file.size;
    return new TransformStream({
      transform: (part, onward) => {
        if (!length && part[0] === "<".charCodeAt(0)) throw new Error("got a web page");
        if (!length && part[0] === XZ_FIRST_BYTE) expected = file.packed;
        onPart();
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
    if (!this.#shares.has(file)) return; // the rest comes unseen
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
