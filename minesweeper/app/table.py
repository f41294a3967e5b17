"""The scene of the player's own game."""

from ..coach.verdict import Verdict, judge_loss
from ..position import Position
from . import reports
from .drawing import draw_marks, place
from .play import Play
from .scene import Scene, View, game_view


class Table(Scene):
    name = "game"
    playable = True

    def __init__(self, play: Play) -> None:
        super().__init__(play.game.grid)
        self.play = play
        self.near = play.game.moves[-1].square if play.game.moves else None
        self.verdict: Verdict | None = None
        self._result: View | None = None

    def position(self) -> Position:
        return self.play.game.position()

    def position_before_loss(self) -> Position:
        return self.play.board.seen(self.play.game.opened_before, self.play.game.buoys)

    def conclude(self, *, is_best: bool, daily_result: str | None) -> str:
        """Work out the ending once, and give it as one announcement."""
        play, game = self.play, self.play.game
        self.odds_on = False
        remarks = reports.result_remarks(play, is_best=is_best, counts_for_daily=bool(daily_result))
        if game.hit:
            seen = self.position_before_loss()
            self.verdict = judge_loss(seen, game.moves[-1], game.hit, play.board.mine_bits)
            remarks.insert(0, self.verdict.text)
        title, text = reports.result_title(play), " ".join(remarks)
        self._result = {
            "title": title,
            "text": text,
            "best": is_best,
            "statistics": reports.statistics(play),
            "daily": daily_result,
        }
        return f"{title}. {text}".strip()

    def board_view(self) -> View:
        play, grid = self.play, self.play.game.grid
        view = game_view(play.game) | {"caption": reports.caption(play), "result": self._result}
        if start := play.marked_start:
            view["start"] = place(grid, grid.index(start))
        if play.phase == "paused" and self.near:
            view["last"] = place(grid, grid.index(self.near))
        if self.verdict:
            view["marks"] = draw_marks(grid, self.verdict.marks)
        return view
