"""Whatever is remembered equals what would be worked out afresh, through seeded random fights."""

import random
import tomllib
from collections import Counter
from itertools import islice, product

import pytest

from rules.ai.forecast import Simulation
from rules.common.memo import Memo
from rules.common.names import fold_key
from rules.encounter import read_encounter, stage
from rules.engine.library import EMPTY_LIBRARY, Library
from rules.swordworld.combat.triggers import note_harm
from rules.swordworld.notation.reader import read_abilities
from tests.support.paths import FIXTURES
from tests.support.random_fights import ENCOUNTERS, SEEDS, SeededDice, play

ABILITIES = (FIXTURES / "library" / "abilities.txt").read_text("utf-8")
SWORD_WORLD = [name for name, data in ENCOUNTERS.items() if data["ruleset"] != "zones"]


def library_of(text):
    return Library({fold_key(one.ability.name): one.ability for one in read_abilities(text)})


@pytest.fixture
def recalled(monkeypatch):
    """Checks each result that a memo recalls, and counts them."""
    counts, get = Counter(), Memo.get

    def checked(memo, key, work_out, *given):
        worked = []
        found = get(memo, key, lambda: worked.append(work_out(*given)) or worked[0])
        if not worked:
            counts[type(found).__name__] += 1
            assert found == work_out(*given)
        return found

    monkeypatch.setattr(Memo, "get", checked)
    return counts


def weigh(fight, who):
    list(islice(fight.game.tactics.preferred_actions(fight, who), 10))


def weigh_with_other_wounds(fight, who, chance):
    """On a copy, where nothing else differs."""
    copy = Simulation(fight.game, fight.state, fight.settings, fight.library).open(fight.dice)
    weigh(copy, copy.get(who.id))
    for one in copy.everyone:
        one.hp = chance.choice((0, 1, one.max_hp // 2, one.max_hp))
        note_harm(copy, one, chance.choice(((), ("fire",))))
    weigh(copy, copy.get(who.id))


def weigh_everything(name, seed, library=EMPTY_LIBRARY):
    """Someone weighs its choices after each command, and now and then the fight is played out."""
    chance = random.Random(seed)
    for step, fight in enumerate(islice(play(name, seed, unruly=True, library=library), 60)):
        for who in fight.everyone:
            who.known = bool(seed % 2)
            mentioned = {topic for ability in who.passives.values() for topic in ability.passive.topics}
            assert getattr(who.passives, "topics", mentioned) == mentioned
        weigh(fight, who := chance.choice(fight.everyone))
        if step % 2:
            weigh_with_other_wounds(fight, who, chance)
        if step % 30 == 0 and len(fight.sides_standing()) == 2:
            rounds = iter(range(4))
            simulation = Simulation(fight.game, fight.state, fight.settings, library)
            simulation.tally([SeededDice(seed)], lambda rounds=rounds: next(rounds, None) is not None)


@pytest.mark.parametrize("name", SWORD_WORLD)
def test_in_every_encounter(recalled, name):
    for seed in SEEDS[: max(2, len(SEEDS) // 3)]:
        weigh_everything(name, seed)
    assert recalled["float"] > 10


@pytest.mark.parametrize("ruleset", ["sw2a", "sw25"])
def test_with_libraries_that_differ_and_figures_that_go_by_wounds(recalled, monkeypatch, ruleset):
    encounter = tomllib.loads((FIXTURES / "library" / "fight.toml").read_text("utf-8"))
    monkeypatch.setitem(ENCOUNTERS, "library", encounter | {"ruleset": ruleset})
    libraries = library_of(ABILITIES), library_of(ABILITIES.replace("威力10", "威力30").replace("+8", "+1"))
    for seed, library in product(SEEDS[: max(2, len(SEEDS) // 3)], libraries):
        weigh_everything("library", seed, library)
    assert all(recalled[kind] > 10 for kind in ("float", "list", "dict", "Known", "Repertoire"))


def first_choices(party, foes, settings=None):
    """What the first of the party would try in 2.5, with the party to act and every foe identified."""
    encounter = read_encounter({"ruleset": "sw25", "party": party, "foes": foes})
    fight = encounter.game.open(encounter.game.state(gm="gm"), SeededDice(0), settings or {}, "gm")
    stage(fight, encounter)
    for who in fight.everyone:
        who.known = True
    fight.game.order.start_round(fight)
    return list(fight.game.tactics.preferred_actions(fight, fight.everyone[0]))


FIGURES = {"initiative": 9, "accuracy": 3, "damage": "2d+2", "evasion": 3, "defence": 0, "willpower": 3}
ADVENTURER = {
    "classes": {"fighter": 2, "sorcerer": 2},
    "abilities": dict.fromkeys(("dex", "agi", "str", "vit", "int", "mnd"), 12),
    "weapons": [{"name": "Sword", "category": "sword", "power": 10}],
}


def test_an_aim_is_not_recalled_under_other_settings(recalled):
    bolt = {"name": "Bolt", "mp": 1, "power": 10, "range": 30, "shape": "shot"}
    party = [
        {"name": "Mia", "spells": [bolt], "at": "party_rear", **ADVENTURER},
        {"name": "Kai", "conditions": ["asleep"], "at": "front", **ADVENTURER},
    ]
    foes = [{"name": "Wolf", "hp": 10, "at": "front", **FIGURES}]
    for setting, is_safe in (("on", True), ("off", False)):
        choices = first_choices(party, foes, {"downed_leave_melee": setting})
        assert any(getattr(one, "ability", None) == "Bolt" for one in choices) == is_safe


def test_the_worth_of_a_part_is_not_recalled_among_other_parts(recalled):
    party = [{"name": "Kai", "at": "front", **ADVENTURER}]
    for legs in ("none", "evasion"):
        parts = [{"name": "Head", "hp": 10, "obstacle": "evasion"}, {"name": "Legs", "hp": 10, "obstacle": legs}]
        assert first_choices(party, [{"name": "Wyrm", "at": "front", "parts": parts, **FIGURES}])


def test_a_full_memo_starts_afresh():
    memo, worked = Memo(2), []
    for key in "abacb":
        memo.get(key, lambda key: worked.append(key) or key, key)
    assert worked == ["a", "b", "c", "b"]
