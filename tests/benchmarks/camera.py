"""Frames dropped while pinching and panning Hard, on a phone with a slow processor."""

import time

from tests.browser.host import Host

from .browser import browser, slow_phone
from .figures import heading, p99, row
from .input_delay import hurry_through, path_to_win

ROUNDS, STEPS = 12, 40
FRAME = 1000 / 60

# The gaps between frames, from the first finger's landing until just after the last has lifted.
RECORD = """
window.gaps = [];
let last = 0, until = 0;
addEventListener('touchstart', () => until = Infinity, {passive: true});
addEventListener('touchend', () => until = performance.now() + 300, {passive: true});
requestAnimationFrame(function note(time) {
  if (time < until && last) gaps.push({length: time - last, down: until == Infinity});
  last = time < until ? time : 0;
  requestAnimationFrame(note);
});
"""

# The peer: a scrolling box with no script. What it drops is the machine's doing.
SHOW_PLAIN_BOX = """
document.body.style.visibility = 'hidden';
const [box, content] = [document.createElement('div'), document.createElement('div')];
box.id = 'plain';
box.style.cssText = 'position: fixed; inset: 0; overflow: auto; visibility: visible';
content.style.cssText = 'width: 700px; height: 1400px; background: teal';
box.append(content);
document.body.append(box);
"""
REMOVE_PLAIN_BOX = "document.getElementById('plain').remove(); document.body.style.visibility = ''"


def count_dropped_frames(site):
    gaps = {"Pinch": [], "Pan": [], "Plain box": []}
    with browser(Host(site)) as page:
        page.visit().choose("level", "hard")
        page.click((15, 8))
        path = path_to_win(page.saved())
        hurry_through(page, path[: len(path) // 2])
        page.wait_until_cached()
        slow_phone(page)
        page.js(RECORD)
        for _ in range(ROUNDS):
            gaps["Pinch"] += glide(page, [(150, 330), (90, 330)], [(210, 330), (270, 330)])
            gaps["Pan"] += pan_there_and_back(page, "viewport")
            gaps["Pinch"] += glide(page, [(80, 330), (150, 330)], [(280, 330), (210, 330)])
            restyle(page, SHOW_PLAIN_BOX)
            gaps["Plain box"] += pan_there_and_back(page, "plain")
            restyle(page, REMOVE_PLAIN_BOX)
    heading("Hard on a phone, processor slowed 4x", "frames", "dropped", "p99 gap, ms")
    for name, between in gaps.items():
        report(name, [gap["length"] for gap in between])
        report(f"{name}, until the lift", [gap["length"] for gap in between if gap["down"]])


def report(name, gaps):
    frames = sum(max(1, round(gap / FRAME)) for gap in gaps)
    row(name, frames, f"{1 - len(gaps) / frames:.1%}", f"{p99(gaps):.1f}")


def restyle(page, script):
    page.js(script)
    time.sleep(0.5)  # so that its painting is not counted against the next gesture


def pan_there_and_back(page, box):
    gaps, stops = [], set()
    for path in ([(260, 500), (120, 200)], [(120, 200), (260, 500)]):
        gaps += glide(page, path)
        stops.add(page.js("return document.getElementById(arguments[0]).scrollTop", box))
    assert len(stops) == 2, f"#{box} did not scroll"
    return gaps


def glide(page, *paths):
    page.drag(*paths, steps=STEPS)
    time.sleep(0.5)
    return page.js("return gaps.splice(0)")
