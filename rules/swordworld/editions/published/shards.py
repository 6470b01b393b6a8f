"""O46: what sword shards give."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.common.events import Event, Own, Vital
from rules.engine.combatants.roster import body_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.roster import shards
from rules.swordworld.sheet.schema import Shards


class ShardsGiven(Event):
    bodily = True
    who: Combatant
    count: Vital[Own[int]]
    resistance: Vital[Own[int | None]]


def resistance_from(fight: Fight, who: Combatant) -> int:
    held = (part.part_sheet.shards for part in body_of(fight, who))
    return fight.edition.shard_resistance(sum(spread.hp for spread in held if spread))


def set_resistance(fight: Fight, who: Combatant, bonus: int) -> None:
    for part in body_of(fight, who):
        part.sheet.shards = replace(part.sheet.shards or Shards(), resistance=bonus)


def add_shards(fight: Fight, named: list[Combatant], counts: Mapping[str, int], aptitudes: list[str]) -> None:
    """A shard gives HP and MP, and buys nothing else."""
    others = [name for name, count in counts.items() if count and name != "hp"]
    if others or aptitudes:
        raise fight.foreign_option(others[0] if others else "aptitude")
    for who in shards.bearers(named):
        shards.add(fight, who, Shards(hp=counts["hp"]))
        set_resistance(fight, who, bonus := resistance_from(fight, who))
        fight.tell(ShardsGiven(who, counts["hp"], bonus or None))
