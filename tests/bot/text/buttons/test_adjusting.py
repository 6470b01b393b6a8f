"""Casting feats, 魔法拡大 and several targets, by buttons alone, and long lists that are not worked out whole."""

from rules.swordworld.model.fight import Fight
from tests.support.driver import labels
from tests.support.stage import HERO, MAGE, ORC, field, stage

ORCS = ORC | {"count": 3}
FEATS = ["魔法拡大/数", "魔法拡大/距離", "魔法拡大/時間"]
DART = "真語魔法1【魔弾】MP2 1体 10m 必中 3点"


async def pressed(table, first, *presses, faces=()):
    reply = await table.type(first)
    for label in presses[:-1]:
        reply = await table.tap("gm", reply, label)
    return await table.tap("gm", reply, presses[-1], *faces)


async def begin(table, folder, party, foes, ruleset="sw2a"):
    await stage(table, folder, party, foes, ruleset)
    await table.play("/combat begin" if ruleset == "sw2a" else "/combat begin first:party")


async def test_a_spell_takes_the_targets_that_are_ticked_and_a_feat(table, tmp_path):
    mage = MAGE | {"at": [-4, 0], "mp": 20, "feats": FEATS, "specials": [DART, "🗨《剛》魔法ダメージ+2"]}
    await begin(table, tmp_path, [mage], [ORCS])
    form = await pressed(table, "/menu kind:cast", "魔弾 Expand or declare…", "Orc C", "Orc B", "✅ Orc B", "剛")
    assert "MP cost: 4" in form.text
    await table.tap("gm", form, "Use it", 3, 3)
    now = (await table.state())["combatants"]
    assert [now[f"Orc {letter}"]["hp"] for letter in "ABC"] == [15, 20, 15]
    assert now["Mage"]["mp"] == 16


async def test_a_foe_out_of_range_is_reached_by_expanding_it(table, tmp_path):
    await begin(table, tmp_path, [MAGE | {"at": [-25, 0], "mp": 20, "feats": FEATS, "specials": [DART]}], [ORC])
    form = await pressed(table, "/menu kind:cast", "魔弾 Expand or declare…", "Expand Range")
    assert "Use it" not in labels(form)
    await table.tap("gm", await table.tap("gm", form, "✅ Expand Range ×2"), "Use it", 3, 3)
    answer = await table.send("/combat status")
    assert (field(answer, "Orc"), field(answer, "Mage", "mp")) == (17, 14)


async def test_multi_action_starts_with_its_spell_by_button(table, tmp_path):
    hero = HERO | {"mp": 9, "magic_power": 3, "feats": ["マルチアクション"], "specials": [DART]}
    await begin(table, tmp_path, [hero], [ORC])
    await pressed(table, "/menu kind:cast", "魔弾 Expand or declare…", "Multi-Action", "Use it")
    assert field(await table.play("!dice 3 3 1 2\n/attack target:Orc"), "Orc") == 17


async def test_an_evocation_on_several_is_the_main_action_and_costs_a_card_each(table, tmp_path):
    cards = {"green": {"B": 1, "A": 2}}
    alchemist = HERO | {
        "classes": {"alchemist": 3},
        "cards": cards,
        "specials": ["賦術 ≫【鎧】緑1 10m 3ラウンド 防護点+1/2/4/8"],
    }
    await begin(table, tmp_path, [alchemist, MAGE | {"initiative": 1}], [ORC])
    form = await pressed(table, "/menu kind:skill", "鎧 Several targets…", "Mage")
    assert "Use it" not in labels(form)
    await table.tap("gm", await table.tap("gm", form, "Rank: B ▸"), "Use it", 3, 3)
    state = await table.state()
    assert [list(state["combatants"][name]["effects"]) for name in ("Hero", "Mage")] == [["鎧"], ["鎧"]]
    assert "Hero" not in state["acting"]


async def test_a_caster_without_feats_is_offered_nothing_more(table, tmp_path):
    await begin(table, tmp_path, [MAGE | {"mp": 20, "specials": [DART]}], [ORCS])
    assert not [label for label in labels(await table.type("/menu kind:cast")) if "Expand" in label]


async def test_a_turn_judges_no_more_for_seventy_spells_than_for_ten(table, tmp_path, monkeypatch):
    judged, objection = [], Fight.objection
    monkeypatch.setattr(Fight, "objection", lambda fight, action: judged.append(action) or objection(fight, action))
    await begin(table, tmp_path, [MAGE | {"mp": 20}], [ORCS])
    counts = []
    for spells in (10, 70):
        await table.play("/library add text:" + " ".join(f"真語魔法1【術{n}号】MP2 30m 威力10" for n in range(spells)))
        judged.clear()
        await table.play("/gm set target:Mage figures:mp=0\n/done\n/gm undo\n/gm set target:Mage figures:mp=20")
        counts.append(len(judged))
    assert counts[0] == counts[1]


async def test_a_casting_feats_rank_of_cards_is_chosen_by_button(table, tmp_path):
    specials = [DART, "🗨《紅》赤1 魔法ダメージ+1/+5/+7/+9"]
    await begin(table, tmp_path, [MAGE | {"mp": 20, "specials": specials, "cards": {"red": {"B": 1, "S": 1}}}], [ORC])
    await pressed(table, "/menu kind:cast", "魔弾 Expand or declare…", "紅", "Rank: B ▸", "Use it", faces=(3, 3))
    now = (await table.state())["combatants"]
    assert (now["Orc"]["hp"], now["Mage"]["cards"]) == (20 - (3 + 7), {"red": {"B": 1, "S": 0}})
