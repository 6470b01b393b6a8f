"""In 2.5 and 2.0, a refusal that rests on an unconfirmed rule says so and can be switched off where it stands."""

import re

import pytest

from bot.text.catalogue import catalogue
from rules.common.events import Refusal
from rules.games import GAMES
from tests.support.catalogues import descendants
from tests.support.driver import Driver
from tests.support.paths import FIXTURES, ROOT

EDITIONS = ("sw25", "sw20")
# The published editions' own refusals whose rules were seen in a source, or that only say who has left the fight.
CONFIRMED = {
    *("NotForPreparation", "OtherSidesTurn", "MainActionSpent", "LeftTheFight", "StartsInEnemyRear", "FrontLeftEmpty"),
    *("StartedInFront", "TooManyAreas", "FrontHeld", "OtherArea", "Screened", "NothingToConverge", "AreaTooWide"),
    *("NotAnAlly", "MountOrderedAlready"),
}
PARTY_FIRST = "/combat begin first:party\n/answer choice:yes"
ROUND_2 = f"{PARTY_FIRST}\n/gm next\n/gm next"
HEX = "/library add text:真語魔法1 ≫△【Hex】MP1 30m 必中 3ラウンド 回避-1"
CARD = "/library add text:賦術 ≫【Card】30m 3ラウンド 命中+1\n/gm set target:Kai figures:specials=Card"
STONES = '/gm set target:Mia figures:items=[{name="Red",mana=1},{name="Blue",mana=1}]'
# The setting, the edition, what leads up to the refusal, and the command that is refused.
CASES = [
    ("prepare_own_side", "sw25", HEX, "/cast actor:Mia spell:Hex target:Imp"),
    (
        "preparation_limit",
        "sw25",
        f"{HEX}\n/cast actor:Mia spell:Hex target:Kai",
        "/cast actor:Mia spell:Hex target:Lin",
    ),
    (
        "surprise_stops_preparation",
        "sw25",
        f"{HEX}\n/cast actor:Mia spell:Hex target:Kai",
        "/combat begin surprised:party",
    ),
    (
        "front_minimum",
        "sw25",
        "/gm setting name:front_minimum value:half_of_first\n/gm place target:Imp to:front\n/combat begin first:foes",
        "/move actor:Mia to:party_rear",
    ),
    ("no_waiting", "sw20", PARTY_FIRST, "/wait actor:Kai"),
    ("flee_unengaged", "sw25", PARTY_FIRST, "/move actor:Lin to:flee"),
    ("rear_stays_back", "sw25", PARTY_FIRST, "/move actor:Lin to:front"),
    ("still_to_shoot", "sw25", f"{ROUND_2}\n/move actor:Lin to:front", "/attack actor:Lin target:Goblin A"),
    (
        "range_by_areas",
        "sw25",
        f"{ROUND_2}\n/gm set target:Mia figures:feats=鷹の目",
        "/cast actor:Mia spell:Spark target:Imp",
    ),
    ("melee_holds", "sw25", ROUND_2, "/move actor:Kai to:party_rear"),
    ("screen_spells", "sw25", ROUND_2, "/cast actor:Mia spell:Jolt target:Imp"),
    ("melee_stops_shots", "sw25", ROUND_2, "/attack actor:Kai weapon:Dart target:Imp"),
    ("slow_stowing", "sw25", f"{ROUND_2}\n/equip actor:Kai weapon:Dart", "/equip actor:Kai weapon:Sword"),
    (
        "one_minor_alchemy",
        "sw25",
        f"{CARD}\n{ROUND_2}\n/skill actor:Kai name:Card target:Kai",
        "/skill actor:Kai name:Card target:Lin",
    ),
    ("one_stone", "sw20", f"{STONES}\n{ROUND_2}", "/cast actor:Mia spell:Jolt target:Goblin A stone:Red,Blue"),
    (
        "feats_in_melee",
        "sw20",
        f"/gm set target:Lin figures:feats=牽制攻撃\n{ROUND_2}",
        "/attack actor:Lin target:Goblin A feat:牽制攻撃",
    ),
]


class Threes:
    def roll(self, count, sides):
        return (min(3, sides),) * count


@pytest.fixture
def table(database):
    driver = Driver(database, FIXTURES)
    driver.session.dice._real = Threes()
    return driver


@pytest.mark.parametrize(("setting", "ruleset", "before", "line"), CASES, ids=[case[0] for case in CASES])
async def test_the_refusal_says_so_and_its_button_switches_the_rule_off(table, setting, ruleset, before, line):
    await table.play(f"/combat start file:ford.toml ruleset:{ruleset}\n{before}")
    refused = await table.send(line)
    assert not refused["ok"] and "not been checked" in refused["text"], refused["text"]
    (button,) = (one for one in table.reply.buttons if one.command == "switch_off")
    done = await table.press("gm", button)
    assert done.ok and (await table.state()) != refused["combat"], done.text
    shown = await table.play(f"/gm setting name:{setting}")
    assert re.search(r": (off|one)\n", shown["text"]), shown["text"]


def test_each_of_their_refusals_is_known_to_be_confirmed_or_has_a_switch():
    own = [kind for kind in descendants(Refusal) if re.search(r"editions\.(published|sw25|sw20)\.", kind.__module__)]
    assert {kind.__name__ for kind in own if not kind.setting} == CONFIRMED
    switches = {kind.setting for kind in own if kind.setting}
    switches |= {setting for name in EDITIONS for setting in GAMES[name].switches.values()}
    settings = GAMES["sw25"].settings | GAMES["sw20"].settings
    assert all(settings[name].unconfirmed and settings[name].off in settings[name].choices for name in switches)


@pytest.mark.parametrize(("page", "term"), [("docs/editions.md", str), ("docs/ja/editions.md", catalogue("ja").term)])
def test_the_manual_lists_each_of_their_unconfirmed_settings(page, term):
    settings = GAMES["sw25"].settings | GAMES["sw20"].settings
    own = {name for name, setting in settings.items() if setting.unconfirmed and name not in GAMES["sw2a"].settings}
    assert set(re.findall(r"(?m)^\| `?([^|`]+)`? \|[^|]+\| [OB]\d", (ROOT / page).read_text("utf-8"))) == set(
        map(term, own)
    )
