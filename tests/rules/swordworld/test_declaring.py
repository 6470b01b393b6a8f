"""What an attack, a spell or an item may be declared with, and what it then costs and deals."""

import pytest

from tests.support.stage import HERO, MAGE, ORC, SWORD, field

GIANT = ORC | {"hp": 99, "evasion": 0}
IMP = GIANT | {"name": "Imp", "at": [2, 1]}
BOW = {"name": "Bow", "category": "bow", "power": 20, "range": 30}
GUN = {"name": "Gun", "category": "gun", "range": 30, "power": 20, "hands": 1}
AXE = {"name": "Axe", "category": "axe", "power": 30}
FIST = {"name": "Fist", "category": "grapple", "power": 20}
DART = {"name": "Dart", "mp": 2, "damage": "1d6", "resist": "sure", "range": 10}
MISTAKE = "a mistake"
BOTH_HANDS, TWO_TARGETS = {"feats": ["ambidexterity"]}, {"feats": ["ambidexterity", "dual_strike"]}
MOUNTED = {"classes": {"fighter": 3, "rider": 5}, "conditions": ["mounted"], "move": 40, "initiative": 20}


def verdict(answer):
    return None if answer["ok"] else answer["rule"] or MISTAKE


# Every roll is 8, which is 6 on power 20 and 8 on power 30. Hero adds 5, and the foes take off 2.
@pytest.mark.parametrize(
    ("hero", "options", "dealt"),
    [
        (BOTH_HANDS | {"weapons": [SWORD, BOW, AXE | {"hands": 2}, AXE | {"name": "Adze"}]}, "feat:両手利き", (20, 0)),
        (BOTH_HANDS | {"weapons": [SWORD, GUN]}, "feat:両手利き", (18, 0)),
        (BOTH_HANDS | {"weapons": [SWORD | {"strength": 15}]}, "feat:両手利き", (18, 0)),
        (BOTH_HANDS | {"weapons": [SWORD | {"strength": 16}]}, "feat:両手利き", "B30"),
        (BOTH_HANDS | {"weapons": [SWORD | {"hands": 2}]}, "feat:両手利き", "B30"),
        (BOTH_HANDS | {"weapons": [SWORD, AXE, FIST]}, "weapon:Sword,Axe,Fist", (20, 0)),
        ({"weapons": [SWORD, AXE]}, "weapon:Sword,Axe", "B30"),
        ({"feats": ["power_attack_3"]}, "feat:全力攻撃II", (21, 0)),
        ({"feats": ["power_attack_3"]}, "feat:全力攻撃", (13, 0)),
        ({"feats": ["power_attack_2"]}, "feat:全力攻撃III", "B30"),
        ({"feats": ["power_attack"]}, "feat:全力攻撃II", "B30"),
        ({"feats": ["power_attack_2"]}, "feat:必殺攻撃", "B30"),
        ({"feats": ["lethal_strike_2"]}, "feat:牽制攻撃", "B30"),
        ({"feats": ["power_attack", "feint"]}, "feat:全力攻撃,牽制攻撃", "B30"),
        ({"feats": ["cover"]}, "feat:かばう", MISTAKE),
        ({"feats": ["feint"], "weapons": [SWORD | {"critical": 13}]}, "feat:牽制攻撃", "B30"),
        ({"feats": ["feint_2"], "weapons": [SWORD | {"critical": 12}]}, "feat:牽制攻撃II", "B30"),
        ({"feats": ["lethal_strike"], "weapons": [SWORD | {"critical": 20}]}, "feat:必殺攻撃", (9, 0)),
        ({"feats": ["lethal_strike_2"], "weapons": [SWORD | {"category": "mace"}]}, "feat:必殺攻撃II", "H33"),
        ({"feats": ["lethal_strike_3"], "weapons": [SWORD | {"category": "mace"}]}, "feat:必殺攻撃III", "H33"),
        ({"feats": ["lethal_strike_2"], "weapons": [BOW | {"critical": 12}]}, "feat:必殺攻撃II", (9, 0)),
        ({"feats": ["sweep"]}, "feat:薙ぎ払い", "H33"),
        ({"feats": ["power_attack"], "weapons": [SWORD | {"range": 5}]}, "feat:全力攻撃 mode:throw", (13, 0)),
        ({"feats": ["power_attack"], "weapons": [BOW | {"category": "crossbow"}]}, "feat:全力攻撃", "H33"),
        ({"feats": ["extra_attack"], "weapons": [FIST]}, "", (18, 0)),
        ({"feats": ["extra_attack"], "weapons": [FIST | {"hands": 2}]}, "", (9, 0)),
        ({"feats": ["extra_attack"], "weapons": [AXE]}, "", (11, 0)),
        ({"weapons": [SWORD | {"extra_damage": 9, "damage_bonus": 3}], "feats": ["weapon_mastery"]}, "", (13, 0)),
        *(
            ({"weapons": [BOW | {"category": "crossbow", "rank": rank}]}, "", (6 + 3 + added - 2, 0))
            for rank, added in [("B", 3), ("A", 4), ("S", 5), ("SS", 6)]
        ),
        ({"weapons": []}, "", MISTAKE),
        ({}, "mode:throw", MISTAKE),
        ({}, "mode:trample", "B50"),
        (MOUNTED | {"weapons": [BOW]}, "mode:trample", "B50"),
        (MOUNTED | {"weapons": [BOW], "at": [-20, 0]}, "mode:charge", "B49"),
        (MOUNTED | {"at": [-10.9, 0]}, "mode:charge", "B49"),
        *(
            (MOUNTED | {"at": [-1 - run, 0]}, "mode:charge", (9 + more, 0))
            for run, more in [(10, 2), (10.1, 3), (30, 6)]
        ),
    ],
)
async def test_what_an_attack_deals_or_the_rule_that_refuses_it(table, begin, hero, options, dealt):
    await begin([HERO | hero], [GIANT, IMP | {"at": [2, 9]}])
    answer = await table.send(f"/attack target:Orc {options}")
    assert (verdict(answer) or (99 - field(answer, "Orc"), 99 - field(answer, "Imp"))) == dealt


