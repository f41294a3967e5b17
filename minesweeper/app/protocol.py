"""Everything that passes between the page and the engine, as JSON.

The page's types are made from this: run `python -m minesweeper.site.typescript` after a change.
A square is named by its `place`: y * width + x, which is where it stands in `Board.squares`.
A `Message` goes out as {"key": ..., "values": ...}, for the page to put into words.
"""

from typing import Literal, NotRequired, TypedDict

from ..clue import ClueKind
from ..coach.knowledge import MarkKind
from ..coach.skills import Skill
from ..coach.verdict import Guess
from ..formats import Format
from ..levels import DailyLevel, Level, StandardLevel
from ..position import Side
from ..puzzle_board import PuzzleRule
from ..texts import Message

Place = int
Deal = Literal["no-guess", "random"]
Logic = Literal["any", "gentle", "tricky"]
Grade = Literal["no-guess", "gentle", "tricky", "random"]  # Deal and Logic in one word
RecordsLevel = StandardLevel | Literal["other"]
Origin = Literal["dealt", "again", "daily", "shared"]  # where a game's board came from
Phase = Literal["ready", "playing", "paused", "won", "lost"]
# A tap does what the pad says, and a hold buoys or opens. On a number, all but "buoy" chord.
Gesture = Literal["tap", "hold", "open", "buoy", "chord"]
Chording = Literal["click", "both", "off"]  # with which buttons of a mouse
TopMeasure = Literal["rate", "efficiency", "buoyless"]  # besides time
Saving = Literal["store", "clear", "leave"]  # what to do with the stored game
SceneName = Literal["game", "review", "lesson", "drill", "position", "puzzle", "editor"]
How = Literal["open", "buoy", "both", "chord"]  # controls to name, for the device in use
Stored = dict[str, str | None]  # by key, without the page's prefix; None is a key that is absent


class ChoiceData(TypedDict):
    level: Level
    deal: Deal
    logic: Logic
    custom: tuple[int, int, int]


class ChoiceChange(TypedDict, total=False):
    level: Level
    deal: Deal
    logic: Logic
    custom: tuple[int, int, int]


class Preferences(TypedDict):
    """The settings that change what the engine does."""

    keep: bool
    dim: NotRequired[bool]
    notes: NotRequired[bool]
    tapBuoys: NotRequired[bool]
    holdOpens: NotRequired[bool]
    live: NotRequired[bool]
    chording: NotRequired[Chording]


# Commands


class Bare(TypedDict):
    """The commands that have no fields."""

    type: Literal[
        "play", "pause", "new-game", "undo", "try-again", "take-back", "hint", "odds", "why",
        "dismiss", "leave", "skills", "export-formats", "erase", "chart", "make-ahead", "backup",
        "solve", "illustrate",
        "onward", "try-it", "play-on", "report", "look-away", "look-back", "first-game",
    ]  # fmt: skip


class Start(TypedDict):
    type: Literal["start"]
    stored: Stored
    preferences: Preferences
    bare: NotRequired[bool]  # the page shows only its link's board, and stores nothing
    save: NotRequired[str | None]  # the game to go on with, whether or not it is in storage
    showedChosen: NotRequired[str | None]  # the chosen board that this tab had before its reload


class Configure(TypedDict):
    type: Literal["configure"]
    preferences: Preferences
    byOtherTab: bool


class CatchUp(TypedDict):
    type: Literal["catch-up"]
    stored: Stored  # the keys that another tab has changed


class Aim(TypedDict):
    place: Place
    size: tuple[int, int]  # of the board that the player saw, which may have gone since


class Press(Aim):
    type: Literal["press"]


class MoveCommand(Aim):
    type: Literal["move"]
    gesture: Gesture
    byMouse: NotRequired[bool]


class SetPad(TypedDict):
    type: Literal["pad"]
    buoying: bool


class Choose(TypedDict):
    type: Literal["choose"]
    choice: ChoiceChange


class CheckCustom(TypedDict):
    type: Literal["check-custom"]
    sides: tuple[int, int]
    mines: NotRequired[int]  # without it, as dense as the last custom level


class TurnFrame(TypedDict):
    type: Literal["turn-frame"]
    by: int


