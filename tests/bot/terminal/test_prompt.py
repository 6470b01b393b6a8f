"""The real prompt, fed keys through a pipe, and what it offers as completions."""

import asyncio

import pytest
from prompt_toolkit.application import create_app_session, get_app
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from bot.calls import Form, FormField, Reply
from bot.terminal.completion import completions
from bot.terminal.interactive import fill, run_prompt
from bot.terminal.play import Console
from bot.terminal.session import Session
from tests.support.paths import FIXTURES

SET_UP = ["/combat start", "/gm add name:Cave bat hp:9 initiative:3 count:2"]
FORM = Form(
    "New foe", "gm add", {"initiative": 3}, [FormField("name", "Name", required=True), FormField("hp", "HP", "7")]
)


@pytest.fixture
async def console(database):
    console = Console(Session(database, "en", FIXTURES))
    await console.play(SET_UP)
    return console


def has_completions(buffer):
    return buffer.complete_state and buffer.complete_state.completions


def has_history(buffer):
    return buffer.history.get_strings()


async def typing(steps, work):
    """A step is keys to send, or a test of the prompt's buffer to wait for, since it is filled in the background."""
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        running = asyncio.ensure_future(work)
        for step in steps:
            if isinstance(step, str):
                keyboard.send_text(step)
                continue
            while not (running.done() or step(get_app().current_buffer)):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        await running


async def hit_points(console):
    return {who.name: who.hp for who in (await console.session.seen()).combatants.values()}


async def completed(console, line):
    return [line[: len(line) - replaces] + text for text, replaces, _ in await completions(console.session, line)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("/gm dam", ["/gm damage "]),
        ("@bob /atta", ["@bob /attack "]),
        ("/戦闘 状", ["/戦闘 状況 "]),
        ("!d", ["!dice "]),
        ("/gm damage tar", ["/gm damage target:"]),
        ("/gm damage target:cave bat b", ["/gm damage target:Cave bat B"]),
        ("/gm damage target:Cave bat A,bat b", ["/gm damage target:Cave bat A,Cave bat B"]),
        ("/gm place target:Cave bat A ", ["/gm place target:Cave bat A to:"]),
        ("/gm damage Cave bat A am", ["/gm damage Cave bat A amount:"]),
        ("/posture to:pro", ["/posture to:prone"]),
        ("/nonsense x", []),
        ("@bo", []),
    ],
)
async def test_completion(console, line, expected):
    assert await completed(console, line) == expected


async def test_tab_completes_and_history_outlives_the_prompt(console, tmp_path):
    history = tmp_path / "new" / "history"
    steps = ["/gm damage amount:2 target:bat b", has_completions, "\t", "\r", "junk\x03", "\x04"]
    await typing(steps, run_prompt(console, history))
    await typing([has_history, "\x1b[A", "\r", "exit\r"], run_prompt(console, history))
    assert await hit_points(console) == {"Cave bat A": 9, "Cave bat B": 5}
    assert "target:Cave bat B" in history.read_text("utf-8")


async def test_a_number_presses_a_button_as_whoever_speaks(console, capsys):
    await console.play(["/combat begin", "/panel"])
    number = capsys.readouterr().out.partition("] End the combat")[0].rpartition("[")[2]
    await console.play([f"@bob {number}", "999"])
    refused = capsys.readouterr()
    assert "Only this combat's GM" in refused.out and "no choice 999" in refused.err
    await console.play([number])
    assert "The combat is over" in capsys.readouterr().out


async def test_a_form_asks_for_its_fields_until_the_required_are_given(console):
    console.fill = fill
    await typing(["\r", "Rat\r", "\r"], console.show(Reply(text="", form=FORM), "gm"))
    assert (await hit_points(console))["Rat"] == 7


async def test_with_nobody_to_ask_a_form_shows_the_line_to_type(console, capsys):
    await console.show(Reply(text="", form=FORM), "gm")
    assert "/gm add initiative:3 name:… hp:7" in capsys.readouterr().out


async def test_the_user_called_manager_can_take_over(console, capsys):
    await console.play(["@bob /gm transfer", "@manager /gm transfer"])
    assert (await console.session.seen()).gm == "manager"
    assert "Only this combat's GM" in capsys.readouterr().out