async def test_an_attack_waits_for_the_power_that_its_weapon_lacks(table, begin):
    await begin([HERO | {"weapons": [{"name": "Pole", "category": "staff"}]}], [GIANT])
    asked = await table.play("/attack target:Orc")
    assert "What is the power of **Hero**'s Pole?" in asked["text"] and field(asked, "Orc") == 99


@pytest.mark.parametrize(
    ("hero", "options", "dealt"),
    [
        ({}, "target:Orc,Imp", MISTAKE),
        (BOTH_HANDS, "target:Orc,Imp feat:両手利き", "B30"),
        (TWO_TARGETS | {"weapons": [SWORD, AXE]}, "target:Imp,Orc", (11, 9, 0)),
        (TWO_TARGETS, "target:Rat", (0, 0, 9)),
        (TWO_TARGETS, "target:Orc,Imp,Rat", MISTAKE),
        ({"feats": ["dual_strike", "extra_attack"], "weapons": [FIST]}, "target:Imp,Orc", (9, 18, 0)),
        (
            {"feats": ["sweep", "dual_strike"], "weapons": [AXE | {"hands": 2}]},
            "target:Orc,Rat feat:sweep",
            (11, 0, 11),
        ),
    ],
)
async def test_each_of_several_targets_takes_its_own_blow(table, begin, hero, options, dealt):
    await begin([HERO | hero], [GIANT, IMP, IMP | {"name": "Rat", "at": [2, -1]}])
    answer = await table.send(f"/attack {options}")
    assert (verdict(answer) or tuple(99 - field(answer, name) for name in ("Orc", "Imp", "Rat"))) == dealt


@pytest.mark.parametrize(("targets", "refusal"), [(5, None), (6, MISTAKE)])
async def test_a_sweep_takes_five(table, begin, targets, refusal):
    hero = HERO | {"feats": ["sweep"], "weapons": [AXE | {"hands": 2}]}
    await begin([hero], [GIANT | {"name": f"Orc{index}", "at": [1, index / 3]} for index in range(targets)])
    names = ",".join(f"Orc{index}" for index in range(targets))
    assert verdict(await table.send(f"/attack target:{names} feat:sweep")) == refusal


@pytest.mark.parametrize(
    ("feats", "parts", "refusal"), [([], 2, "B30"), (["投げ強化"], 2, None), (["投げ強化"], 3, "B30")]
)
async def test_only_an_improved_throw_takes_two_parts(table, begin, feats, parts, refusal):
    wyrm = GIANT | {"parts": [{"name": name, "hp": 50} for name in ("Head", "Wing", "Tail")[:parts]]}
    await begin([HERO | {"classes": {"grappler": 3}, "feats": feats}], [wyrm])
    assert verdict(await table.send("/attack target:Orc/Head feat:投げ攻撃")) == refusal


@pytest.mark.parametrize(
    ("category", "strength", "metres"), [("bow", 13, 23), ("thrown", 13, 17), ("thrown", 12, 16), ("crossbow", 13, 10)]
)
async def test_strength_lengthens_a_bows_range_and_half_of_it_a_throws(table, begin, category, strength, metres):
    hero = HERO | {"weapons": [BOW | {"category": category, "range": 10}], "at": [-1, 0]}
    hero["abilities"] = HERO["abilities"] | {"str": strength}
    await begin([hero], [GIANT | {"at": [metres + 0.1, 0]}], "/move to:0,0")
    assert verdict(await table.send("/attack")) == "H31"
    assert field(await table.play(f"/gm place target:Orc to:{metres},0\n/attack"), "Orc") < 99


@pytest.mark.parametrize("magazine", [1, 3])
async def test_a_gun_fires_as_often_as_its_magazine_holds(table, begin, magazine):
    await begin([HERO | {"classes": {"gunner": 3}, "weapons": [GUN | {"magazine": magazine}]}], [GIANT])
    await table.play("/attack\n/gm next\n" * magazine)
    assert verdict(await table.send("/attack")) == "B16"


