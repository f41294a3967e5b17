import pytest

from minesweeper import read, write
from minesweeper.dealing.daily import daily_board
from minesweeper.formats import link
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
    page.press("More")
    assert "3BV/s" in page.panel
    page.press("Menu", "Records")
    shown = page.text("dialog .body")
    assert "Won (100%)\n1" in shown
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
    page.press("Menu", "Today", "Easy")
    board = daily_board("2027-01-02", "easy")
    assert list(page.squares("data-start")) == [board.first]
    page.click(board.first)
    assert page.saved().board == board
    page.win()
    page.press("Share")
    copied = page.js("return copied")
    assert copied.startswith("Sea Mines · Jan 2, 2027\nEasy · Solved in 00:")
    assert (copied.split()[-1].startswith(page.host.url + "#"), read(copied)) == (True, board)
    page.js("navigator.share = async ({text}) => { window.shared = text }")
    page.press("Today, done", "Share")
    assert page.js("return shared") == copied


@pytest.mark.parametrize("way", ["share", "clipboard", "neither"])
def test_share_board_gives_a_link_to_the_same_board(game, way):
    game.win()
    game.js(STUB_CLIPBOARD if way == "clipboard" else "navigator.clipboard.writeText = null")
    if way == "share":
        game.js("navigator.share = async ({url}) => { window.copied = url }")
    game.press("Share", "Share link" if way == "share" else "Copy link")
    shared = until(
        lambda: game.js("return window.copied ?? document.querySelector('textarea')?.value")
    )
    assert (shared.startswith(game.host.url + "#"), read(shared)) == (True, BOARD)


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
    page.press("Menu", "Today", "Easy")
    page.click(*page.squares("data-start"))
    page.win()
    page.reload().js(STUB_CLIPBOARD)
    page.press("Menu", "Today", "Share", "Close", "Menu", "Records")
    from_daily = page.js("const link = copied.split('\\n').pop(); copied = null; return link")
    page.choose("records-level", "easy")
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
    game.press("Menu", "This board", "Export")
    position = saved_file(game, tmp_path / "position", "Save: .mine").read_text("utf-8")
    picture = saved_file(game, tmp_path / "picture", "Save: SVG").read_text("utf-8")
    assert picture == write(read(position), "svg")
    game.press("Close")
    game.click(MINE)
    game.press("Menu", "This board", "Export")
    replay = saved_file(game, tmp_path / "replay", "Save: RAWVF").read_text("utf-8")
    board = saved_file(game, tmp_path / "board", "Save: MBF board")
    picture = saved_file(game, tmp_path / "drawn", "Save: SVG").read_text("utf-8")
    assert picture == write(read(replay), "svg")
    game.press("Close", "Menu", "Solve a board")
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
    game.press("Menu", "Solve a board")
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
    page.press("Menu", "Today")
    assert "January 1" in page.text("dialog")
    page.js("instant += 120_000")
    until(lambda: "January 2\n" in page.text("dialog"))
    page.cdp("Emulation.setTimezoneOverride", timezoneId="Pacific/Pago_Pago")
    until(lambda: "December 31" in page.text("dialog"))
    page.press("Easy")
    assert page.text("#caption") == "Daily Dec 31, 2026"


def test_a_past_day_is_played_from_the_calendar_and_marked_late(phone):
    phone.press("Today", "Previous month")
    phone.find(".calendar [aria-current]").click()
    phone.settle().press("Easy")
    phone.click(*phone.squares("data-start"))
    phone.win()
    assert "Played late" in phone.panel
    phone.press("Menu", "Today", "Previous month")
    assert phone.find(".calendar [aria-current]").accessible_name.endswith(", late")
    assert "start a streak" in phone.text("dialog")


@pytest.mark.parametrize("level", ["easy", "pocket", "hard"])
def test_no_toast_covers_the_time_to_beat_or_last_game(blank_phone, level):
    def is_uncovered(selector):
        return phone.text(selector) and phone.box("#toast")["top"] > phone.box(selector)["bottom"]

    board = daily_board("2020-01-01", level)
    phone = blank_phone.visit(link.write(board, 61_000).strip())
    assert ("Beat 01:01" in phone.text("#caption"), is_uncovered("#caption")) == (True, True)
    phone.tap(board.first)
    phone.lose()
    phone.press("New game", "Play", "New game")
    assert is_uncovered("#clock" if level == "hard" else "#last-game")
    toast, zoom = phone.box("#toast"), phone.box("#fit")
    covers_only_the_pad = phone.box("#pad")["right"] <= toast["right"] <= zoom["left"]
    assert toast["bottom"] <= zoom["top"] or covers_only_the_pad


@pytest.mark.parametrize("browser", ["Version/18.0 Safari/605.1.15", "Chrome/150 Safari/537.36"])
def test_only_safari_is_warned_of_its_storage(blank, browser):
    blank.before_load(f"Object.defineProperty(navigator, 'userAgent', {{value: '{browser}'}})")
    blank.before_load("navigator.storage.persisted = async () => false")
    blank.visit().press("Menu", "Records")
    assert ("seven days" in blank.text("dialog")) == ("Chrome" not in browser)


def test_the_menu_has_seven_entries(page):
    page.press("Menu")
    assert page.js("return document.querySelectorAll('dialog .body :is(a, button)').length") == 7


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
