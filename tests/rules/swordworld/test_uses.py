"""Abilities in use, beyond their scenarios: buttons, automatic play, secrets, snapshots and old saves."""

import zlib

import msgspec
import pytest

from bot.store import snapshots
from rules.abilities.model import Bonus, Scope
from rules.common.names import fold_key
from rules.encounter import read_encounter, stage
from rules.engine.actions import Cast, UseItem, UseSkill
from rules.engine.library import Library
from rules.engine.view import view
from rules.swordworld.ai.odds import use_odds
from rules.swordworld.model.abilities import abilities_named, abilities_of, without_figures
from rules.swordworld.notation.reader import read_abilities
from tests.support.random_fights import ENCOUNTERS, SeededDice
from tests.support.stage import HERO, MAGE, ORC, field

GIANT = ORC | {"hp": 999, "mp": 20}


def opened(party, foes, library="", seed=0):
    encounter = read_encounter({"ruleset": "sw2a", "party": party, "foes": foes})
    fight = encounter.game.open(encounter.game.state(gm="gm"), SeededDice(seed), {}, "gm")
    fight.with_library(Library({fold_key(one.ability.name): one.ability for one in read_abilities(library)}))
    stage(fight, encounter)
    fight.game.begin(fight)
    fight.settle()
    return fight


def test_every_usable_ability_is_offered_with_each_rank_held_and_each_option():
    fight = opened(ENCOUNTERS["arts.toml"]["party"], ENCOUNTERS["arts.toml"]["foes"])
    for who in fight.everyone:
        offered = [one for one in fight.game.candidates(fight, who) if isinstance(one, Cast | UseSkill | UseItem)]
        assert {one.ability for one in offered} == {one.name for one in abilities_of(fight, who)}
    alchemist, _, priest = fight.everyone[:3]
    mists = (one for one in fight.game.candidates(fight, alchemist) if getattr(one, "name", "") == "痺れ霧")
    assert {(one.rank, one.main) for one in mists} == {("B", False), ("B", True), ("A", False), ("A", True)}
    blessings = (one for one in fight.game.candidates(fight, priest) if getattr(one, "spell", "") == "祝福")
    assert {one.choice for one in blessings} == {"dex", "agi"}


def test_a_sheet_has_its_classes_spells_and_names_what_has_no_figures():
    library = "真語魔法3【三】MP1 威力10\n真語魔法4【四】MP1 威力10\n神聖魔法1【聖】MP1 威力10\n練技【目】命中+1"
    mage = MAGE | {"specials": ["目", "謎の技"], "items": [{"name": "謎の薬"}]}
    fight = opened([mage], [ORC | {"specials": ["▶神聖魔法1レベル／魔力4（11）"]}], library)
    caster, orc = fight.everyone
    assert {one.name for one in abilities_of(fight, caster) if one.use and one.use.run} == {"三", "目"}
    assert {one.name for one in without_figures(fight, caster)} == {"謎の技", "謎の薬"}
    assert [one.name for one in abilities_of(fight, orc) if one.use] == ["聖"]


def test_a_snapshot_holds_only_the_spells_that_were_used():
    library = "\n".join(f"真語魔法1【術{number}号】MP1 必中 威力10" for number in range(60))
    fight = opened([MAGE], [GIANT], library)
    mage, orc = fight.everyone
    assert len(abilities_of(fight, mage)) == 60
    fight.perform([Cast(mage.id, "術7号", [orc.id])])
    fight.settle()
    saved = msgspec.json.encode(fight.state).decode()
    assert [number for number in range(60) if f"術{number}号" in saved] == [7]


@pytest.mark.parametrize(
    ("written", "mean"),
    [
        ("必中 2d+3 物理", 7 + 3 - 2),
        ("必中 5点 確定", 5),
        # The Orc's fixed Fortitude is 10, which a base of 3 beats on 8 or more.
        ("3(10) 生命抵抗 消滅 12点", 12 * 15 / 36),
        ("3(10) 生命抵抗 半減 12点", 12 * 15 / 36 + 6 * 21 / 36),
        ("必中 2点 (3(10) 生命抵抗 消滅 2ラウンド 手番終了時(3点))", 2 + 2 * 3 * 15 / 36),
        ("必中 対アンデッド 9点", 0),
    ],
)
def test_a_uses_expected_damage(written, mean):
    fight = opened([HERO | {"specials": [f"▶【技】{written}"]}], [GIANT])
    hero, orc = fight.everyone
    hit, damage = use_odds(fight, hero, abilities_named(fight, hero, "技")[0], orc)
    assert hit * damage == pytest.approx(mean)


async def test_automatic_play_breathes_on_alternate_turns_and_bites_in_between(table, begin):
    dragon = GIANT | {"initiative": 20, "specials": ["▶【火の息】必中 1体 30点 連続使用不可"]}
    await begin([HERO | {"hp": 200, "evasion": -9}], [dragon])
    left = [field(await table.play("/gm auto\n/done"), "Hero") for _ in range(3)]
    assert left == [170, 160, 130]