class OpenReview(TypedDict):
    type: Literal["review"]
    id: NotRequired[str]  # of a kept game; without it, the game that has just ended


class Seek(TypedDict):
    type: Literal["seek"]
    step: NotRequired[int]  # without it, the step on show
    time: NotRequired[int]  # or the last move that was made by then
    by: NotRequired[int]
    quiet: NotRequired[bool]


class OpenLesson(TypedDict):
    type: Literal["lesson"]
    key: NotRequired[str]  # one of these two
    skill: NotRequired[Skill]


class OpenPuzzle(TypedDict):
    type: Literal["puzzle"]
    id: NotRequired[str]  # on the Voyage; without it, the next


class ChooseClue(TypedDict):
    type: Literal["clue"]
    id: int


class EndlessChoice(TypedDict):
    rules: list[PuzzleRule]
    side: int
    grade: int


class OrderEndless(TypedDict):
    type: Literal["offer-endless", "endless", "add-to-set"]
    choice: NotRequired[EndlessChoice]  # without it, as last time


class StartDrills(TypedDict):
    type: Literal["drills"]
    skill: NotRequired[Skill]  # without this or Rush, a mix
    rush: NotRequired[bool]


class RecordsFilter(TypedDict):
    level: NotRequired[RecordsLevel]  # without these, those of the player's game
    grade: NotRequired[Grade]


class AskRecords(RecordsFilter):
    type: Literal["records"]


class HistoryFilter(TypedDict):
    level: RecordsLevel | Literal["all"]
    grade: Grade | Literal["all"]
    result: Literal["all", "won", "lost"]
    sort: TopMeasure | Literal["date", "time"]


class AskHistory(TypedDict):
    type: Literal["history", "history-file"]
    filter: HistoryFilter
    count: int  # of games to list


class AskToday(TypedDict):
    type: Literal["today"]
    date: NotRequired[str]  # of an earlier day


class Dated(TypedDict):
    type: Literal["daily-puzzle"]
    date: str


class PlayDaily(TypedDict):
    type: Literal["daily"]
    date: str
    level: DailyLevel


class Load(TypedDict):
    type: Literal["load", "preview", "restore"]  # the last takes only a file of records
    size: int
    text: NotRequired[str]
    bytes: NotRequired[str]  # in base 64, where there is no text
    name: NotRequired[str]


class PictureSize(TypedDict):
    type: Literal["picture-size"]
    width: int
    height: int


class ReadPicture(TypedDict):
    type: Literal["picture"]
    width: int
    height: int
    rgb: str  # in base 64


class OpenEditor(TypedDict):
    type: Literal["edit"]
    blank: NotRequired[bool]


class PickBrush(TypedDict):
    type: Literal["brush"]
    brush: str
    alike: bool


class TypeKey(TypedDict):
    type: Literal["type"]
    key: str
    place: Place


class MoveEdge(TypedDict):
    type: Literal["edge"]
    side: Side
    by: int  # squares outwards


class Reshape(TypedDict):
    type: Literal["reshape"]
    sides: tuple[int, int]
    mines: int | None
    cut: list[Side]


class FollowLink(TypedDict):
    type: Literal["link"]
    fragment: str


class Confirm(TypedDict):
    type: Literal["confirm"]
    yes: bool
    offer: str  # as it came with the question


class Share(TypedDict):
    """A kept game, or else what is on show."""

    type: Literal["share"]
    id: NotRequired[str]


class Export(TypedDict):
    type: Literal["export"]
    format: Format
    address: NotRequired[str]  # the page's own, for a link


Command = (
    Bare | Start | Configure | CatchUp | Press | MoveCommand | SetPad | Choose | CheckCustom
    | TurnFrame | OpenReview | Seek | OpenLesson | AskRecords | Dated | PlayDaily | Load
    | FollowLink | Confirm | StartDrills | Export | Share | OpenPuzzle | ChooseClue
    | OrderEndless | AskToday | PictureSize | ReadPicture | OpenEditor | PickBrush | TypeKey
    | MoveEdge | Reshape | AskHistory
)  # fmt: skip


