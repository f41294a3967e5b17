// Gets the large files, with progress and retries. They are cached unpacked, for a quicker return.

import { unpacked } from "./cache.js";

const RETRY_DELAYS = [500, 2000];

export class DownloadError extends Error {}

export class Downloads {
  /** @type {Map<Download, number>} */
  #shares = new Map();

  /**
   * @param {string} base
   * @param {Cache | undefined} cache absent on plain HTTP, and where storage is blocked
   * @param {(share: number) => void} onProgress
   */
  constructor(base, cache, onProgress) {
    this.base = base;
    this.cache = cache;
    this.onProgress = onProgress;
    /** @type {(() => Promise<unknown> | undefined)[]} */
    this.unstored = [];
  }

  /** @param {Download} file */
  async get(file) {
    this.#shares.set(file, 0);
    const url = new URL(file.url, this.base);
    const stored = await this.#stored(url);
    if (stored?.length === file.size) {
      this.#progress(file, 1);
      return stored;
    }
    const bytes = await this.#fetchWithRetries(file, url);
    this.unstored.push(() => this.cache?.put(url, new Response(bytes)));
    return bytes;
  }

  /** Cache what was downloaded. A full cache only means downloading it again next time. */
  async store() {
    await Promise.allSettled(this.unstored.splice(0).map((put) => put()));
  }

  /** @param {URL} url */
  async #stored(url) {
    try {
      const response = await this.cache?.match(url);
      return response && new Uint8Array(await response.arrayBuffer());
    } catch {
      return undefined;
    }
  }

  /**
   * @param {Download} file
   * @param {URL} url
   */
  async #fetchWithRetries(file, url) {
    for (let attempt = 0; ; attempt++) {
      try {
        // A retry passes by the browser's own cache, which may hold the bad copy.
        return await this.#fetch(
          file,
          await fetch(url, { cache: attempt ? "reload" : "force-cache" }),
        );
      } catch (error) {
        if (attempt === RETRY_DELAYS.length) throw new DownloadError(`${file.url}: ${error}`);
        await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS[attempt]));
      }
    }
  }

  /**
   * @param {Download} file
   * @param {Response} response
   */
  async #fetch(file, response) {
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    const received = new Uint8Array(Math.max(file.size, file.packed));
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received.set(part.value, length);
      length += part.value.length;
      this.#progress(file, length / (received[0] === 0x1f ? file.packed : file.size));
    }
    const bytes = await unpacked(received.subarray(0, length));
    if (bytes.length !== file.size) throw new Error("cut short");
    return bytes;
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
    this.onProgress(done / total);
  }
}
