import pytest

from minesweeper import read, write
from minesweeper.dealing.daily import daily_board
from minesweeper.formats.link import read_challenge
from minesweeper.formats.source import Text

from .boards import BOARD, MINE
from .page import until

STUB_CLIPBOARD = "navigator.clipboard.writeText = async text => { window.copied = text }"


def saved_file(page, folder, *buttons):
    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
    page.press(*buttons)
    return until(lambda: next(folder.glob("sea-mines-*[!d]"), None))  # not a .crdownload


def test_records_show_export_erase_and_import(page, tmp_path):
    page.choose("level", "easy")
    page.click((4, 4))
    page.win()
    page.press("Stats")
    assert "3BV/s" in page.panel
    page.press("Menu", "Records", "Close", "Menu", "Records")  # the first time has a warning
    shown = page.text("dialog .body")
    assert "Won (100%)\n1" in shown
    assert "oldest first" in page.find("figure svg").accessible_name
    backup = saved_file(page, tmp_path, "Export")
    page.press("Erase", "Keep them")
    assert page.stored("records")
    page.press("Erase", "Erase everything")
    assert (page.stored("records"), "No finished games" in page.text("dialog")) == (None, True)
    page.pick_file(backup)
    until(lambda: page.text("dialog .body") == shown)
    page.press("Review")
    assert page.text("#caption") == "Review"


def test_the_daily_follows_the_local_date_and_gives_a_result_to_copy(page):
    page.cdp("Emulation.setTimezoneOverride", timezoneId="Pacific/Kiritimati")
    page.js(
        "const Real = Date; window.Date = class extends Real {"
        " constructor(time = Real.UTC(2027, 0, 1, 12)) { super(time) } };" + STUB_CLIPBOARD
    )
    page.press("Menu", "Daily", "Start Easy")
    board = daily_board("2027-01-02", "easy")
    assert list(page.squares("data-start")) == [board.first]
    page.click(board.first)
    assert page.saved().board == board
    page.win()
    page.press("Copy result")
    assert page.js("return copied").startswith("Sea Mines daily Jan 2, 2027, Easy: Solved in 00:")


@pytest.mark.parametrize("way", ["share", "clipboard", "neither"])
def test_share_board_gives_a_link_to_the_same_board(game, way):
    game.win()
    game.js(STUB_CLIPBOARD if way == "clipboard" else "navigator.clipboard.writeText = null")
    if way == "share":
        game.js("navigator.share = async ({url}) => { window.copied = url }")
    game.press("Share", "Share link" if way == "share" else "Copy link")
    link = until(
        lambda: game.js("return window.copied ?? document.querySelector('textarea')?.value")
    )
    assert (link.startswith(game.host.url + "#"), read(link)) == (True, BOARD)


def test_a_link_in_an_open_tab_asks_before_it_replaces_a_game(page):
    page.click((8, 8))
    board = page.saved().board
    for answer in ("Keep my game", "Replace it"):
        assert page.saved().board == board
        page.js("location.hash = arguments[0]", write(BOARD, "link").strip())
        page.press(answer)
    assert list(page.squares("data-start")) == [BOARD.first]


def test_a_second_board_pasted_over_the_question_is_the_one_that_replaces_the_game(page):
    page.click((8, 8))
    page.paste("...\n..*")
    page.paste(write(BOARD, "link"))
    page.press("Replace it")
    assert list(page.squares("data-start")) == [BOARD.first]


def test_the_daily_and_records_share_the_time_to_beat_after_a_reload(page):
    page.press("Menu", "Daily", "Start Easy")
    page.click(*page.squares("data-start"))
    page.win()
    page.reload().js(STUB_CLIPBOARD)
    page.press("Menu", "Daily", "Share Easy", "Copy link", "Close", "Menu", "Records")
    from_daily = page.js("const link = copied; copied = null; return link")
    page.choose("records-level", "other")
    assert "daily" in page.text("dialog li")
    page.press("Share", "Copy link")
    assert page.js("return copied") == from_daily
    assert read_challenge(Text(from_daily)).time_to_beat > 0


