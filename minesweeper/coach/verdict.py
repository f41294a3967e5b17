"""Was a move forced, a needless guess or a true one? Judged by what could be seen at the time."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ..errors import WorkLimitError
from ..game import Action, Move
from ..grid import Index, Square, Squares, indices
from ..logic.deduce import certain
from ..logic.odds import odds
from ..logic.simplify import simplify
from ..logic.work import ONE_SECOND, Work
from ..position import Position
from ..replay import Replay
from ..texts import Message, say
from .advice import frames_of, percent, still_to_show, true_guess
from .hint import chain_to
from .knowledge import Frame, Mark, marked

Guess = Literal["needless", "true"]


class Verdict(NamedTuple):
    text: Message
    marks: dict[Index, Mark]
    proof: Callable[[], list[Frame]]


def judge_loss(position: Position, move: Move, hit: Squares, mines: Squares) -> Verdict:
    """Why the fatal move failed. `mines` only tells which buoys were wrong, as the board shows."""
    if move.action is Action.CHORD:
        around = position.grid.around(position.grid.index(move.square))
        return _judge_chord(position, move.square, hit, around & position.buoy_bits & ~mines)
    opened = marked(indices(hit), "move")
    try:
        safe, proven_mines = certain(position)
        if hit & proven_mines:
            lead = Frame(say("verdict.mine-proof"), opened)
            return Verdict(
                say("verdict.mine"), {}, lambda: [lead, *_proof(position, hit, move.square)]
            )
        if safe:
            chain = chain_to(position, safe, move.square)
            marks = marked([min(chain[-1].safe)], "safe")
            steps = still_to_show(chain, position.buoy_bits)
            lead = Frame(say("verdict.needless-proof"), opened | marks)
            return Verdict(say("verdict.needless"), marks, lambda: [lead, *frames_of(steps)])
        chances = odds(position)
    except WorkLimitError:
        return Verdict(say("verdict.too-tangled"), {}, list)
    taken, best = chances[move.square], min(chances.values())
    text = say("verdict.true-guess", percent=percent(taken), best=percent(best))
    return Verdict(text, {}, lambda: [true_guess(position)])


def _judge_chord(position: Position, chord: Square, hit: Squares, wrong: Squares) -> Verdict:
    def proof() -> list[Frame]:
        marks = marked([position.grid.index(chord)], "number") | marked(indices(wrong), "wrong")
        safe, mines = certain(position)
        if provable := wrong & safe or hit & mines:
            return [Frame(say("verdict.chord-proof"), marks), *_proof(position, provable, chord)]
        chance = odds(position)[position.grid.unpack(wrong)[0]]
        return [Frame(say("verdict.chord-unproven", percent=percent(chance)), marks)]

    return Verdict(say("verdict.chord"), {}, proof)


def _proof(position: Position, squares: Squares, near: Square) -> list[Frame]:
    return frames_of(still_to_show(chain_to(position, squares, near), position.buoy_bits))


def find_guesses(replay: Replay) -> tuple[dict[int, Guess], int]:
    """The guesses by move number, and how many moves were judged before the work ran out."""
    game = replay.after(0)
    work = Work(6 * ONE_SECOND)
    guesses: dict[int, Guess] = {}
    proven_safe = 0  # a square that was once provably safe stays so, which spares most of the work
    for number, move in enumerate(replay.game.moves):
        index = game.grid.index(move.square)
        tried = game.closed_around(index) if move.action is Action.CHORD else 1 << index
        game.play(move)
        opened = game.opened_before
        if not opened or (game.opened == opened and not game.hit) or not tried & ~proven_safe:
            continue
        position = replay.board.seen(opened)
        try:
            work.spend(100 + game.grid.area // 2)
            if easy := simplify(game.grid, position.closed_bits, position.clues):
                proven_safe |= easy.safe
            if tried & ~proven_safe:
                proven_safe |= certain(position, Work(within=work)).safe
        except WorkLimitError:
            return guesses, number
        if tried & ~proven_safe:
            guesses[number] = "needless" if proven_safe & ~opened else "true"
    return guesses, len(replay.game.moves)