async def test_automatic_play_uses_a_technique_and_the_cheapest_card_before_it_attacks(begin):
    arts = ["賦術 ≫【痺れ霧】緑1 1体 10m 短縮 18ラウンド 回避-1/-1/-2/-4", "練技【猛禽の目】命中+1"]
    heroes = [
        HERO | {"specials": arts[:1], "cards": {"green": {"B": 2, "S": 2}}},
        HERO | {"name": "Monk", "at": [0, 1], "specials": arts[1:]},
    ]
    answer = await begin(heroes, [GIANT], "/gm auto")
    assert field(answer, "Hero", "cards") == {"green": {"B": 1, "S": 2}}
    assert field(answer, "Monk", "effects") == {"猛禽の目": 1}
    assert field(answer, "Orc") == 999 - 2 * 9


async def test_automatic_play_cures_a_poisoned_friend_when_it_has_nothing_better(begin):
    priest = MAGE | {"specials": ["魔法【毒消し】MP3 1体 30m 必中 解除:毒"]}
    answer = await begin([priest, HERO], [GIANT], "/gm effect target:Hero condition:毒\n/gm auto")
    assert field(answer, "Hero", "conditions") == []


async def test_a_foes_note_counters_and_cards_are_told_to_the_gm_alone(table, begin):
    specials = ['≫【溜め】術者 陣気+3 メモ:"次で大技"']
    foe = GIANT | {"initiative": 20, "specials": specials, "cards": {"green": {"B": 7}}}
    await begin([HERO | {"player": "alice"}], [foe])
    told = await table.type("/魔法 魔法名:溜め")
    assert "次で大技" not in told.text and "3" not in told.text
    assert "次で大技" in (await table.tap("gm", told, "🔍 Working (GM)")).text
    for user, counters, cards in (("alice", {}, {}), ("gm", {"edge": 3}, {"green": {"B": 7}})):
        answer = await table.play(f"@{user} /combat status")
        assert (field(answer, "Orc", "counters"), field(answer, "Orc", "cards")) == (counters, cards)


async def test_cards_are_written_in_japanese_and_the_gm_corrects_them_and_counters(table, begin):
    answer = await begin([HERO | {"カード": {"緑": {"ｂ": 2}}}], [GIANT], "/gm set target:Hero figures:陣気=3")
    assert (field(answer, "Hero", "cards"), field(answer, "Hero", "counters")) == ({"green": {"B": 2}}, {"edge": 3})
    assert field(await table.play("/gm set target:Hero figures:カード.緑.B=5"), "Hero", "cards") == {"green": {"B": 5}}
    for wrong in ("カード.紫.B=1", "カード.緑.C=1"):
        assert not (await table.send(f"/gm set target:Hero figures:{wrong}"))["ok"]


def test_format_1_plays_on_with_a_paused_spell_a_declared_potion_and_a_loaded_bullet():
    fight = opened([MAGE | {"items": [{"name": "薬", "heal": 20}]}], [GIANT])
    mage, orc = fight.everyone
    mage.hp = 1
    saved = msgspec.to_builtins(fight.state)
    spell = {"name": "火", "mp": 4, "damage": "1d1+6", "resist": "sure"}
    saved["agenda"] = [{"type": "Casting", "actor": mage.id, "spell": spell, "targets": [orc.id], "cost": 4}]
    potion = {"type": "Deed", "actor": mage.id, "kind": "item", "text": "薬", "target": mage.id}
    saved["turns"] = {str(mage.id): {"bullet": {"name": "弾", "mp": 2, "power": 30}, "declared": [potion]}}
    holy = {"name": "聖", "modifiers": {"damage": 2}, "versus": ["undead"]}
    saved["combatants"][0]["effects"] = [holy]
    state = snapshots.unpack("sw2a", 1, zlib.compress(msgspec.json.encode(saved)))
    assert state.turns[mage.id].bullet.power == 30
    assert state.combatants[0].effects[0].passive.bonuses == (Bonus("damage", 2, scope=Scope(kinds=("undead",))),)
    state.agenda += state.turns[mage.id].declared
    fight = fight.game.open(state, SeededDice(0), {}, "gm")
    fight.run_agenda()
    mage, orc = fight.everyone
    assert (orc.hp, mage.max_mp - mage.mp, mage.sheet.items[0].count) == (992, 4, 0) and mage.hp > 1


@pytest.mark.parametrize(("faces", "conditions"), [("3 3", ["poisoned"]), ("3 4", [])])
async def test_a_contested_removal_must_beat_the_result_that_left_the_effect(begin, faces, conditions):
    snake = GIANT | {"initiative": 20, "specials": ["▶【毒霧】4(11) 生命抵抗 消滅 1体 9ラウンド 状態:毒"]}
    priest = MAGE | {"specials": ["魔法【毒消し】MP3 1体 必中 解除:毒(達成値比べ)"]}
    script = f"!dice 1 2 {faces}\n/魔法 魔法名:毒霧 対象:Hero\n/魔法 魔法名:毒消し 対象:Hero"
    assert field(await begin([priest, HERO], [snake], script), "Hero", "conditions") == conditions


def test_what_cannot_be_applied_is_in_the_gms_view_alone():
    fight = opened([HERO], [ORC | {"specials": ["○夜の主　闇の中では姿が見えない。"]}])
    orc = fight.everyone[1]
    assert "闇の中では姿が見えない。" in view(fight, "gm").combatants[orc.id].details.note
    assert view(fight, "alice").combatants[orc.id].details.note == ""
