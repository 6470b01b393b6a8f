"""Replies as JSON lines for scripts, or as plain text for people."""

import base64
from pathlib import Path
from typing import Any
from unicodedata import east_asian_width

import msgspec

from bot.calls import Button, File, Reply
from bot.text.markup import lines, plain
from rules.engine.view import CombatantView, View


def as_json(reply: Reply, seen: View | None, party: list[CombatantView] | None, dice_left: int) -> dict[str, Any]:
    return {
        "ok": reply.ok,
        "text": str(reply.text),
        "private": reply.private,
        "notice": str(reply.notice.text) if reply.notice else None,
        "rule": reply.rule,
        "dice_left": dice_left,
        "roll": msgspec.to_builtins(reply.roll, enc_hook=str),
        "combat": _combat(seen) if seen else None,
        "party": None if party is None else {who.name: _combatant(who) for who in party},
        "buttons": [
            {"label": str(one.label), "line": command_line(one)}
            for message in reply.messages
            for one in message.buttons
        ],
        "files": [_file(file) for message in reply.messages for file in message.files],
    }


def command_line(button: Button) -> str:
    """The line that does what the button does."""
    return " ".join([f"/{button.command}", *(f"{name}:{value}" for name, value in button.options.items())])


def _file(file: File) -> dict[str, str]:
    if file.name.endswith(".png"):
        return {"name": file.name, "base64": base64.b64encode(file.data).decode()}
    return {"name": file.name, "text": file.data.decode()}


def _combat(seen: View) -> dict[str, Any]:
    names = {who.id: who.name for who in seen.combatants.values()}
    question = seen.question
    return {
        "ruleset": seen.ruleset,
        "round": seen.round,
        "slot": seen.slot,
        "acting": [names[who] for who in seen.acting],
        "question": question and {"kind": question.kind, "for": names[question.who], "choices": question.choices},
        "melees": [
            {"members": [names[who] for who in members], "radius": radius, "centre": _place(zone or centre)}
            for members, radius, centre, zone in seen.field.melees
        ],
        "combatants": {who.name: _combatant(who) for who in seen.combatants.values()},
        "ended": seen.ended,
    }


def _combatant(who: CombatantView) -> dict[str, Any]:
    details = who.details
    return {
        "hp": who.hp,
        "mp": details.mp,
        "initiative": details.initiative,
        "conditions": [str(condition) for condition in who.conditions],
        "at": _place(details.at),
        "side": who.side,
        "max_hp": who.max_hp,
        "state": str(who.state),
        "effects": {str(name): rounds for name, rounds in details.effects},
        "marks": [str(mark) for mark in details.marks],
        "items": details.items,
        "counters": details.counters,
        "cards": details.cards,
        "daily_uses": details.daily_uses,
        "figures": details.figures,
        "moving_to": details.moving_to,
        "xp": details.xp,
    }


def _place(at: tuple[float, float] | str) -> list[float] | str:
    if isinstance(at, str):
        return at
    rounded = (round(float(metres), 2) for metres in at)
    return [int(metres) if metres.is_integer() else metres for metres in rounded]


def as_text(reply: Reply) -> str:
    """Returns the reply as plain text, with the last line of its notice, since the rest repeats the reply."""
    notice = reply.notice.text.splitlines()[-1] if reply.notice and reply.notice.text else ""
    return plain(lines([reply.text, notice if notice not in reply.text else None]))


def numbered(buttons: list[Button], columns: int) -> list[str]:
    """Returns numbered buttons in rows that fit the terminal."""
    rows: list[str] = []
    for number, button in enumerate(buttons, 1):
        choice = f"[{number}] {button.label}"
        if rows and _width(longer := f"{rows[-1]}  {choice}") <= columns:
            rows[-1] = longer
        else:
            rows.append(choice)
    return rows


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def save(file: File, folder: Path) -> Path:
    """Writes the file under a name that is not taken, and returns its path."""
    name = Path(Path(file.name).name)
    paths = (folder / (f"{name.stem}-{copy}{name.suffix}" if copy > 1 else name) for copy in range(1, 10_000))
    path = next(path for path in paths if not path.exists())
    path.write_bytes(file.data)
    return path
