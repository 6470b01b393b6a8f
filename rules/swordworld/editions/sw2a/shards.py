"""H47: what each sword shard can buy."""

from collections import Counter
from collections.abc import Mapping
from itertools import cycle, islice

from msgspec.structs import astuple

from rules.common.events import Event, Mistake, Own, Vital, Word
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.roster import shards
from rules.swordworld.roster.corrections import grant_feat
from rules.swordworld.sheet.feats import NAMES, feat_key
from rules.swordworld.sheet.schema import Shards

APTITUDES = (
    *(name for name in NAMES.keys if name.startswith("expand_") and name != "expand_all"),
    *("guided_magic", "magic_control", "word_break", "word_break_2"),
)
# Half go to HP, as the other choices soon make a foe deadly or untouchable.
SHARD_ORDER = ("hp", "damage", "hp", "accuracy", "hp", "resistance")


class ShardsAdded(Event):
    bodily = True
    who: Combatant
    hp: Vital[Own[int]]
    damage: Vital[Own[int]]
    accuracy: Vital[Own[int]]
    resistance: Vital[Own[int]]
    total: Vital[Own[int]]


def _aptitude(name: str) -> str:
    if (key := feat_key(name)) not in APTITUDES:
        raise Mistake("bad-choice", key="aptitude", text=name, choices=[*map(Word, APTITUDES)])
    return key


def add_shards(fight: Fight, named: list[Combatant], counts: Mapping[str, int], aptitudes: list[str]) -> None:
    keys, spread = [*map(_aptitude, aptitudes)], Shards(**counts)
    total = sum(astuple(spread)) + len(keys)
    for who in shards.bearers(named):
        shards.add(fight, who, spread)
        fight.tell(ShardsAdded(who, spread.hp, spread.damage, spread.accuracy, spread.resistance, total))
        who.aptitude_shards += len(keys)
        for name in keys:
            grant_feat(fight, who, name)


def spread_shards(count: int) -> dict[str, int]:
    return dict(Counter(islice(cycle(SHARD_ORDER), count)))
