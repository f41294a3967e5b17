// The view before Python has answered: one that the engine made for the build, at the stored size.
// It takes stored data on trust, since the engine checks it all a moment later.

/** @import { ChoiceData, Command, Grade, View } from "./protocol.js" */
/** @import { Release } from "./release.js" */

/** @type {(release: Release, name: string) => boolean} */
export const isLevel = (release, name) => name === "custom" || Object.hasOwn(release.levels, name);

export const levelInAddress = () =>
  new URLSearchParams(location.search).get("level")?.trim().toLowerCase() ?? "";

/**
 * @param {Release} release
 * @param {ChoiceData} [choice]
 * @returns {View | undefined} none if it cannot be drawn
 */
function closedView(release, choice) {
  if (!choice || !isLevel(release, choice.level) || !Array.isArray(choice.custom)) return;
  const [width, height, mines] = release.levels[choice.level] ?? choice.custom;
  const grade = /** @type {Grade[]} */ (Object.keys(release.grades)).find((name) => {
    const { deal, logic } = release.grades[name];
    return deal === choice.deal && (logic === choice.logic || deal === "random");
  });
  const isSide = (/** @type {number} */ side) => Number.isInteger(side) && side > 0 && side <= 100;
  if (!grade || !isSide(width) || !isSide(height) || !(mines >= 0)) return;
  const squares = ".".repeat(width * height);
  return { ...release.views.fresh, width, height, squares, mines, unmarked: mines, choice, grade };
}

/**
 * @param {Release} release
 * @param {import("./storage.js").PageStorage} storage
 * @param {boolean} keep
 * @returns {View}
 */
export function firstView(release, storage, keep) {
  const { fresh, paused, buoying } = release.views;
  const [save, board] = ["game", "chosen-board"].map((key) => keep && storage.readJson(key));
  const [game, chosen] = [save, board].map((stored) => closedView(release, stored?.data?.choice));
  if (chosen && (!game || storage.showedChosen())) return { ...chosen, chosen: true };
  const clock = Math.max(0, Number(save?.clock) || 0);
  if (game) return { ...game, ...paused, ...(save.data.buoying === true && buoying), clock };
  const remembered = closedView(release, storage.readJson("choice")?.data);
  return remembered ?? closedView(release, fresh.choice) ?? fresh;
}

/**
 * What a command that waits for the engine will bring, where that can be told without it.
 * @param {Release} release
 * @param {View} view
 * @param {Command} command
 */
export function viewAfter(release, view, command) {
  const { fresh, buoying } = release.views;
  if (command.type === "pad") {
    return { ...view, ...(command.buoying ? buoying : { buoying: false, opensBy: fresh.opensBy }) };
  }
  if (command.type === "new-game") return closedView(release, view.choice);
  if (command.type === "choose") return closedView(release, { ...view.choice, ...command.choice });
}