@pytest.mark.parametrize(
    ("spell", "options", "cost"),
    [
        ({}, "target:Orc,Imp", 4),
        ({}, "target:Orc expand:数3", 2),
        ({}, "target:Orc,Imp expand:距離3、確実化", 24),
        ({}, "target:Orc expand:距離1、時間1、範囲1", 2),
        ({}, "target:Orc expand:距離99", 198),
        ({}, "target:Orc expand:距離100", MISTAKE),
        ({}, "target:Orc expand:距離0", MISTAKE),
        ({}, "target:Orc expand:range=-2", MISTAKE),
        ({}, "target:Orc expand:時間2", "B20"),
        ({}, "target:Orc expand:範囲2", "B20"),
        ({"radius": 3}, "target:Orc expand:area=-2", 2),
        ({"radius": 3}, "target:Orc expand:範囲3", 6),
        ({"range": 0}, "target:Orc,Imp", "B20"),
        ({"range": 0}, "target:Orc expand:距離2", "B20"),
        ({"shape": "self", "radius": 3}, "expand:距離2", "B20"),
        ({"shape": "shot"}, "target:Orc,Imp", 4),
        ({"shape": "pierce"}, "target:Orc,Imp", 2),
        ({"mp": 200}, "target:Orc", 200),
        ({"mp": 201}, "target:Orc", "B17"),
        ({}, "", MISTAKE),
        ({}, "target:Orc feat:全力攻撃", MISTAKE),
    ],
)
async def test_what_a_spell_costs_or_the_rule_that_refuses_it(table, begin, spell, options, cost):
    mage = MAGE | {"at": [0, 0], "mp": 200, "feats": ["expand_all", "power_attack"], "spells": [DART | spell]}
    await begin([mage], [GIANT, IMP])
    answer = await table.send(f"/cast spell:Dart {options}")
    assert (verdict(answer) or 200 - field(answer, "Mage", "mp")) == cost


@pytest.mark.parametrize(("area", "radius"), [(3, 6), (2, 5), (-1, 3), (-2, 2), (-9, 1)])
async def test_an_area_is_widened_or_narrowed_by_the_metre(begin, area, radius):
    mage = MAGE | {"feats": ["expand_area"], "spells": [DART | {"radius": 4}]}
    foes = [GIANT | {"at": [0, radius]}, IMP | {"at": [0, -radius - 0.1]}]
    answer = await begin([mage], foes, f"/cast spell:Dart at:0,0 expand:area={area}")
    assert (field(answer, "Orc"), field(answer, "Imp")) == (95, 99)


@pytest.mark.parametrize(("shape", "refusal"), [("target", None), ("shot", "H13"), ("pierce", None)])
async def test_blocking_is_cover_only_against_a_spell_that_is_shot(table, begin, shape, refusal):
    wall = IMP | {"at": [-3, 0.5], "feats": ["blocking"]}
    await begin([MAGE | {"spells": [DART | {"shape": shape}]}], [GIANT, wall])
    assert verdict(await table.send("/cast spell:Dart target:Orc")) == refusal


@pytest.mark.parametrize(
    ("mana", "own", "left"),
    [
        (3, 2, {"Stone": 1}),
        (5, 0, {"Stone": 1}),
        (6, 0, {"Stone": 1, "Stone (1)": 1}),
        (12, 0, {"Stone": 1, "Stone (7)": 1}),
    ],
)
async def test_a_stone_pays_first_and_keeps_what_is_left(begin, mana, own, left):
    mage = MAGE | {"mp": 9, "spells": [DART | {"mp": 5}], "items": [{"name": "Stone", "mana": mana, "count": 2}]}
    answer = await begin([mage], [GIANT], "/cast spell:Dart target:Orc stone:Stone")
    assert (9 - field(answer, "Mage", "mp"), field(answer, "Mage", "items")) == (own, left)


async def test_remainders_of_one_size_are_counted_together(table, begin):
    mage = MAGE | {"spells": [DART], "items": [{"name": "Stone", "mana": 5, "count": 3}]}
    answer = await begin([mage], [GIANT], "/cast spell:Dart target:Orc stone:Stone\n/gm next\n" * 3)
    assert field(answer, "Mage", "items") == {"Stone": 0, "Stone (3)": 3}


async def test_odds_name_the_first_figure_that_is_missing_and_whose_it_is(table, begin):
    rat = {"name": "Rat", "hp": 9, "initiative": 1}
    await begin([HERO, rat | {"name": "Dog"}], [rat])
    answer = await table.send("/odds actor:Dog target:Rat")
    assert not answer["ok"]
    assert [word for word in ("Dog", "Rat", "accuracy", "damage") if word in answer["text"]] == ["Dog", "accuracy"]


async def test_a_table_may_set_a_throws_power_to_0(begin):
    script = "/gm setting name:throw_power value:0\n/attack feat:投げ攻撃"
    answer = await begin([HERO | {"classes": {"grappler": 3}}], [GIANT], script)
    # An 8 gives 2 on power 0, and 3 on power 1.
    assert field(answer, "Orc") == 99 - 2 - 3
