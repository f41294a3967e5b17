"""A hint in pictures. Its words are told in frames, and each refers to marks of its own."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..coach.hint import Step
from ..coach.knowledge import Mark, marked, other_clues_of
from ..grid import Index, Square
from ..position import Position
from .art import DARK, moved, writing
from .picture import Picture
from .svg import Drawn, document, drawn
from .text import marks_in_words

_LARGEST_WHOLE = 10  # a longer side is cut down to what the step is about
_LINE = re.compile(r"\S.{0,37}(?=\s|$)|\S+")
_WORDS_WIDTH, _LINE_HEIGHT = 270, 16


def outcome_of(position: Position, steps: Sequence[Step]) -> dict[Index, Mark]:
    """All that the steps cite and prove, with the letters and stripes of the last frame."""
    whole = position.extended
    left, top = whole.origin

    def at(squares: Iterable[Square]) -> list[Index]:
        return [whole.grid.index((x + left, y + top)) for x, y in squares]

    marks: dict[Index, Mark] = {}
    for step in steps:
        cited = [index for index, clue in other_clues_of(whole).items() if clue in step.clues]
        marks |= marked([*at(step.numbers), *cited], "number")
        marks |= marked(at(step.mines), "mine") | marked(at(step.safe), "safe")
    if steps and steps[-1].frames:
        marks |= steps[-1].frames[-1].marks
    return marks


def frames_of(step: Step) -> Iterator[tuple[str, Picture]]:
    """Its words, a few at a time. All the pictures show the same part of the board."""
    if step.position is None:
        return
    whole = step.position.extended
    past = whole.grid.stride * whole.height
    squares = [whole.grid.square(at) for frame in step.frames for at in frame.marks if at < past]
    columns = _around([x for x, _ in squares], whole.width)
    rows = _around([y for _, y in squares], whole.height)
    part = (columns, rows) if len(columns) * len(rows) < whole.grid.area else None
    for frame in step.frames:
        yield str(frame.text), Picture(whole, frame.marks, part=part, has_rulers=True)


def _around(places: list[int], length: int) -> range:
    if length <= _LARGEST_WHOLE or not places:
        return range(length)
    return range(max(0, min(places) - 2), min(length, max(places) + 3))


def story_text(steps: Iterable[Step]) -> str:
    """The words, each followed by the squares that they refer to."""
    lines = []
    for number, step in enumerate(steps, 1):
        told = [
            line for text, one in frames_of(step) for line in (text, "  " + marks_in_words(one))
        ]
        first, *rest = filter(str.strip, told or [step.text or "-"])
        lines += [f"{number}. {first}", *(f"   {line}" for line in rest)]
    return "\n".join(lines)


def story_svg(steps: Sequence[Step]) -> str | None:
    """Each frame, with its words beside it. None for steps that `hint` did not make."""
    frames = [
        (f"{number}. {text}" if not place else text, drawn(picture))
        for number, step in enumerate(steps, 1)
        for place, (text, picture) in enumerate(frames_of(step))
    ]
    if not frames:
        return None
    left = max(picture.width for _, picture in frames) + 8
    content, top, plain = "", 0, ' text-anchor="start" font-weight="400"'
    for text, picture in frames:
        lines = _LINE.findall(text)
        content += moved(picture.content, 0, top)
        for place, line in enumerate(lines):
            content += writing(line, left, top + 28 + _LINE_HEIGHT * place, 12, DARK, plain)
        top += max(picture.height, 28 + _LINE_HEIGHT * len(lines))
    story = Drawn(content, left + _WORDS_WIDTH, top)
    return document(story, "A Minesweeper hint, step by step.", story_text(steps), 1.25)