def test_a_link_survives_a_reload_until_its_game_begins(blank):
    blank.visit(write(BOARD, "link").strip()).reload()
    blank.click(until(lambda: next(iter(blank.squares("data-start")), None)))
    assert (blank.reload().phase, blank.text("dialog")) == ("paused", "")


@pytest.mark.parametrize("length", [2, 20, -3])
def test_a_cut_link_is_named_and_not_played(blank, length):
    blank.visit(write(BOARD, "link").strip()[:length])
    assert "cut or altered" in blank.toast
    assert (len(blank.squares()), blank.squares("data-start")) == (256, {})


def test_a_board_is_opened_a_position_pasted_and_a_replay_dropped(game, tmp_path):
    game.press("Menu", "Export")
    position = saved_file(game, tmp_path / "position", "Save: .mine").read_text("utf-8")
    game.press("Close")
    game.click(MINE)
    game.press("Menu", "Export")
    replay = saved_file(game, tmp_path / "replay", "Save: RAWVF").read_text("utf-8")
    board = saved_file(game, tmp_path / "board", "Save: MBF board")
    game.press("Close", "Menu", "Load a file")
    game.pick_file(board)
    until(lambda: game.squares("data-start"))
    assert "This board needs" in game.toast
    game.paste(position)
    game.press("Odds")
    assert game.squares("data-odds")[MINE] == "100"
    game.js(
        "const dataTransfer = new DataTransfer();"
        "dataTransfer.items.add(new File([arguments[0]], 'game.txt'));"
        "board.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))",
        replay,
    )
    until(lambda: "Move 1 of 2" in game.panel)


def test_bad_files_are_explained_as_text_and_change_nothing(game, tmp_path):
    game.press("Pause")
    before = game.all_stored()
    game.paste("<img src=x id=injected>")
    assert "<img src=x id=injected>" in game.toast
    game.press("Menu", "Load a file")
    for name, size, words in [("big.txt", 20_000_000, "8 MB"), ("game.avf", 300, "AVF")]:
        (tmp_path / name).write_bytes(b"\x01" * size)
        game.pick_file(tmp_path / name)
        until(lambda words=words: words in game.text("dialog .status"))
    assert game.all_stored() == before


def test_an_open_daily_follows_midnight_and_dates_follow_a_new_time_zone(page):
    page.cdp("Emulation.setTimezoneOverride", timezoneId="Pacific/Kiritimati")
    page.js(
        "const Real = Date; window.instant = Real.UTC(2027, 0, 1, 9, 59);"
        "window.Date = class extends Real { constructor(time = instant) { super(time) } }"
    )
    page.press("Menu", "Daily")
    assert "Jan 1, 2027" in page.text("dialog")
    page.js("instant += 120_000")
    until(lambda: "Jan 2, 2027" in page.text("dialog"))
    page.cdp("Emulation.setTimezoneOverride", timezoneId="Pacific/Pago_Pago")
    until(lambda: "Dec 31, 2026" in page.text("dialog"))
    page.press("Start Easy")
    assert page.text("#caption") == "Daily Dec 31, 2026"


@pytest.mark.parametrize("is_ios", [True, False])
def test_an_iphone_is_told_how_to_take_records_to_the_installed_game(blank_phone, is_ios):
    if is_ios:
        blank_phone.before_load("navigator.standalone = true")
    blank_phone.visit().press("Menu", "Records")
    assert ("Import that file in the installed game" in blank_phone.text("dialog")) == is_ios


@pytest.mark.parametrize("can_vibrate", [True, False])
def test_vibration_is_offered_only_where_there_is_any(blank_phone, can_vibrate):
    if not can_vibrate:
        blank_phone.before_load("delete navigator.vibrate; delete Navigator.prototype.vibrate")
    blank_phone.visit().press("Menu", "Settings")
    assert ("ibration" in blank_phone.text("dialog")) == can_vibrate
    assert "Sound" in blank_phone.text("dialog")
