"""Was a move forced, a guess or a proven mine? Judged by what could be seen at the time."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from ..errors import WorkLimitError
from ..game import Action, GameState, Move
from ..grid import Index, Square, Squares, indices, lowest
from ..logic.deduce import Certain, certain
from ..logic.odds import odds
from ..logic.simplify import simplify
from ..logic.work import ONE_SECOND, Work
from ..position import Position
from ..replay import Replay
from ..texts import Message, say
from .advice import frames_of, safest, still_to_show
from .guess import remark_on
from .hint import chain_to
from .knowledge import Frame, Mark, marked
from .percent import percent

# A move that was not provably safe. "mine" is one that opened a provable mine.
Guess = Literal["mine", "needless", "true"]


class Verdict(NamedTuple):
    text: Message
    marks: dict[Index, Mark]
    proof: Callable[[], list[Frame]]
    guess: Guess | None = None  # None if it is too tangled to judge


def tried_by(move: Move, game: GameState) -> Squares:
    """The squares that an open or a chord is about to open."""
    index = game.grid.index(move.square)
    return game.closed_around(index) if move.action is Action.CHORD else 1 << index


def judge_move(tried: Squares, proven: Certain) -> Guess | None:
    """What it was to open these squares, or None if all of them were provably safe."""
    if not tried & ~proven.safe:
        return None
    if tried & proven.mines:
        return "mine"
    return "needless" if proven.safe else "true"


def judge_loss(position: Position, move: Move, hit: Squares, mines: Squares) -> Verdict:
    """Why the fatal move failed. `mines` only tells which buoys were wrong, as the board shows."""
    is_chord = move.action is Action.CHORD
    try:
        proven = certain(position)
    except WorkLimitError:
        return Verdict(say("verdict.chord" if is_chord else "verdict.too-tangled"), {}, list)
    # Whatever else a chord opened was no mine, so it cannot change the judgement.
    guess = judge_move(hit, proven)
    assert guess is not None  # a mine is never provably safe
    if is_chord:
        around = position.grid.around(position.grid.index(move.square))
        wrong = around & position.buoy_bits & ~mines
        text = say("verdict.chord")
        return Verdict(
            text, {}, lambda: _chord_proof(position, proven, move.square, hit, wrong), guess
        )
    if guess == "mine":
        lead = Frame(say("verdict.mine-proof"), marked(indices(hit), "move"))
        tick = {}
        with suppress(WorkLimitError):
            tick = _needless_guess(position, proven, move.square).marks if proven.safe else {}
        text = say("verdict.mine-and-safe" if tick else "verdict.mine")
        return Verdict(text, tick, lambda: [lead, *_proof(position, hit, move.square)], guess)
    try:
        if guess == "needless":
            return _needless_guess(position, proven, move.square)
        return _true_guess(position, move.square)
    except WorkLimitError:  # the judgement stands, though its details are out of reach
        key = "review.needless-guess" if guess == "needless" else "review.true-guess"
        return Verdict(say(key), {}, list, guess)


def _needless_guess(position: Position, proven: Certain, square: Square) -> Verdict:
    chain = chain_to(position, proven.safe, square)
    tick = marked([min(chain[-1].safe)], "safe")

    def proof() -> list[Frame]:
        marks = marked([position.grid.index(square)], "move") | tick
        steps = still_to_show(chain, position.buoy_bits)
        return [Frame(say("verdict.needless-proof"), marks), *frames_of(steps)]

    return Verdict(say("verdict.needless"), tick, proof, "needless")


def _true_guess(position: Position, square: Square) -> Verdict:
    chances = odds(position)
    taken = percent(chances[square])
    remark = remark_on(position, square)

    def proof() -> list[Frame]:
        marks = marked([position.grid.index(square)], "odds", str(taken))
        lead = Frame(say("verdict.true-guess-proof", percent=taken), marks)
        better = [remark.better] if remark and remark.better else []
        return [lead, safest(position, chances, "verdict.safest"), *better]

    if remark and remark.better:
        return Verdict(say("verdict.better-bet"), remark.better.marks, proof, "true")
    return Verdict(say("verdict.unlucky" if remark else "review.true-guess"), {}, proof, "true")


def _chord_proof(
    position: Position, proven: Certain, chord: Square, hit: Squares, wrong: Squares
) -> list[Frame]:
    """Each lead marks just the square that the frames after it are about."""
    grid = position.grid
    lit = marked([grid.index(chord)], "number")
    if mine := lowest(hit & proven.mines):
        lead = Frame(say("verdict.chord-mine-proof"), lit | marked(indices(mine), "move"))
        return [lead, *_proof(position, mine, chord)]
    buoy = lowest(wrong & proven.safe or wrong)
    marks = lit | marked(indices(buoy), "wrong")
    if buoy & proven.safe:
        return [Frame(say("verdict.chord-proof"), marks), *_proof(position, buoy, chord)]
    chances = odds(position)
    chance = percent(chances[grid.unpack(buoy)[0]])
    lead = Frame(say("verdict.chord-unproven", percent=chance), marks)
    if not proven.safe:
        return [lead, safest(position, chances, "verdict.safest")]
    chain = chain_to(position, proven.safe, chord)
    instead = Frame(say("verdict.needless"), marked([min(chain[-1].safe)], "safe"))
    return [lead, instead, *frames_of(still_to_show(chain, position.buoy_bits))]


def _proof(position: Position, squares: Squares, near: Square) -> list[Frame]:
    return frames_of(still_to_show(chain_to(position, squares, near), position.buoy_bits))


def find_guesses(replay: Replay) -> tuple[dict[int, Guess], int]:
    """The guesses by move number, and how many moves were judged before the work ran out."""
    game = replay.after(0)
    work = Work(6 * ONE_SECOND)
    guesses: dict[int, Guess] = {}
    proven_safe = 0  # a square that was once provably safe stays so, which spares most of the work
    for number, move in enumerate(replay.game.moves):
        tried = tried_by(move, game)
        game.play(move)
        opened = game.opened_before
        # The first square is given, unless it ends the game.
        is_judged = game.hit or (opened and game.opened != opened)
        if not is_judged or not tried & ~proven_safe:
            continue
        position = replay.board.seen(opened)
        try:
            work.spend(100 + game.grid.area // 2)
            proven_safe |= simplify(game.grid, position.closed_bits, position.counts).safe
            if not tried & ~proven_safe:
                continue
            proven = certain(position, Work(within=work))
        except WorkLimitError:
            return guesses, number
        proven_safe |= proven.safe
        if guess := judge_move(tried, proven):
            guesses[number] = guess
    return guesses, len(replay.game.moves)
