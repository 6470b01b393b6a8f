"""Buttons, selects and modals. Each carries a token, so that it works after any restart."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, get_args

import discord
from discord import ui

from bot.calls import MAX_FIELD_LENGTH, Form, FormField, Style
from bot.slash.pages import Control, clip
from bot.slash.tokens import Action, Tokens
from bot.text.markup import fits

ROWS, ROW_BUTTONS, SELECT_OPTIONS = 5, 5, 25
MODAL_FIELDS = 5
_SPARE_VIEWS = 64
_STYLES = {style: discord.ButtonStyle[style] for style in get_args(Style)}
_label = lru_cache(maxsize=1024)(partial(clip, limit=80))


@contextmanager
def view_of(controls: Sequence[Control]) -> Iterator[ui.View | None]:
    """Lends a view for one request: as many buttons as leave room for the rest to go in selects.

    A button's id, or an option's value, is its place in the message and its token."""
    if not controls:
        yield None
        return
    room = min(ROWS, (ROWS * SELECT_OPTIONS - len(controls)) // (SELECT_OPTIONS - ROW_BUTTONS))
    pressable = controls[: room * ROW_BUTTONS]
    rows = _row_lengths(pressable, as_asked=True)
    if len(rows) > room:
        rows = _row_lengths(pressable, as_asked=False)
    spare = _spare_views(rows)
    view = spare.pop() if spare else _blank_view(rows)
    items: list[Any] = view.children
    for place, (item, (button, token)) in enumerate(zip(items, pressable, strict=True)):
        item.label, item.custom_id, item.style = _label(button.label), f"{place}:{token}", _STYLES[button.style]
    for row, first in enumerate(range(len(pressable), len(controls), SELECT_OPTIONS), len(rows)):
        view.add_item(_select(controls[first : first + SELECT_OPTIONS], first, row))
    yield view
    if len(pressable) == len(controls):
        spare.append(view)


@lru_cache(maxsize=32)
def _spare_views(rows: tuple[int, ...]) -> deque[ui.View]:
    """Views whose rows hold that many buttons. Making one costs several times as much as relabelling it."""
    return deque(maxlen=_SPARE_VIEWS)


def _blank_view(rows: tuple[int, ...]) -> ui.View:
    view = ui.View(timeout=None)
    for row, buttons in enumerate(rows):
        for _ in range(buttons):
            view.add_item(ui.Button(custom_id="", row=row))
    view.stop()  # Or discord.py would keep it in memory.
    return view


def _row_lengths(controls: Sequence[Control], *, as_asked: bool) -> tuple[int, ...]:
    rows: list[int] = []
    for button, _ in controls:
        if not rows or rows[-1] == ROW_BUTTONS or (as_asked and button.starts_row):
            rows.append(0)
        rows[-1] += 1
    return tuple(rows)


def _select(controls: Sequence[Control], first: int, row: int) -> ui.Select[Any]:
    options = [
        discord.SelectOption(label=clip(button.label, 100), value=f"{place}:{token}")
        for place, (button, token) in enumerate(controls, first)
    ]
    span = f"{clip(options[0].label, 70)} … {clip(options[-1].label, 70)}"
    return ui.Select(custom_id=f"{first}:", placeholder=span, options=options, row=row)


def token_in(pressed: Any) -> str:
    """Returns the token of the button or the option that an interaction's data names."""
    chosen: str = pressed["values"][0] if pressed.get("values") else pressed["custom_id"]
    return chosen.partition(":")[2]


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
    whole = fits(field.default, MAX_FIELD_LENGTH)
    return ui.TextInput(
        custom_id=field.option,
        style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
        default=field.default if whole and field.default else None,
        placeholder=None if whole else clip(field.default, 100),
        required=field.required,
    )


def entered_in(submission: Any) -> dict[str, str]:
    inputs = (label["component"] for label in submission["components"])
    return {one["custom_id"]: one["value"] for one in inputs if (one.get("value") or "").strip()}
