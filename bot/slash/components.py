"""Buttons, selects and modals. Each carries a token, so that it works after any restart."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from bot.calls import Button, Form, FormField
from bot.slash.pages import Control, clip, length
from bot.slash.tokens import Action, Tokens

ROWS, ROW_BUTTONS, SELECT_OPTIONS = 5, 5, 25
MODAL_FIELDS, MODAL_TEXT = 5, 4000


def view_of(controls: Sequence[Control]) -> ui.View:
    """Returns as many buttons as leave room for the rest to go in selects.

    A button's id, or an option's value, is its place in the message and its token."""
    room = next(n for n in range(ROWS, -1, -1) if n * ROW_BUTTONS + (ROWS - n) * SELECT_OPTIONS >= len(controls))
    placed = [(button, f"{place}:{token}") for place, (button, token) in enumerate(controls)]
    pressable = placed[: room * ROW_BUTTONS]
    rows = _button_rows(pressable, as_asked=True)
    if len(rows) > room:
        rows = _button_rows(pressable, as_asked=False)
    view = ui.View(timeout=None)
    for row, buttons in enumerate(rows):
        for button, custom_id in buttons:
            style = discord.ButtonStyle[button.style]
            view.add_item(ui.Button(style=style, label=clip(button.label, 80), custom_id=custom_id, row=row))
    for row, first in enumerate(range(len(pressable), len(placed), SELECT_OPTIONS), len(rows)):
        listed = placed[first : first + SELECT_OPTIONS]
        options = [discord.SelectOption(label=clip(button.label, 100), value=value) for button, value in listed]
        span = f"{clip(options[0].label, 70)} … {clip(options[-1].label, 70)}"
        view.add_item(ui.Select(custom_id=f"{first}:", placeholder=span, options=options, row=row))
    view.stop()  # Or discord.py would keep it in memory.
    return view


def token_in(pressed: Any) -> str:
    """Returns the token of the button or the option that an interaction's data names."""
    chosen: str = pressed["values"][0] if pressed.get("values") else pressed["custom_id"]
    return chosen.partition(":")[2]


def _button_rows(placed: Sequence[tuple[Button, str]], *, as_asked: bool) -> list[list[tuple[Button, str]]]:
    rows: list[list[tuple[Button, str]]] = []
    for button, custom_id in placed:
        if not rows or len(rows[-1]) == ROW_BUTTONS or (as_asked and button.starts_row):
            rows.append([])
        rows[-1].append((button, custom_id))
    return rows


def modal_of(form: Form, tokens: Tokens) -> ui.Modal:
    """Returns a modal of the form's next fields. The form is stored, to go on with or to offer again."""
    fields = form.fields[form.answered :][:MODAL_FIELDS]
    action = Action(tokens.form_command(form.filled({}, MODAL_FIELDS)._replace(answered=form.answered)))
    modal = ui.Modal(title=clip(form.title, 45), custom_id=tokens.encode(action))
    for field in fields:
        modal.add_item(ui.Label(text=clip(field.label, 45), component=_input(field)))
    modal.stop()
    return modal


def _input(field: FormField) -> ui.TextInput[Any]:
    """Returns the field's text box. A default that is too long becomes a placeholder, so that none is cut."""
    fits = length(field.default) <= MODAL_TEXT
    return ui.TextInput(
        custom_id=field.option,
        style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
        default=field.default if fits and field.default else None,
        placeholder=None if fits else clip(field.default, 100),
        required=field.required,
    )


def entered_in(submission: Any) -> dict[str, str]:
    inputs = (label["component"] for label in submission["components"])
    return {one["custom_id"]: one["value"] for one in inputs if (one.get("value") or "").strip()}
