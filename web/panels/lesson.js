// A lesson's task, and the ways on once it is done.

import { button, PRIMARY, row } from "../common/elements.js";
import { withControls, words } from "./parts.js";

/**
 * @param {import("../frame/types.js").Page} page
 * @param {import("../client/protocol.js").Lesson} lesson
 * @param {import("./device.js").Device} device
 */
export function lessonPanel({ client: { send } }, { title, text, how, done, next, skill }, device) {
  const onward = next && button("lesson.next", () => send(next), done ? PRIMARY : {});
  const other = skill
    ? button("lesson.practise", () => send({ type: "drills", skill }))
    : button("lesson.play", () => send({ type: "first-game" }));
  return [withControls(words(title, text), how, device), onward && row(onward, other)];
}