class Request(TypedDict):
    """Time and chance come in with each command, so the same requests give the same replies."""

    command: Command
    now: int  # monotonic milliseconds
    shown: int  # when the last reply was drawn, by the same clock
    wall: int  # milliseconds since 1970
    today: str  # the player's own date, as YYYY-MM-DD
    seed: str  # in hex


# The view

# What the player can do now. Each is named after its command.
Ability = Literal[
    "move", "press", "hint", "odds", "play", "pause", "new-game", "choose", "leave", "try-again"
]


class ClueView(TypedDict):
    id: int
    kind: ClueKind
    count: int
    places: list[Place]  # that it counts
    place: Place | None  # that shows it
    margin: tuple[int, int] | None  # where a line's total stands, as (-1, y) or (x, -1)
    name: Message | None  # if no square shows it
    finished: bool
    lit: bool
    mark: tuple[MarkKind, str] | None


class BoardView(TypedDict):
    width: int
    height: int
    # One character each: . closed, ? closed and noted, 0 to 8, A to H for a finished 1 to 8,
    # b buoy, m mine, h hit, w wrong buoy, l land, f fog, t lighthouse.
    squares: str
    mines: int | None
    buoys: int
    unmarked: int | None
    marks: NotRequired[list[tuple[Place, MarkKind, str]]]  # each with its label
    odds: NotRequired[list[tuple[Place, int]]]  # in percent
    start: NotRequired[Place]  # the square that must be opened first
    last: NotRequired[Place]  # where a paused game was last played
    covered: NotRequired[bool]  # by a pause
    fixed: NotRequired[bool]  # its words rely on its being neither turned nor zoomed
    clues: NotRequired[list[ClueView]]  # of a puzzle
    margin: NotRequired[int]  # 1 for a square's room above and to the left, 2 for all round
    cut: NotRequired[list[Side]]
    beyond: NotRequired[list[tuple[tuple[int, int], MarkKind, str]]]  # marks past those sides
    # Where the first square lies in the picture that was read, and the squares' width and height.
    photo: NotRequired[tuple[float, float, float, float]]


class Coach(TypedDict):
    """One frame of a hint, a proof or a correction."""

    text: Message
    frame: int
    frames: int
    next: Literal["explain", "play"] | None  # what Hint will do
    skill: Skill | None
    how: How | None
    close: Literal["dismiss", "leave"]  # the command that closes it


class Insight(TypedDict):
    """What a closer look at a finished game finds, and the skill to practise for it."""

    praise: Message | None
    advice: Message | None
    skill: Skill | None


EndingAction = Literal[
    "try-again", "new-game", "today", "why", "take-back", "review", "report", "share"
]


class Shareable(TypedDict):
    text: Message
    link: str  # its fragment


class Ending(TypedDict):
    actions: tuple[list[EndingAction], list[EndingAction]]  # in sight, the main one first; the rest
    isWon: bool
    best: bool
    title: Message
    text: Message | None
    facts: list[Message]
    notes: list[Message]  # behind More, like the statistics
    statistics: Message
    share: Shareable | None  # a daily result
    insight: NotRequired[Insight]  # once "report" has been sent


class Lesson(TypedDict):
    title: Message
    text: Message
    how: How | None
    done: bool
    next: OpenLesson | OpenPuzzle | None  # once it has been done
    skill: Skill | None


class RushClock(TypedDict):
    left: int
    running: bool
    goesOn: bool  # to the next drill, without being asked


class Task(TypedDict):
    """A position to answer."""

    title: NotRequired[Message]
    text: Message
    how: How | None
    offers: list[Literal["next", "again", "play-on"]]
    again: NotRequired[StartDrills]
    rush: NotRequired[RushClock]


class Review(TypedDict):
    id: str  # tells one review from the next
    step: int
    steps: int
    text: Message
    time: int  # milliseconds on the game's clock
    until: int  # and when the next move comes
    wait: int  # how much of the time between them to show, when watching
    trail: list[tuple[int, float, float, int]]  # the pointer until then: time, x, y and buttons
    player: str
    statistics: Message
    details: Message
    timeline: list[tuple[int, Guess | Literal["pause"]]]


class FailedDeal(TypedDict):
    text: Message
    remedies: list[tuple[Message, ChoiceChange]]


