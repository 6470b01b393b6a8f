"""Plays seeded fights of random actions and corrections, straight on the rules."""

import os
import random
import tomllib
from collections import Counter
from contextlib import suppress

import msgspec

from bot.store import snapshots
from rules.common.events import Mistake, Working
from rules.encounter import read_encounter, stage
from rules.engine.combatants import roster
from rules.engine.game import EffectOrder
from rules.engine.library import EMPTY_LIBRARY
from rules.engine.view import view
from rules.games import GAMES
from tests.support.paths import FIXTURES

SEEDS = range(int(os.environ.get("RANSEN_FIGHTS", "6")))
STEPS = 120
ENCOUNTERS = {path.name: tomllib.loads(path.read_text("utf-8")) for path in sorted(FIXTURES.glob("*.toml"))}
ENCOUNTERS = {name: data for name, data in ENCOUNTERS.items() if data.get("ruleset") in GAMES and "foes" in data}
# In other editions, as `/combat start file:` would be given them.
for name, ruleset in (("siege.toml", "sw25"), ("watchtower.toml", "sw20"), ("veterans.toml", "sw20")):
    ENCOUNTERS[f"{name} ruleset:{ruleset}"] = ENCOUNTERS[name] | {"ruleset": ruleset}


class SeededDice:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, count, sides):
        return tuple(self.random.randint(1, sides) for _ in range(count))


def random_settings(game, chance):
    settings = {name: chance.choice(one.choices) for name, one in game.settings.items() if chance.random() < 0.3}
    return settings | ({"distances": "off"} if chance.random() < 0.2 else {})


def correct(fight, chance, encounter):
    game, who = fight.game, chance.choice(fight.everyone)
    condition = chance.choice(game.conditions.keys)
    match chance.randrange(9):
        case 0 if len(fight.everyone) > 3:
            roster.remove(fight, who)
        case 1:
            game.damage(fight, who, chance.randrange(30))
        case 2:
            game.heal(fight, who, Working(chance.randrange(30)))
        case 3:
            game.set_figures(fight, who, {"initiative": chance.randrange(-1, 20)})
        case 4:
            game.place(fight, who, chance.choice(fight.everyone).private_reference)
        case 5:
            game.effect(fight, who, EffectOrder(condition=condition, rounds=chance.choice((None, 1, 2))))
        case 6 if who.conditions:
            game.effect(fight, who, EffectOrder(condition=chance.choice(who.conditions), remove=True))
        case 7:
            side, sheet = encounter.sheets[-1]
            roster.add(fight, msgspec.structs.replace(sheet, count=1), side)
        case _:
            fight.run_agenda(passively=True)
            fight.skip_slot()


def take_step(fight, chance, encounter, *, unruly):
    """One command's worth."""
    combat, pick = fight.state, chance.random()
    if unruly and pick < 0.15:
        correct(fight, chance, encounter)
    elif unruly and pick < 0.3:
        fight.allowed = True
        action = chance.choice(list(fight.game.candidates(fight, chance.choice(fight.everyone))))
        with suppress(Mistake):
            fight.perform([action])
    elif ask := fight.question:
        choices = fight.choices(ask)
        assert len(choices) > 1, "asked of someone with no real choice"
        fight.answer(chance.choice(choices))
    elif combat.acting:
        before = snapshots.pack(combat)
        legal = list(fight.legal(fight.get(chance.choice(combat.acting))))
        assert snapshots.pack(combat) == before, "judging an action changed the combat"
        assert any(action.command == "done" for action in legal), "no way forward"
        command = chance.choice(sorted({action.command for action in legal}) + ["attack", "cast"] * 3)
        fight.perform([chance.choice([action for action in legal if action.command == command] or legal)])
    else:
        assert combat.slot is None, "a slot is open with nobody in it"
        fight.skip_slot()
    fight.settle()


def play(name, seed, *, unruly=False, reload=False, library=EMPTY_LIBRARY):
    """Yields the fight after each command."""
    encounter, chance, dice = read_encounter(ENCOUNTERS[name]), random.Random(seed), SeededDice(seed)
    game = encounter.game
    settings = random_settings(game, chance)
    fight = game.open(game.state(gm="gm"), dice, settings, "gm").with_library(library)
    stage(fight, encounter)
    for who in fight.everyone if seed % 2 else ():
        who.standing = {ask.kind: "ask" for ask in game.questions}
    game.begin(fight)
    fight.settle()
    for _ in range(STEPS):
        yield fight
        combat = snapshots.unpack(game.name, snapshots.FORMAT, snapshots.pack(fight.state)) if reload else fight.state
        fight = game.open(combat, dice, settings, "gm").with_library(library)
        take_step(fight, chance, encounter, unruly=unruly)


def assert_sound(fight):
    seen, combat = view(fight, "gm"), fight.state
    assert len(set(combat.acting)) == len(combat.acting)
    assert set(combat.acting) <= set(seen.combatants)
    assert fight.question or not combat.agenda
    engaged = Counter(who for melee in seen.field.melees for who in melee.members)
    assert max(engaged.values(), default=1) == 1
    for melee in seen.field.melees:
        assert len({seen.combatants[who].side for who in melee.members}) == 2
    for who in seen.combatants.values():
        assert who.hp <= who.max_hp
        assert 0 <= who.details.mp <= who.details.max_mp
