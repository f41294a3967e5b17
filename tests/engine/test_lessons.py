"""Every lesson against every move, after every right one."""

import pytest

from minesweeper import SKILLS, Board, odds
from minesweeper.app.scenes.aids import Aids
from minesweeper.app.scenes.lesson import LessonScene
from minesweeper.app.scenes.lesson_plans import LESSON_OF, LESSONS
from minesweeper.puzzles.lesson_stops import LESSON_STOPS
from tests.browser.boards import BOARD

from . import brute_force
from .proofs import check_frames
from .tab import Tab


def goals(key):
    rows = LESSONS[key].picture.split()
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    if key == "chord":
        return [("chord", at) for at, mark in marks.items() if mark == "L"]
    return [("buoy" if mark == "M" else "open", at) for at, mark in marks.items() if mark in "MS"]


def after(key, moves):
    scene = LessonScene(key, Aids(), lambda key: None, {"type": "puzzle"}, False)
    for move in moves:
        scene.move(*move)
    return scene


def finish_by_hints(scene):
    """Gives the moves that it took."""
    before = len(scene.game.moves)
    for _ in range(100):
        if scene.done:
            return [
                ({"o": "open", "b": "buoy"}[m.action.value], m.square)
                for m in scene.game.moves[before:]
            ]
        scene.hint()
    raise AssertionError("the hints do not finish it")


def stages(key):
    """The moves that lead to each stage that is not the end: in any order, for a small lesson."""
    if key == "game":
        path = finish_by_hints(after(key, []))
        return [path[:length] for length in range(0, len(path), 4)]
    found, pending = {}, [[]]
    while pending:
        scene = after(key, moves := pending.pop())
        state = scene.game.opened, scene.game.buoys
        if not scene.done and state not in found:
            found[state] = moves
            pending += [[*moves, goal] for goal in goals(key) if goal not in moves]
    return list(found.values())


@pytest.mark.parametrize("key", LESSONS)
def test_no_move_gets_a_false_word_or_spoils_a_lesson(key):
    for moves in stages(key):
        position = after(key, moves).position()
        finish_by_hints(after(key, moves))
        chances, near_water = odds(position), position.grid.near(position.open_bits)
        beside_closed = position.grid.near(position.closed_bits)
        for square in position.grid.unpack(
            near_water & beside_closed if moves else position.grid.all
        ):
            for gesture in ("open", "buoy"):
                scene = after(key, [*moves, (gesture, square)])
                if scene.coaching:
                    assert scene.position() == position
                    check_correction(scene, square, chances.get(square))
                elif scene.position() != position:
                    check_move_was_right(scene, chances)
                    if (gesture, square) not in goals(key):  # those lead to another stage
                        finish_by_hints(scene)


def check_correction(scene, square, chance):
    lead, position = scene.coaching.frames[0], scene.position()
    assert lead.marks[scene.grid.index(square)].kind == "move"
    is_true = {
        "answer.is-mine": chance == 1,
        "answer.is-safe": chance == 0,
        "answer.unproven": chance not in (None, 0, 1),
        "lesson.other-square": chance == 0,
        "lesson.use-chord": chance == 0,
        "lesson.other-chord": chance is None,
    }
    assert is_true[lead.text.key]
    list(check_frames(position, scene.coaching.frames))


def check_move_was_right(scene, chances):
    game = scene.game
    assert not game.hit
    assert all(chances[square] == 1 for square in scene.grid.unpack(game.buoys))
    assert not game.over or (scene.done and "M" not in LESSONS[scene.key].picture)


@pytest.mark.parametrize("key", LESSONS)
def test_what_a_lesson_asks_finishes_it_and_is_remembered(key):
    tab = Tab().begin(BOARD)
    game = tab.send("pause")["save"]
    assert not tab.send("lesson", key=key)["view"]["lesson"]["done"]
    for gesture, square in goals(key) * 9:
        if gesture == "chord" or square in tab.where("."):
            tab.move(square, gesture)
    assert tab.view["lesson"]["done"]
    assert tab.send("leave")["save"] == game
    chapters = Tab(tab.stored).send("chart")["chart"]["chapters"]
    assert [stop["lesson"] for one in chapters for stop in one["stops"] if stop.get("done")] == [
        key
    ]


@pytest.mark.parametrize("skill", SKILLS)
def test_each_skill_has_a_lesson_whose_hint_teaches_it_on_the_lit_numbers(skill):
    scene = after(LESSON_OF[skill], [])
    lit = {place for place, *_ in scene.board()["marks"]}
    scene.hint()
    board, panels = scene.with_coach()
    assert panels["coach"]["skill"] == skill
    assert {place for place, *_ in board["marks"]} <= lit


def test_a_lifted_buoy_can_be_put_back():
    scene = after("chord", [("buoy", (3, 0))] * 2 + goals("chord"))
    assert (scene.done, scene.coaching) == (True, None)
    assert after("chord", [("buoy", (3, 0))]).panels()["lesson"]["how"] == "buoy"


def test_the_first_game_is_an_easy_board_that_needs_one_number_at_a_time():
    board = after("game", []).game.board
    assert board.size == (9, 9, 10)
    assert brute_force.grade(Board(9, 9, board.mines, first=(4, 5))) == "gentle"


def test_a_hint_s_lesson_leads_back_to_where_it_was_asked_for():
    tab = Tab().begin(BOARD)
    tab.lose()
    tab.send("review")
    tab.send("seek", step=1)
    skill = tab.send("hint")["view"]["coach"]["skill"]
    assert tab.send("lesson", skill=skill)["view"]["lesson"]["skill"] == skill
    tab.send("lesson", key="count")
    assert [tab.send("leave")["view"]["scene"] for _ in range(2)] == ["review", "game"]


def test_the_lessons_are_numbered_in_the_order_of_their_stops():
    assert [key for _, keys in sorted(LESSON_STOPS.items()) for key in keys] == list(LESSONS)


@pytest.mark.parametrize(
    ("key", "following"),
    [
        ("lone", {"type": "lesson", "key": "satisfied"}),
        ("satisfied", {"type": "puzzle", "id": "1.1"}),
        ("groups", {"type": "lesson", "key": "supposing"}),  # its chapter is not open yet
        ("supposing", {"type": "puzzle"}),
    ],
)
def test_a_lesson_leads_to_the_next_stop_that_is_open(key, following):
    tab = Tab()
    assert tab.send("lesson", key=key)["view"]["lesson"]["next"] is None
    while not tab.view["lesson"]["done"]:
        tab.send("hint")
    assert tab.view["lesson"]["next"] == following
    assert tab.send("lesson", key=key)["view"]["lesson"]["next"] == following


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_newcomer_s_game_after_a_lesson_is_easy(has_begun):
    tab = Tab().deal() if has_begun else Tab()
    tab.send("lesson", key="game")
    view = tab.send("first-game")["view"]
    assert (view["scene"], view["width"], view["undo"]) == ("game", 9, has_begun)
    assert Tab(tab.stored).view["choice"]["level"] == "easy"


def test_one_who_has_won_before_goes_back_to_the_game_that_waits():
    tab = Tab()
    tab.deal().win()
    squares = tab.deal().view["squares"]
    tab.send("lesson", key="chord")
    assert tab.send("first-game")["view"]["squares"] == squares