PuzzleAction = Literal["onward", "copy", "chart", "today", "try-again", "share"]


class PuzzleEnding(TypedDict):
    stars: int
    title: Message
    remarks: list[Message]
    actions: list[PuzzleAction]  # the main one first
    summary: Message | None  # of a set, to copy
    share: Shareable | None
    lesson: tuple[str, Message] | None  # the key and title of one that comes next


class PuzzlePanel(TypedDict):
    phase: Phase
    stars: int  # that are still to be had
    text: Message
    how: How | None
    rules: list[Message]
    hasNewRules: bool  # which the player has not met on the Voyage
    isBegun: bool
    isOnChart: bool
    makesAhead: bool  # the page should send "make-ahead" when it is idle, until that is done
    ending: PuzzleEnding | None


class Editor(TypedDict):
    text: Message
    isTrue: bool  # some layout fits it
    signs: str  # as in BoardView
    brush: str
    alike: bool | None  # whether a tap corrects all that look alike, if there is a picture


class Invitation(TypedDict):
    text: Message
    isPuzzle: bool  # it leads to the next puzzle, and not to the chart


class Panels(TypedDict, total=False):
    """What stands beside the board. The coach goes in front of the others."""

    coach: Coach
    result: Ending
    lesson: Lesson
    task: Task
    puzzle: PuzzlePanel
    review: Review
    study: Message
    editor: Editor
    failedDeal: FailedDeal


class View(BoardView, Panels):
    scene: SceneName
    nested: bool  # leaving goes back to another scene, and not to the game
    layersBehind: int  # the scenes, hints and endings that leaving it would uncover, one by one
    address: str | None  # the link to what is in front of the game
    voyage: Invitation | None
    isTodayDone: bool
    can: list[Ability]
    caption: Message | None
    clock: int
    buoying: bool  # whether the pad has Buoy pressed
    opensBy: list[Gesture]  # those that would open a closed square
    holdShows: dict[str, str]  # the character that a hold would give a square, by the one it has
    # These are of the player's own game, even while another scene is in front of it.
    gameId: str
    phase: Phase
    choice: ChoiceData
    grade: Grade
    grades: list[Grade]  # that its level has
    clicks: int
    best: Message | None
    laid: bool
    locked: bool
    undo: bool
    lastGame: str | None  # on a fresh board, the id by which to review the last finished game
    idle: bool  # a reload would lose nothing
    chosen: bool  # it is on a particular board, and not started
    awaitsLink: bool  # the board of the link in the page's address is on offer, or not started


# Events: what has just happened, for the page to show. The view alone says how things stand.


class SquareEvent(TypedDict):
    # The place is where the player acted or, for "start-here", should.
    type: Literal[
        "opened",
        "buoy-set",
        "buoy-lifted",
        "blocked",
        "lost",
        "won",
        "solved",
        "start-here",
    ]
    place: Place


class ChordRefused(TypedDict):
    type: Literal["chord-refused"]
    places: list[Place]


class BareEvent(TypedDict):
    # The coach has turned to another frame; New game has dropped a game that Undo can bring back.
    type: Literal["explained", "dropped", "right", "wrong", "lit"]


Event = SquareEvent | ChordRefused | BareEvent


# What some commands give for a dialog to show


class PlayedGame(TypedDict):
    id: str
    ended: int
    size: str
    won: bool
    assisted: bool
    origin: Origin | None  # None if it is not known
    replay: bool
    time: str
    seconds: float
    bbbv: int
    rate: float | None  # 3BV/s
    efficiency: int  # in percent
    clicks: int


class GameTotals(TypedDict):
    played: int
    won: int
    wonPercent: int
    streak: int
    bestStreak: int


class RecordsPage(TypedDict):
    level: RecordsLevel
    levels: list[RecordsLevel]
    grade: Grade
    grades: list[Grade]  # none for the games that have no totals
    total: GameTotals | None
    bests: list[PlayedGame]
    tops: list[tuple[TopMeasure, PlayedGame]]
    means: list[tuple[int, str]]  # of the times of so many last wins
    recent: list[PlayedGame]
    habit: Message
    custom: list[tuple[str, Grade, str]]  # each size, with its best time


