"""Whether controls and words fit the room that they have."""

from .fonts import FONTS


def overflow(page, selector):
    return page.js(
        "const e = document.querySelector(arguments[0]);"
        "return [e.scrollWidth > e.clientWidth, e.scrollHeight > e.clientHeight]",
        selector,
    )


# Each control that is too small for a finger, cut off, or narrower than its words.
MISFITS = """
const root = document.querySelector('dialog[open]') ?? document;
return [...root.querySelectorAll('button, select, input, summary, a')].flatMap(e => {
  if (!e.checkVisibility({visibilityProperty: true})) return [];
  if (e.closest('#viewport')) return [];  // it is as large as the squares, and pans with them
  const box = (e.closest('label') ?? e).getBoundingClientRect();
  const isFine = Math.min(box.width, box.height) >= 43.9 && box.left >= 0 && box.right <= innerWidth
    && (e.matches('input') || e.scrollWidth <= e.clientWidth + 1);
  return isFine ? [] : [e.id || e.textContent || e.name];
})
"""
# Each text that is cut by the box it is in, and each box of words that scrolls sideways.
CUT_TEXTS = """
const root = document.querySelector('dialog[open]') ?? document.body;
const pen = document.createElement('canvas').getContext('2d');
const seen = (selector) => [...root.querySelectorAll(selector)].filter(e => e.checkVisibility());
const options = seen('select').flatMap(e => {
  const {font, paddingLeft, paddingRight, appearance} = getComputedStyle(e);
  const arrow = appearance == 'none' ? 0 : 16;
  const room = e.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
  pen.font = font;
  return [...e.options].filter(({text}) => pen.measureText(text).width > room + 1);
});
const boxes = seen('.head, .body, #panel, .words, #title, #toast, .choice, #pad, dl, li');
const scrolling = boxes.filter(e => e.scrollWidth > e.clientWidth + 1);
const spilling = seen('.field').filter(e => e.scrollHeight > e.clientHeight + 1);
return [...options, ...scrolling, ...spilling].map(e => e.id || e.textContent.slice(0, 40))
"""
_IN_EACH_FONT = f"""
return arguments[0].flatMap((font) => {{
  useFont(font);
  const {{scrollWidth, clientWidth, scrollHeight, clientHeight}} = document.documentElement;
  const page = scrollWidth > clientWidth || scrollHeight > clientHeight ? ['page'] : [];
  const parts = [(() => {{ {MISFITS} }})(), (() => {{ {CUT_TEXTS} }})(), page];
  return parts.flat().map((part) => [font, part]);
}})
"""


def misfits(page):
    """In each of the fonts, which the page must have been given before it loaded."""
    return list(map(tuple, page.js(_IN_EACH_FONT, FONTS[::-1])))


FITS = (
    "const box = panel.getBoundingClientRect();"
    "return panel.scrollHeight <= panel.clientHeight && box.top >= 0 && box.bottom <= innerHeight"
)
