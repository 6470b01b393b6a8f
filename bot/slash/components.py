"""Buttons, selects and modals. Each carries a token, so that it works after any restart."""

import re
from collections.abc import Sequence
from typing import Any, Protocol, Self, cast

import discord
from discord import ui

from bot.calls import Button, Form, FormField
from bot.slash.pages import Control, clip, length
from bot.slash.tokens import Action, Tokens

ROWS, ROW_BUTTONS, SELECT_OPTIONS = 5, 5, 25
MODAL_FIELDS, MODAL_TEXT = 5, 4000


class Presser(Protocol):
    async def press(self, interaction: discord.Interaction, token: str, entered: dict[str, str]) -> None: ...


class Pressable(ui.DynamicItem[ui.Item[Any]], template=r"\d+:.*"):
    """Receives every button and select. An id, or an option's value, is a place in the message and a token."""

    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str]) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction) -> None:
        chosen = self.item.values[0] if isinstance(self.item, ui.Select) else self.custom_id
        await cast(Presser, interaction.client).press(interaction, chosen.partition(":")[2], {})


def view_of(controls: Sequence[Control]) -> ui.View:
    """Buttons, as many as leave room for the rest to go in selects."""
    rows = next(n for n in range(ROWS, -1, -1) if n * ROW_BUTTONS + (ROWS - n) * SELECT_OPTIONS >= len(controls))
    placed = [(button, f"{place}:{token}") for place, (button, token) in enumerate(controls)]
    view = ui.View(timeout=None)
    asked = _rows_asked_for([button for button, _ in controls])
    for place, (button, custom_id) in enumerate(placed[: rows * ROW_BUTTONS]):
        style, row = discord.ButtonStyle[button.style], asked[place] if asked[-1] < ROWS else None
        view.add_item(ui.Button(label=clip(button.label, 80), custom_id=custom_id, style=style, row=row))
    for first in range(rows * ROW_BUTTONS, len(placed), SELECT_OPTIONS):
        listed = placed[first : first + SELECT_OPTIONS]
        options = [discord.SelectOption(label=clip(button.label, 100), value=value) for button, value in listed]
        span = f"{clip(options[0].label, 70)} … {clip(options[-1].label, 70)}"
        view.add_item(ui.Select(custom_id=f"{first}:", placeholder=span, options=options))
    view.stop()  # Or discord.py would keep it in memory.
    return view


def _rows_asked_for(buttons: Sequence[Button]) -> list[int]:
    """Each one's row, if there were as many rows as they would like."""
    rows: list[int] = []
    row = used = 0
    for button in buttons:
        if used == ROW_BUTTONS or (used and button.starts_row):
            row, used = row + 1, 0
        used += 1
        rows.append(row)
    return rows


def modal_of(form: Form, tokens: Tokens) -> ui.Modal:
    """A form with too many fields leads on to another."""
    fields, later = form.fields[:MODAL_FIELDS], form.fields[MODAL_FIELDS:]
    action = Action(tokens.opener(form._replace(fields=later))) if later else Action(form.command, form.options)
    modal = ui.Modal(title=clip(form.title, 45), custom_id=tokens.encode(action))
    for field in fields:
        modal.add_item(ui.Label(text=clip(field.label, 45), component=_input(field)))
    modal.stop()
    return modal


def _input(field: FormField) -> ui.TextInput[Any]:
    """A default that is too long is only hinted at: cut short, it would be submitted that way."""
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