class HistoryPage(TypedDict):
    levels: list[RecordsLevel]
    grades: list[Grade]
    total: int
    games: list[PlayedGame]
    measure: TopMeasure | Literal["time"]
    chart: list[tuple[float, str]]  # of the wins, oldest first, each with its label


DayOutcome = Literal["won", "late"]


class DailyTile(TypedDict):
    level: DailyLevel
    status: Message
    outcome: DayOutcome | None


class TodayPage(TypedDict):
    date: str
    isPast: bool
    streak: int
    bestStreak: int
    stars: int
    puzzle: DayOutcome | None
    boards: list[DailyTile]
    month: list[tuple[str, DayOutcome | None, bool]]  # each date, and whether it has come
    earlier: str  # a date in the month before
    later: str | None
    share: Shareable | None


class LessonStop(TypedDict):
    lesson: str
    title: Message
    done: bool


class PuzzleStop(TypedDict):
    id: str
    number: int
    stars: int


class ChapterPage(TypedDict):
    name: Message
    isOpen: bool
    stops: list[LessonStop | PuzzleStop]


class ChartPage(TypedDict):
    chapters: list[ChapterPage]
    current: int
    next: tuple[str, Message] | None  # its id and title
    stars: int


class EndlessPage(TypedDict):
    choice: EndlessChoice
    rules: list[PuzzleRule]
    sides: list[int]
    grades: list[int]  # that these rules and this side allow
    counts: list[int]  # of puzzles in a set
    unfinished: str | None  # the link to the last that was begun


class SkillRow(TypedDict):
    skill: Skill
    level: int
    # The percent right, and the usual seconds for a right answer.
    now: tuple[int, float | None] | None
    earlier: tuple[int, float | None] | None


class Report(TypedDict):
    progress: list[tuple[float, int]]  # seconds, and the percent of 3BV solved
    best: list[tuple[float, int]] | None
    facts: list[Message]
    skills: list[tuple[Skill, int, float]]  # with the moves that each proved, and their seconds


class Links(TypedDict):
    plain: str
    timed: str | None  # with the time to beat
    about: Message


class Sketch(TypedDict):
    width: int
    height: int
    squares: str  # as in BoardView


class Illustration(TypedDict):
    svg: str
    text: Message
    link: str


class Preview(TypedDict):
    """What was understood of a file or a text."""

    text: Message
    usable: bool
    sketch: NotRequired[Sketch]
    player: NotRequired[str]


class SavedFile(TypedDict):
    name: str
    bytes: str  # in base 64
    text: str | None


class CustomCheck(TypedDict):
    text: Message
    size: tuple[int, int, int] | None  # None if it is not valid


# The reply


class Answer(TypedDict, total=False):
    """What a command gives, besides the view."""

    events: list[Event]
    announce: Message  # for a screen reader
    notice: Message  # for everyone
    error: Message
    ask: Message  # a question, to be answered by "confirm"
    offer: str  # the board that the question is about
    records: RecordsPage
    imported: RecordsFilter  # where to see what a file of records has brought
    history: HistoryPage
    today: TodayPage
    skills: list[SkillRow]
    chart: ChartPage
    endless: EndlessPage
    isMade: bool  # Endless's next puzzle
    report: Report
    links: Links
    preview: Preview
    readings: list[tuple[Preview, str]]  # of a text, each with its link, for the player to pick
    scale: float  # for a picture, before it is sent
    asksCount: bool
    illustration: Illustration
    formats: list[Format]
    file: SavedFile
    customCheck: CustomCheck


class Save(TypedDict):
    """A game's text, in two parts. The clock's reading, in milliseconds, goes between them."""

    beforeClock: str
    clock: int
    afterClock: str


class Reply(Answer):
    view: View
    startsNow: bool  # the clock reads as it does when this is drawn, not when it was asked for
    aside: dict[str, str]  # keys with damaged text, each with the key to move it to first
    store: Stored
    # The keys that may go if storage is full, the first to go first. None if they are as before.
    spare: list[str] | None
    save: Save  # of the game, even if it is over, for a lost engine to start again from
    saving: Saving
