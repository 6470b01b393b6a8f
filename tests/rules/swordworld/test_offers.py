"""What a turn's menus offer, and what the GM is offered for a missing figure."""

import pytest

from tests.support.stage import HERO, MAGE, ORC, SWORD, field

FRIEND = HERO | {"name": "Friend", "at": [0, 2], "hp": 60, "initiative": 1}
IMP = ORC | {"name": "Imp", "at": [1, 0]}
RAY = {"name": "Ray", "damage": "1d6", "resist": "sure", "range": 20, "shape": "pierce"}


@pytest.fixture
def menu(table):
    async def menu(kind):
        """The buttons' commands, with those behind a button that opens more, and with names for ids."""
        answer, found = await table.play(f"/menu kind:{kind}"), []
        for line in [button["line"] for button in answer["buttons"]]:
            found += [one["line"] for one in (await table.play(line))["buttons"]] if " way:" in line else [line]
        for number, name in enumerate(answer["combat"]["combatants"], 1):
            found = [line.replace(f"#{number}", name) for line in found]
        words = ([word for word in line.split() if not word.startswith("actor:")] for line in found)
        return list(dict.fromkeys(" ".join(line) for line in words if line[0] != "/menu"))

    return menu


async def test_attacks_are_offered_on_the_nearest_standing_enemy_first(begin, menu):
    await begin([HERO | {"classes": {"fighter": 1}}], [ORC, IMP, IMP | {"name": "Rat"}], "/gm set target:Rat hp:0")
    assert await menu("attack") == ["/attack target:Imp", "/attack target:Orc"]


@pytest.mark.parametrize(
    ("hero", "ways"),
    [
        ({"feats": ["taunt", "cover"]}, ["feat:taunt"]),
        ({"feats": ["ambidexterity"]}, ["feat:ambidexterity"]),
        ({"feats": ["throw_attack"]}, ["feat:throw_attack"]),
        ({"feats": ["trample"], "conditions": ["mounted"]}, ["mode:trample"]),
        ({"feats": ["charge"], "conditions": ["mounted"], "at": [-12, 0]}, ["mode:charge"]),
        ({"weapons": [SWORD | {"name": name} for name in ("Mace", "Axe", "Whip")]}, ["weapon:Axe", "weapon:Whip"]),
        ({"weapons": [SWORD | {"range": 5}]}, ["weapon:Sword mode:throw"]),
        ({"weapons": [SWORD | {"range": 5, "category": "thrown"}]}, []),
    ],
)
async def test_each_way_to_attack_is_offered(begin, menu, hero, ways):
    await begin([HERO | {"classes": {"fighter": 1}} | hero], [ORC])
    assert await menu("attack") == ["/attack target:Orc", *(f"/attack target:Orc {way}" for way in ways)]


async def test_a_sweep_is_offered_at_all_in_reach(begin, menu):
    await begin([HERO | {"feats": ["sweep"], "weapons": [SWORD | {"hands": 2}]}], [ORC, IMP])
    assert "/attack target:Imp,Orc feat:sweep" in await menu("attack")


@pytest.mark.parametrize(
    ("spell", "aims"),
    [
        ({"heal": 10}, [" target:Friend", " target:Dog"]),
        ({"wakes": True}, [" target:Dog"]),
        ({"power": 10, "shape": "pierce"}, [" target:Orc"]),
        ({"power": 10, "mp": 1}, [" target:Orc", " target:Orc stone:Stone"]),
        ({"heal": 10, "shape": "self", "radius": 9}, [""]),
    ],
)
async def test_a_spell_is_offered_on_enemies_or_on_the_friends_worst_hurt(begin, menu, spell, aims):
    items = [{"name": "Stone", "mana": 3}, {"name": "Spent", "mana": 3, "count": 0}]
    party = [
        MAGE | {"spells": [{"name": "Spell"} | spell], "items": items},
        FRIEND,
        ORC | {"name": "Dog", "at": [0, 5]},
    ]
    await begin(party, [ORC], "/gm set target:Friend hp:18\n/gm set target:Dog hp:7\n/gm effect Dog condition:asleep")
    assert await menu("cast") == [f"/aim spell:Spell{aim}" for aim in aims]


