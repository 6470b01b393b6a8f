"""Typed rolls as words: the outcome first, then its working in small print."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from bot.text.catalogue import Catalogue
from bot.text.markup import escape, plain
from rules.dice.forms.choice import ChoiceResult
from rules.dice.forms.damage import UNSCALED, DamageResult
from rules.dice.forms.pools import ExplodingResult, SuccessesResult, TallyResult
from rules.dice.forms.swordworld import ABILITIES, DruidResult, GrowthResult, OpenCheckResult
from rules.dice.notation import Roll
from rules.dice.power import NO_CRITICAL
from rules.dice.results import Result
from rules.dice.sums import SumResult
from rules.dice.tables import TableResult

# Of Discord's 2,000 characters, with room for a line above.
MAX_TEXT = 1800
_MAX_HEADING = 200
_SCALINGS = {1: "÷2", 3: "×1.5", 4: "×2"}


class Told(NamedTuple):
    text: str
    # All of it as plain text, where the message has no room for that.
    in_full: str | None = None


def tell(say: Catalogue, roll: Roll, results: list[Result], who: str = "") -> Told:
    """A roll in words, and the whole of it if that is too long for a message. `who` is markdown."""
    heading = _heading(who, roll.label, roll.repeats, roll.expression)
    telling = _TELLINGS[type(results[0])]
    if roll.repeats == 1:
        told = [telling(say, results[0])]
        text = f"{heading} → {told[0][0]}\n-# {told[0][1]}"
    else:
        told = [telling(say, result) for result in results]
        rows = (f"\\#{number} {outcome} ← {working}" for number, (outcome, working) in enumerate(told, 1))
        text = "\n".join([heading, *rows])
    if roll.doubt:
        text += f"\n{say('roll-doubt', word=roll.doubt[:40])}"
    if roll.assumed:
        text += f"\n-# {say('roll-assumed', names=roll.assumed)}"
    return Told(text) if len(text) <= MAX_TEXT else Told(_in_short(say, roll, results, told, who), plain(text))


def _heading(who: str, label: str, repeats: int, expression: str) -> str:
    typed = f"x{repeats} {expression}".strip() if repeats > 1 else expression
    return " ".join(filter(None, ("🎲", who, label and escape(label), typed and f"`{typed}`")))


def _in_short(say: Catalogue, roll: Roll, results: list[Result], told: list[tuple[str, str]], who: str) -> str:
    heading = _heading(who, _clipped(roll.label), roll.repeats, _clipped(roll.expression))
    in_file = say("roll-working-in-file")
    for outcomes in (" / ".join(outcome for outcome, _ in told), " ".join(map(_mark, results))):
        if outcomes.strip() and len(text := f"{heading} → {outcomes}\n-# {in_file}") <= MAX_TEXT:
            return text
    return f"{heading}\n{say('roll-all-in-file')}"


def _clipped(text: str) -> str:
    return text if len(text) <= _MAX_HEADING else f"{text[:_MAX_HEADING]}…"


def _mark(result: Result) -> str:
    if result.total is None:
        return ""
    verdict = "" if result.success is None else "○" if result.success else "×"
    return f"{result.total}{verdict}{'✨' * result.critical}{'💀' * result.fumble}"


@lru_cache(maxsize=4096)
def _words(say: Catalogue, message: str, **values: int | None) -> str:
    """A phrase, cached because Fluent takes longer than the rest of a roll."""
    return say(message, **values)


def _faces(faces: Iterable[int]) -> str:
    return ",".join(map(str, faces))


def _bonus(number: int) -> str:
    return f"{number:+}" if number else ""


def _judged(say: Catalogue, result: Result) -> str:
    if result.success is None:
        message = "roll-natural-high" if result.critical else "roll-natural-low" if result.fumble else None
    elif result.success:
        message = "roll-automatic-success" if result.critical else "roll-success"
    else:
        message = "roll-automatic-failure" if result.fumble else "roll-failure"
    return f"**{result.total}** {_words(say, message)}" if message else f"**{result.total}**"


def _sum(say: Catalogue, result: SumResult) -> tuple[str, str]:
    throws = []
    for total, faces, dropped in result.throws:
        shown = [f"({face})" if at in dropped else str(face) for at, face in enumerate(faces)] if dropped else faces
        throws.append(f"{total}[{','.join(map(str, shown))}]")
    return _judged(say, result), result.form.template.format(*throws)


def _damage(say: Catalogue, result: DamageResult) -> tuple[str, str]:
    form, table = result.form, result.table
    turns = []
    for number, turn in enumerate(table.turns):
        faces, roll, value = turn.faces, turn.roll, turn.value
        row = f"(K{form.power.power_at(number)})" if form.power.gain and number else ""
        turns.append(f"[{faces[0]},{faces[1]}]{'=' if roll == sum(faces) else '⇒'}{roll}→{value}{row}")
    critical = table.critical if table.critical < NO_CRITICAL else None
    working = f"{_words(say, 'roll-power', power=table.power, critical=critical)} {' '.join(turns)}"
    if table.fumble:
        return f"**0** {_words(say, 'roll-automatic-failure')}", working
    outcome, criticals = f"**{result.total}**", len(turns) - 1
    added = "+".join([str(turn.value) for turn in table.turns]) + _bonus(form.bonus)
    if criticals:
        outcome += f" {_words(say, 'roll-criticals', count=criticals)}"
        added += f"{form.per_critical:+}×{criticals}" if form.per_critical else ""
    if form.halves != UNSCALED:
        added = f"({added}){_SCALINGS[form.halves]}{_bonus(form.after)}"
    if result.success is not None:
        outcome += f" {_words(say, 'roll-success' if result.success else 'roll-failure')}"
    return outcome, working if added == str(result.total) else f"{working} ｜ {added}"


def _open_check(say: Catalogue, result: OpenCheckResult) -> tuple[str, str]:
    working = "+".join(f"{sum(pair)}[{_faces(pair)}]" for pair in result.pairs) + _bonus(result.bonus)
    if result.super_success:
        return f"**{result.total}** {_words(say, 'roll-super-success')}", working
    return _judged(say, result), working


def _druid(say: Catalogue, result: DruidResult) -> tuple[str, str]:
    return (
        f"**{result.total}**",
        f"[{_faces(result.faces)}]={sum(result.faces)} ｜ {result.value}{_bonus(result.bonus)}",
    )


def _growth(say: Catalogue, result: GrowthResult) -> tuple[str, str]:
    options = ((f"**{_words(say, f'roll-{ABILITIES[face - 1]}')}**" for face in dict.fromkeys(p)) for p in result.pairs)
    return say.join(" or ".join(names) for names in options), " ".join(f"[{_faces(pair)}]" for pair in result.pairs)


def _successes(say: Catalogue, result: SuccessesResult) -> tuple[str, str]:
    waves = " + ".join(f"[{_faces(faces)}]" for faces in result.waves) or "[]"
    if result.target or not result.waves:
        return _words(say, "roll-successes", count=result.total), waves
    return " + ".join(f"**{_faces(faces)}**" for faces in result.waves), _words(say, "roll-no-target")


def _exploding(say: Catalogue, result: ExplodingResult) -> tuple[str, str]:
    chains = (f"{sum(chain)}[{_faces(chain)}]" if len(chain) > 1 else str(chain[0]) for chain in result.chains)
    working = f"({', '.join(chains)}){_bonus(result.form.bonus)}"
    if result.form.target:
        return _words(say, "roll-successes", count=result.total), working
    together = sum(map(sum, result.chains)) + result.form.bonus
    return _words(say, "roll-highest", highest=result.total, sum=together), working


def _tally(say: Catalogue, result: TallyResult) -> tuple[str, str]:
    return ", ".join(f"[{face}]×**{count}**" for face, count in result.counts.items()), f"[{_faces(result.faces)}]"


def _choice(say: Catalogue, result: ChoiceResult) -> tuple[str, str]:
    return say.join(f"**{escape(pick)}**" for pick in result.picks or ()), f"choice[{say.show(result.items)}]"


def _table(say: Catalogue, result: TableResult) -> tuple[str, str]:
    rows = (f"**{escape(row.strip())}**" for pick in result.picks or () for row in pick.splitlines() if row.strip())
    return "\n".join(rows), _sum(say, result.rolled)[1]


_TELLINGS: dict[type[Result], Callable[[Catalogue, Any], tuple[str, str]]] = {
    SumResult: _sum,
    DamageResult: _damage,
    OpenCheckResult: _open_check,
    DruidResult: _druid,
    GrowthResult: _growth,
    SuccessesResult: _successes,
    ExplodingResult: _exploding,
    TallyResult: _tally,
    ChoiceResult: _choice,
    TableResult: _table,
}
