"""The GM's panel, amendments, and what stays hidden."""

import msgspec
import pytest

from bot.commands import COMMANDS
from tests.support.driver import buttons, labels, public


async def card_of(table, name):
    roster = await table.tap("gm", await table.type("/panel"), "✏️ Edit")
    return await table.tap("gm", roster, name)


async def test_only_the_gm_opens_the_panel_and_it_has_true_figures(table, opening):
    assert not (await table.send("@alice /panel"))["ok"]
    card = await card_of(table, "Ogre King/Head")
    assert card.private and "38/38" in card.text and "accuracy **8**" in card.text


async def test_a_correction_redraws_its_card_and_tells_the_channel_no_figure(table, opening):
    card = await card_of(table, "Goblin A")
    await table.play("@alice /done")
    after = await table.tap("gm", card, "HP-5")
    assert after.replaces and "13/18" in after.text and "13" not in public(after).split("▶")[0]
    assert not (await table.tap("gm", card, "HP-5")).ok
    assert "14/18" in (await table.tap("gm", after, "HP+1")).text


async def test_a_doubled_undo_takes_back_one_step(table, opening):
    panel = await table.type("@alice /done\n@bob /done\n/panel")
    assert [(await table.tap("gm", panel, "↩️ Undo")).ok for _ in range(2)] == [True, False]
    assert (await table.state())["acting"] == ["Sera"]


async def test_conditions_toggle(table, opening):
    for expected in (["blind"], []):
        await table.tap("gm", await table.tap("gm", await card_of(table, "Mia"), "Conditions"), "blind")
        assert (await table.state())["combatants"]["Mia"]["conditions"] == expected


@pytest.mark.parametrize("page", ["add", "figures", "effect", "modifier"])
async def test_each_form_asks_for_options_that_its_command_has(table, opening, page):
    form = (await table.type(f"/panel page:{page}")).form
    assert {field.option for field in form.fields} <= set(COMMANDS[form.command].options)


async def test_a_forgotten_bonus_turns_a_miss_into_a_hit_with_the_same_roll(table, opening):
    await table.play("!dice 1 2\n@alice /attack target:Goblin A")
    page = await table.tap("gm", await table.type("/panel"), "🎲 Modifier")
    amended = await table.tap("gm", page, "+1", 3, 4)
    assert "2D[1,2]" in public(amended) and await table.hp("Goblin A") == 9
    await table.play("/gm amend modifier:damage=2")
    assert await table.hp("Goblin A") == 7
    assert (await table.state())["combatants"]["Mia"]["effects"] == {}
    await table.play("/gm undo\n/gm undo")
    assert (await table.hp("Goblin A"), (await table.state())["acting"]) == (18, ["Sera"])


async def test_each_attack_of_a_batch_keeps_its_own_dice_and_its_answers(table, opening):
    await table.play("/gm place target:Aldo to:-5,1\n@alice /done\n@bob /done")
    # Mia's evasion is 8: hit for 2+8-3, hit for 3+7-3, and evaded.
    await table.play("/attack actor:Ogre King target:Mia\n!dice 3 3 1 1 2 3 1 2 6 5" + "\n@carol /answer choice:no" * 3)
    assert await table.hp("Mia") == 10
    story = (await table.type("/gm amend modifier:evasion=1 target:Mia")).text
    assert all(faces in story for faces in ("2D[3,3]", "2D[2,3]", "2D[6,5]")) and "2D[1,1]" not in story
    assert await table.hp("Mia") == 24


async def test_an_action_can_be_amended_after_undoing_back_to_it(table, opening):
    await table.play("!dice 4 4 3 4\n@alice /attack target:Goblin A\n@bob /done")
    assert not (await table.send("/gm amend bonus:1"))["ok"]
    await table.play("/gm undo\n/gm amend bonus:-5")
    assert await table.hp("Goblin A") == 18


async def test_a_zones_attack_is_amended_too(table):
    await table.play("/combat start file:bridge.toml\n/combat begin")
    # 12 misses an accuracy of 14, less 3 for the range and the front line.
    await table.play("!dice 4 4 4\n@bob /attack target:Bandit A")
    assert await table.hp("Bandit A") == 14
    await table.play("!dice 6 6 6 3\n/gm amend bonus:1")
    assert await table.hp("Bandit A") == 9


async def everything_a_player_can_get(table, start):
    """The text, labels and hidden options of every page that buttons lead to, and every suggestion."""
    found, pages, seen = [], [start], set()
    while pages:
        page = pages.pop()
        found += [page.text, *(f"{one.label} {one.options}" for one in page.buttons)]
        for button in page.buttons:
            key = msgspec.json.encode(button.options)
            if button.command == "menu" and button.options["kind"] not in ("wait", "done") and key not in seen:
                seen.add(key)
                pages.append(await table.press("alice", button))
    for command in COMMANDS.values():
        for option in command.options.values() if command.name not in ("rule", "help") else ():
            found += map(str, await table.session.referee.suggest(option, table.session.call("alice"), {}, ""))
    for line in ("/combat status", "/attack target:Ogr", "/attack target:#8", "/attack", "/odds target:Ogr"):
        found.append(str(await table.send(f"@alice {line}")))
    return "\n".join(found)


async def test_a_hidden_foe_and_a_hidden_name_reach_no_player(table, opening):
    hiding = await table.tap("gm", await card_of(table, "Ogre King/Head"), "🙈 Hide")
    assert hiding.notice is None
    for name in "ABC":
        await table.tap("gm", await card_of(table, f"Goblin {name}"), "Hide the name")
    shown = await everything_a_player_can_get(table, await table.type("@alice /combat status"))
    assert "Stranger" in shown
    assert [word for word in ("Ogre", "Goblin", "#8", "#9", "#10") if word in shown] == []


async def test_a_hidden_foes_turn_is_played_from_the_panel(table, opening):
    call = await table.type("/gm set target:Ogre King hidden:true\n@alice /done\n@bob /done")
    assert labels(call) == ["⚙️ GM", "↩️ Take back"] and "12" not in call.text
    panel = await table.tap("gm", call, "⚙️ GM")
    moved = await table.tap("gm", await table.tap("gm", panel, "Move"), "👣 Mia")
    assert (moved.private, moved.notice) == (True, None) and "**Ogre King** moves" in moved.text
    blow = await table.tap("gm", moved, "⚔️ Mia")
    assert not blow.private and "appears" in blow.text


async def test_a_foes_buttons_are_the_same_whatever_its_spells_and_mp(table, opening):
    calls = []
    for figures in ("", 'figures:mp=9 spells=[{name="Hex",mp=3,power=10}]'):
        await table.play(f"/combat end\n/combat start\n/gm add name:Imp hp:9 initiative:9 {figures}")
        calls.append([(one.label, one.options) for one in buttons(await table.type("/combat begin"))])
    assert calls[0] == calls[1]


async def test_a_gms_typed_action_is_private_for_a_disguised_actor_and_not_for_a_disguised_bystander(table, opening):
    call = await table.type("/gm set target:Goblin C alias:Shadow\n@alice /done\n@bob /done")
    assert not (await table.tap("gm", call, "⚔️ Aldo")).private
    assert not (await table.type("/gm undo\n/attack target:Aldo")).private
    typed = await table.type("/gm undo\n/gm set target:Ogre King alias:Giant\n/attack target:Aldo")
    assert typed.private and "Aldo" in typed.notice.text
