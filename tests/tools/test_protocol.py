"""The protocol is typed once, and both sides are held to it."""

from typing import get_args, get_type_hints

from minesweeper.app.commands import FIRST_HANDLERS
from minesweeper.app.commands.later import LATER_HANDLERS
from minesweeper.app.protocol import Ability, Command
from minesweeper.site import typescript

from .sources import type_errors


def test_the_page_s_types_are_those_of_the_protocol():
    remedy = "run: python -m minesweeper.site.typescript"
    assert typescript.TARGET.read_text("utf-8") == typescript.declarations(), remedy


def test_every_command_has_a_handler_that_takes_it():
    commands = {
        name: command
        for command in get_args(Command)
        for name in get_args(get_type_hints(command)["type"])
    }
    handlers = FIRST_HANDLERS | LATER_HANDLERS
    assert {name: get_type_hints(run)["command"] for name, run in handlers.items()} == commands
    assert set(get_args(Ability)) < commands.keys()


def test_a_wrong_command_or_field_in_the_page_is_a_type_error(tmp_path):
    uses = [
        'client.send({ type: "turn-frame", by: 1 })',
        'client.send({ type: "turn-page", by: 1 })',
        'client.send({ type: "turn-frame" })',
        'client.send({ type: "turn-frame", by: "1" })',
        'client.send({ type: "hint", by: 1 })',
        "client.view.coach?.title",
    ]
    head = (
        '/** @param {import("../client/client.js").Client} client */ export const f = client => ['
    )
    errors = type_errors(tmp_path, {"web/frame/trial.js": head + ",\n".join(uses) + "]"})
    assert [f"trial.js({line}," in errors for line in range(1, 7)] == [False] + [True] * 5
