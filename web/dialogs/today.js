// Today: the daily puzzle and boards, the streak, and a month of what was won.

import { today } from "../client/clock.js";
import { button, h, PRIMARY, stars } from "../common/elements.js";
import { localFormats, t, word } from "../common/texts.js";
import { note, turnButton } from "./parts.js";
import { shareResult } from "./sharing.js";

/** @import { DayOutcome, TodayPage } from "../client/protocol.js" */
/** @import { Child } from "../common/elements.js" */
/** @import { Context } from "./dialog.js" */

/**
 * @param {Record<string, string | boolean>} attributes
 * @param {() => unknown} onClick
 * @param {Child[]} children
 */
function tile(attributes, onClick, ...children) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** @param {DayOutcome | null} outcome */
const tick = (outcome) =>
  outcome && h("span", { class: outcome === "won" && "unseen" }, ` ${t(`today.${outcome}`)}`);

/** @param {Context} context */
export function showToday(context) {
  const { client, modal } = context;
  let shownOn = today();
  // A timer for midnight would miss a change of time zone, and sleeps with the device.
  const watch = setInterval(() => today() === shownOn || draw(), 1000);
  const dialog = modal.open("today", () => clearInterval(watch)).show(t("loading.start"));

  /** @param {string} [day] */
  async function draw(day) {
    shownOn = today();
    const page = (await client.send({ type: "today", ...(day && { date: day }) }))?.today;
    if (!page) return dialog.close();
    const { date, isPast, streak, bestStreak, puzzle, share } = page;
    const boards = page.boards.map(({ level, status, outcome }) =>
      tile(
        { "data-outcome": outcome ?? false },
        dialog.sends({ type: "daily", date, level }),
        t(`level.${level}`),
        " ",
        h("small", {}, word(status), tick(outcome)),
      ),
    );
    dialog.show(
      h(
        "p",
        { class: "streak" },
        h("b", {}, streak ? t("today.streak", { count: streak }) : t("today.no-streak")),
        bestStreak > 0 && h("span", { class: "note" }, t("today.best", { best: bestStreak })),
      ),
      h("h3", {}, localFormats().date(date, { weekday: "long", day: "numeric", month: "long" })),
      isPast && note(t("today.is-late")),
      h(
        "div",
        { class: "dailies" },
        tile(
          { class: !share && "primary" },
          dialog.sends({ type: "daily-puzzle", date }),
          t("daily.puzzle"),
          page.stars > 0 && h("small", {}, stars(page.stars), puzzle === "late" && tick(puzzle)),
        ),
        ...boards,
      ),
      share && button("result.share", () => shareResult(context, share), PRIMARY),
      calendar(page, draw),
    );
  }

  draw();
}

/**
 * @param {TodayPage} page
 * @param {(date: string) => unknown} choose
 */
function calendar({ date, month, earlier, later }, choose) {
  const { date: written, firstWeekday } = localFormats();
  const blanks = (new Date(month[0][0]).getUTCDay() + 7 - firstWeekday()) % 7;
  const week = month.slice(7 - blanks, 14 - blanks);
  const days = month.map(([day, outcome, hasCome], at) => {
    const name = [written(day, { dateStyle: "long" }), outcome && t(`today.${outcome}`)];
    const looks = { "data-key": day, "data-outcome": outcome ?? false, disabled: !hasCome };
    const named = {
      "aria-label": name.filter(Boolean).join(", "),
      "aria-current": day === date && "date",
    };
    return tile({ ...looks, ...named }, () => choose(day), `${at + 1}`);
  });
  days[0].style.gridColumnStart = `${blanks + 1}`;
  return h(
    "div",
    { class: "calendar" },
    h(
      "div",
      { class: "chapter" },
      turnButton("today.earlier", () => choose(earlier)),
      h("h3", {}, written(date, { month: "long", year: "numeric" })),
      turnButton("today.later", later ? () => choose(later) : null),
    ),
    ...week.map(([day]) =>
      h("span", { "aria-hidden": "true" }, written(day, { weekday: "narrow" })),
    ),
    ...days,
  );
}

/**
 * The first screen says whether today is done, so the engine must hear of each new day.
 * @param {Context} context
 */
export function followMidnight({ client }) {
  let [known, timer] = [today(), 0];

  function look() {
    if (today() !== known) client.send({ type: "today" });
    known = today();
    clearTimeout(timer);
    timer = setTimeout(look, new Date().setHours(24, 0, 1) - Date.now());
  }

  document.addEventListener("visibilitychange", look);
  look();
}
