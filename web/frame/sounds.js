// Short, quiet tones for what happens on the board. They are synthesised, so nothing is downloaded.

/** @import { Event } from "../client/protocol.js" */
/** @typedef {[fromHertz: number, toHertz: number, seconds: number]} Tone */

const VOLUME = 0.07;
const SLEEPS_AFTER = 5000;

/** @type {Tone[]} */
const FANFARE = [523, 659, 784, 1047].map((hertz) => [hertz, hertz, 0.11]);

/** @type {Partial<Record<Event["type"], Tone[]>>} */
const TUNES = {
  opened: [[420, 700, 0.06]],
  "buoy-set": [[620, 300, 0.09]],
  "buoy-lifted": [[300, 480, 0.07]],
  blocked: [[190, 170, 0.07]],
  "chord-refused": [[190, 170, 0.07]],
  right: [
    [660, 660, 0.07],
    [880, 880, 0.11],
  ],
  wrong: [[220, 160, 0.18]],
  lost: [[170, 45, 0.45]],
  won: FANFARE,
  solved: FANFARE,
};

/** @param {import("./types.js").Page} page */
export function playSounds({ client, settings }) {
  /** @type {AudioContext | undefined} */
  let audio;
  let sleep = 0;

  /** Browsers start audio only during a press, and the engine's answer comes after that. */
  function wake() {
    if (!settings.values.sound) return;
    audio ??= new AudioContext();
    audio.resume();
    clearTimeout(sleep);
    sleep = setTimeout(() => audio?.suspend(), SLEEPS_AFTER);
  }

  for (const type of ["mousedown", "pointerup", "keydown"]) addEventListener(type, wake, true);
  client.onUpdate(({ events }) => {
    const last = events?.at(-1);
    if (audio && last && settings.values.sound) play(audio, TUNES[last.type] ?? []);
  });
}

/**
 * @param {AudioContext} audio
 * @param {Tone[]} tune
 */
function play(audio, tune) {
  let start = audio.currentTime;
  for (const [from, to, seconds] of tune) {
    const end = start + seconds;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const level = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    level.gain.exponentialRampToValueAtTime(VOLUME / 100, end);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
    start = end;
  }
}