async def test_an_item_is_offered_for_oneself_and_for_friends_in_reach(begin, menu):
    items = [{"name": "Potion", "heal": 10}, {"name": "Charm", "boost": 1}, {"name": "Stone", "mana": 3}]
    await begin(
        [HERO | {"items": items}, FRIEND, FRIEND | {"name": "Far", "at": [0, 9]}],
        [ORC],
        "/gm damage target:Friend,Far amount:1",
    )
    assert await menu("item") == ["/item name:Potion", "/item name:Potion target:Friend", "/item name:Charm"]


async def test_a_move_is_offered_to_each_other_body_a_step_forward_and_backwards(begin, menu):
    wyrm = ORC | {"name": "Wyrm", "at": [9, 0], "parts": [{"name": "Head", "hp": 9}, {"name": "Tail", "hp": 9}]}
    await begin([FRIEND | {"at": [0, 5]}, HERO], [wyrm])
    backs = [f"/move to:back pace:{pace}" for pace in ("limited", "normal", "full")]
    step = "/move to:forward pace:limited"
    assert set(await menu("move")) == {"/move to:Wyrm/Head", "/move to:Friend", step, *backs}


async def test_the_rest_offers_weapons_orders_and_help(begin, menu):
    hero = HERO | {"weapons": [SWORD, SWORD | {"name": "Axe"}, SWORD | {"name": "Whip"}]}
    golem = ORC | {"name": "Golem", "kind": "golem", "master": "Hero", "at": [-2, 0]}
    golem["parts"] = [{"name": "Arm", "hp": 9}, {"name": "Leg", "hp": 9}]
    party = [hero, golem, FRIEND, FRIEND | {"name": "Dozer", "conditions": ["asleep"]}]
    await begin(party, [ORC, IMP], "/gm set target:Friend hp:0\n/gm set target:Imp known:true")
    offered = await menu("more")
    assert {line for line in offered if not line.startswith("/check") or "against" in line} == {
        *(f"/equip weapon:{name}{old}" for name in ("Axe", "Whip") for old in ("", " old:drop")),
        *(f"/order servant:Golem/Arm order:{order}" for order in ("attack target:Imp", "attack target:Orc", "guard")),
        "/check kind:first_aid against:Friend",
        "/wake target:Dozer",
        "/check kind:monster_knowledge against:Orc",
        "/improvise",
    }


async def test_a_line_that_would_catch_a_friend_is_shown_first_and_one_that_would_not_is_cast(table, begin):
    await begin([MAGE | {"spells": [RAY]}, HERO], [ORC, IMP | {"at": [-8, 9]}])
    answer = await table.play("/aim actor:Mage spell:Ray target:Orc")
    assert "friends: **Hero**" in answer["text"] and field(answer, "Orc") == 20
    assert field(await table.play("/aim actor:Mage spell:Ray target:Imp"), "Imp") == 16


async def test_each_missing_figure_is_asked_for_with_likely_values(table, begin):
    rat = {"name": "Rat", "hp": 9, "initiative": 20, "at": [2, 0], "evasion": 0}
    bases = [str(value) for value in range(15)]
    assert (await begin([HERO], [rat], "/attack"))["combat"]["question"]["choices"] == bases
    question = (await table.play("/answer choice:0"))["combat"]["question"]
    assert question["choices"] == ["2d", *(f"2d+{value}" for value in range(1, 15))]
    question = (await table.play("/answer choice:2d\n/check kind:lore against:Rat"))["combat"]["question"]
    assert question["choices"] == [str(value) for value in range(6, 21)]
    # Whoever gave its evasion and no defence meant none.
    answer = await table.play("/answer choice:6\n/attack")
    assert (answer["combat"]["question"], field(answer, "Rat")) == (None, -2)
