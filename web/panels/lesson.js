// A lesson's task, and the way on once it is done.

import { button, PRIMARY, row } from "../common/elements.js";
import { words } from "./parts.js";

/**
 * @param {import("../frame/types.js").Page} page
 * @param {import("../client/protocol.js").Lesson} lesson
 */
export function lessonPanel({ client: { send } }, { title, text, done, next }) {
  const onward = next
    ? button("lesson.next", () => send({ type: "lesson", key: next }), PRIMARY)
    : button("lesson.finish", () => send({ type: "leave" }), PRIMARY);
  return [words(title, text), done && row(onward)];
}
