// Small helpers for changing the page no more than is needed.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Setting the same text again would still make the browser lay the page out.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | undefined} value undefined removes the attribute
 */
export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {() => void} action */
export const afterPaint = (action) => requestAnimationFrame(() => setTimeout(action));

/**
 * Play the CSS animation that a class starts, from its beginning.
 * @param {Element} element
 * @param {string} name
 * @param {number} milliseconds
 */
export function animate(element, name, milliseconds) {
  if (element.classList.contains(name)) {
    for (const animation of element.getAnimations({ subtree: true })) animation.currentTime = 0;
  }
  element.classList.add(name);
  clearTimeout(animations.get(element)?.[name]);
  const timer = setTimeout(() => element.classList.remove(name), milliseconds);
  animations.set(element, { ...animations.get(element), [name]: timer });
}

/** @type {WeakMap<Element, Record<string, number>>} */
const animations = new WeakMap();

/** @param {EventTarget | null} target */
export const isTyping = (target) =>
  target instanceof Element && target.matches("textarea, input:not([type=range])");

/**
 * A key's name in lower case. On a layout with other letters, it is the Latin one in that place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key = "", code = "" }) {
  const isOtherLetter = /^[\p{L}\p{M}]$/u.test(key) && !/^\p{Script=Latin}$/u.test(key);
  return ((isOtherLetter && /^Key(.)$/.exec(code)?.[1]) || key).toLowerCase();
}

/**
 * Take a parameter out of the page's address, where it would overrule a choice after a reload.
 * @param {string} name
 */
export function dropFromAddress(name) {
  const address = new URL(location.href);
  if (!address.searchParams.has(name)) return;
  address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Whether the address holds a link. Even one that is cut very short starts so. */
export const hasLink = () => /^#[bp]/i.test(location.hash);

/** Whether the page stands in someone else's, to show its link's board alone. */
export const isBare = () => new URLSearchParams(location.search).has("bare");
