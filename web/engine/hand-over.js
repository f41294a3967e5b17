// Plays on a Python that has only what a first game needs, and moves to a whole one once it can.
// The same requests always give the same replies. So if the first Python fails, for whatever
// reason, the whole one is sent all that it had answered, and then what it could not. If the player
// will not wait for that, another first Python is sent the same, and the game goes on.

import { handlerIn, post, withEngine } from "./python.js";
import { COPYABLE, copyOf, expectTraps } from "./snapshot.js";

/** @import { Load, Pyodide } from "./snapshot.js" */

const LONGEST_LOG = 200;
const PLAYING = '"phase": "playing"';

export class HandOver {
  /** @type {Pyodide | undefined} the first Python, until it fails or is left */
  #first;
  #part;
  #whole;
  /** @type {((request: string) => string) | undefined} */
  #handle;
  /** @type {object | undefined} a copy of the first Python, as it was where the log begins */
  #copy;
  /** @type {string[]} */
  #log = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #isPlaying = false;
  #onLull = () => {};
  /** Drop the command that waits for the rest, if one does. */
  giveUp = () => {};

  /**
   * @param {Pyodide | undefined} first absent if it could not even start
   * @param {Load} part
   * @param {Promise<Load>} whole
   */
  constructor(first, part, whole) {
    this.#part = part;
    this.#whole = whole;
    if (first) this.#playOn(first);
  }

  /** @param {Pyodide} first */
  #playOn(first) {
    expectTraps(first);
    this.#first = first;
    this.#handle = handlerIn(first);
  }

  /** @param {string} request */
  answer(request) {
    return this.#inTurn(async () => {
      const reply = this.#tryFirst((first) => {
        if (this.#log.length === LONGEST_LOG) this.#shortenLog(first);
        const text = this.#handle?.(request);
        this.#log.push(request);
        this.#isPlaying = Boolean(text?.includes(PLAYING));
        if (!this.#isPlaying) this.#onLull();
        return text;
      });
      if (reply) return reply;
      if (!this.#handle && (await this.#isGivenUp())) return "null";
      return (this.#handle ?? (await this.#startWhole()))(request);
    });
  }

  /** Move over between two commands, once the rest has arrived and no move would have to wait. */
  async finish() {
    await this.#whole;
    if (this.#isPlaying)
      await new Promise((resolve) => {
        this.#onLull = () => resolve(null);
      });
    await this.#inTurn(async () => {
      this.#tryFirst((first) => this.#shortenLog(first));
      if (this.#first || !this.#handle) await this.#startWhole();
    });
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} job
   */
  #inTurn(job) {
    const result = this.#queue.then(job);
    this.#queue = result;
    return result;
  }

  /**
   * @template Result
   * @param {(first: Pyodide) => Result} use
   */
  #tryFirst(use) {
    try {
      return this.#first && use(this.#first);
    } catch {
      this.#first = this.#handle = undefined;
      return undefined;
    }
  }

  /** @param {Pyodide} first */
  #shortenLog(first) {
    this.#copy = copyOf(first);
    this.#log = [];
  }

  /** Wait for the rest. If the player will not, go back to before the command that needed it. */
  async #isGivenUp() {
    post({ awaitsRest: true });
    const refusal = new Promise((resolve) => {
      this.giveUp = () => resolve(null);
    });
    if (await Promise.race([this.#whole, refusal])) return false;
    try {
      const first = await this.#part({ ...COPYABLE, ...this.#copy });
      this.#playOn(this.#copy ? first : withEngine(first));
      for (const request of this.#log) this.#handle?.(request);
    } catch {
      this.#first = this.#handle = undefined; // the next command waits in its turn
    }
    post({ awaitsRest: false });
    return true;
  }

  async #startWhole() {
    post({ awaitsRest: true });
    const load = await this.#whole;
    const handle = handlerIn(this.#copy ? await load(this.#copy) : withEngine(await load({})));
    for (const request of this.#log.splice(0)) handle(request);
    this.#first = this.#copy = undefined;
    this.#handle = handle;
    post({ awaitsRest: false });
    return handle;
  }
}
