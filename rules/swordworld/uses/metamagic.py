"""魔法拡大: MP times n buys n targets, times the range or the duration, n - 1 m of radius, or n casting rolls (B20)."""

import re
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from rules.abilities.model import Ability, AnyOperation, Apply, Damage, Heal, Use, changed, every_operation
from rules.common.events import Mistake, Refusal, Word
from rules.common.glossary import Glossary
from rules.common.signs import plain_number
from rules.swordworld.abilities.variants import at_rank
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.stats import passives

MOST = 99
_KINDS = Glossary({
    "targets": "数 number count", "range": "距離 distance", "time": "時間 duration", "area": "範囲 radius",
    "certainty": "確実化 sure", "power": "威力確実化 威力",
})  # fmt: skip
_ENTRY = re.compile(
    r"(?:魔法拡大[/・]?|expand_)?([^\d=:×*+,、-]+?)[=:x×*]?(-?\d{1,3})?倍?(?:[,、]|(?<=[\d倍])(?!\d)|$)"
)


class LacksMetamagic(Refusal):
    rule = "B20"
    who: Combatant
    feat: Word


class CannotExpand(Refusal):
    rule = "B20"
    spell: str
    feat: Word


class Expanded(NamedTuple):
    ability: Ability
    multiplier: int
    rolls: int
    # The traits that it draws on.
    traits: tuple[str, ...] = ()


def _read(text: str) -> dict[str, int]:
    """`targets=2 range=3`, `数2、距離3`, a bare kind for twice, or a number of targets. `area=-1` shrinks."""
    rest, kinds = plain_number(re.sub(r"(?<=[^\s\d=:＝：])\s+(?=[^\s\d=:＝：x×-])", ",", text)).lower(), {}
    if rest.lstrip("x×*").removesuffix("倍").isdecimal():
        rest = f"targets{rest.lstrip('x×*')}"
    while rest:
        entry = _ENTRY.match(rest)
        kind, times = (_KINDS.get(entry[1]), int(entry[2] or 2)) if entry else (None, 0)
        if not (entry and kind and 0 < (abs(times) if kind == "area" else times) <= MOST):
            raise Mistake("bad-expand", text=text[:100])
        kinds[kind], rest = times, rest[entry.end() :]
    return kinds


def possible_expansions(use: Use) -> list[str]:
    """The kinds that its range, shape and duration allow."""
    reach = use.targets
    at_a_distance = reach.range != 0 and reach.shape != "self"
    single = not reach.radius and reach.shape in ("target", "shot")
    possible = {
        "targets": single and (at_a_distance or reach.group == "parts"),
        "range": at_a_distance,
        "time": any(isinstance(one, Apply) and one.rounds for one in every_operation(use.run)),
        "area": bool(reach.radius),
        "certainty": True,
        "power": any(
            isinstance(one, Damage | Heal) and one.amount.power is not None for one in every_operation(use.run)
        ),
    }
    return [kind for kind, allowed in possible.items() if allowed]


def expand(fight: Fight, who: Combatant, ability: Ability, text: str | None, targets: int) -> Expanded:
    """Naming several targets is enough to expand their number. Arts and items are not magic, and cannot be."""
    kinds = _read(text) if text else {}
    if "power" in kinds and (kinds["power"] != 2 or "expand_power" not in fight.edition.feats):
        raise Mistake("bad-expand", text=(text or "")[:100])
    if targets > 1 or "targets" in kinds:
        kinds["targets"] = targets
    if not (kinds and (use := ability.use)):
        return Expanded(ability, 1, 1)
    reach, is_magic, possible = use.targets, ability.kind in ("spell", "special"), possible_expansions(use)
    for kind in (kind for kind, times in kinds.items() if times != 1):
        feat = Word(f"expand_{kind}")
        if is_magic and not passives.has(who, feat) and not passives.has(who, "expand_all"):
            fight.refuse(LacksMetamagic(who, feat))
        if not (is_magic and kind in possible):
            fight.refuse(CannotExpand(ability.name, feat))
    area = kinds.get("area", 1)
    reach = replace(reach, range=reach.range and min(9999, reach.range * kinds.get("range", 1)))
    if reach.radius and area != 1:
        reach = fight.edition.widen(fight, reach, area - 1 if area > 0 else area)
    run = changed(use.run, lambda one: _lengthened(one, kinds.get("time", 1)))
    expanded = replace(ability, use=replace(use, targets=reach, run=run))
    traits = tuple(f"expand_{kind}" for kind, times in kinds.items() if times != 1)
    return Expanded(expanded, prod(max(1, times) for times in kinds.values()), kinds.get("certainty", 1), traits)


def _lengthened(operation: AnyOperation, times: int) -> AnyOperation:
    if isinstance(operation, Apply) and operation.rounds:
        return replace(operation, rounds=min(9999, at_rank(operation.rounds) * times))
    return operation
