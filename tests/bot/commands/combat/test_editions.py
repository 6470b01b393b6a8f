"""Choosing Sword World 2.5 or 2.0, and a side's shared message."""

import asyncio

import pytest

from bot.forecasts import forecaster
from tests.support.driver import labels, public

START = "/combat start file:ford.toml"
SEATED = f"{START} ruleset:sw25\n@alice /combat join name:Kai\n@bob /combat join name:Mia"
BEGUN = f"{SEATED}\n/combat begin first:party\n/answer choice:yes"


def button(reply, start):
    return next(one for one in reply.buttons if one.label.startswith(start))


async def test_three_inputs_lead_from_the_start_to_the_first_attack(table):
    set_up = await table.type(f"{START} ruleset:sw25")
    proposal = await table.tap("gm", set_up, "Begin", 1, 2, 6, 5, 1, 2)
    call = await table.tap("gm", proposal, "Begin like this")
    assert (await table.press("gm", button(call, "Kai"), 5, 5, 3, 4)).ok
    assert await table.hp("Goblin A") == 24


async def test_two_who_press_at_once_both_land_and_nobody_presses_for_another(table):
    call = await table.type(BEGUN)
    assert set(call.pings) == {"alice", "bob", "gm"}
    assert not (await table.press("bob", button(call, "Kai"))).ok
    replies = await asyncio.gather(table.press("alice", button(call, "Kai")), table.press("bob", button(call, "Mia")))
    assert [reply.ok for reply in replies] == [True, True]
    assert (await table.state())["acting"] == ["Lin"]
    assert not (await table.press("alice", button(call, "Kai"))).ok


async def test_a_press_at_a_foe_who_has_just_fallen_does_not_spend_the_turn(table):
    call = await table.type(BEGUN)
    await table.play("/gm damage target:Goblin A amount:30")
    assert not (await table.press("alice", button(call, "Kai"))).ok
    assert "Kai" in (await table.state())["acting"]


async def test_the_menu_still_offers_minor_actions_after_the_main_one(table):
    await table.play(BEGUN)
    call = await table.type("@alice /attack target:Goblin A")
    assert (await table.tap("alice", await table.tap("alice", call, "➕ Kai: Skill"), "Focus")).ok
    assert (await table.state())["combatants"]["Kai"]["effects"] == {"Focus": 1}


async def test_players_change_their_own_places_and_only_the_gm_accepts(table):
    proposal = await table.type(f"{SEATED}\n/combat begin first:party")
    assert proposal.pings == ["gm"]
    assert not (await table.tap("alice", proposal, "Mia → front")).ok
    assert not (await table.tap("alice", proposal, "Begin like this")).ok
    assert "Kai → front" in labels(await table.tap("alice", proposal, "Kai → party rear"))
    await table.tap("gm", proposal, "Begin like this")
    assert (await table.state())["combatants"]["Kai"]["at"] == "party_rear"


async def test_the_gm_switches_an_unconfirmed_rule_off_from_a_players_appeal(table):
    await table.play(BEGUN)
    await table.send("@bob /move to:front")
    appeal = await table.tap("bob", table.reply, "Ask the GM")
    assert "not been checked against the book" in appeal.text
    assert not (await table.tap("bob", appeal, "Switch this rule off")).ok
    await table.tap("gm", appeal, "Switch this rule off")
    assert (await table.state())["combatants"]["Mia"]["at"] == "front"
    await table.send("/attack actor:Lin target:Imp")
    assert labels(table.reply) == ["Allow"]


async def test_set_up_switches_edition_in_one_tap_and_gives_the_classes_back(table):
    set_up = await table.type(
        f"{START}\n/gm add name:Witch side:party figures:classes.sorcerer=2 classes.conjurer=3 hp=9"
    )
    await table.play("/gm damage target:Witch amount:2")
    assert (await table.state())["combatants"]["Witch"]["mp"] == 9
    assert not (await table.tap("alice", set_up, "Switch to 2.5")).ok
    switched = await table.tap("gm", set_up, "Switch to 2.5")
    combat = await table.state()
    witch = combat["combatants"]["Witch"]
    assert (combat["ruleset"], witch["at"], witch["hp"], witch["mp"]) == ("sw25", "party_rear", 7, 15)
    await table.tap("gm", switched, "Switch to 2A")
    assert (await table.state())["combatants"]["Kai"]["at"] == [-5, 0]
    await table.play("/combat begin")
    assert not (await table.tap("gm", switched, "Switch to 2.0")).ok


async def test_the_party_and_a_saved_encounter_go_on_in_another_edition(table):
    await table.play(f"{START}\n/encounter save name:Ford\n/gm damage target:Kai amount:5\n/combat end")
    combat = (await table.play("/combat start ruleset:sw20 party:true"))["combat"]
    assert (combat["ruleset"], combat["combatants"]["Kai"]["hp"]) == ("sw20", 19)
    await table.play("/combat end\n/party start ruleset:sw25\n/party status")
    await table.play("/combat start ruleset:sw25 encounter:Ford")
    assert (await table.play("/combat begin first:party"))["combat"]["question"]["kind"] == "placement"


async def test_the_default_game_gives_way_to_a_file_and_to_the_option(table):
    async def started(options):
        return (await table.play(f"/combat start {options}\n/combat end"))["combat"]["ruleset"]

    assert await started("") == "sw2a"
    await table.play("/gm setting name:ruleset value:sw25")
    asked = ("", "file:ford.toml", "file:bridge.toml", "file:zones-duel.toml", "file:ambush.toml ruleset:sw20")
    assert [await started(options) for options in asked] == ["sw25", "sw25", "zones", "zones", "sw20"]
    assert await started("file:ambush.toml") == "sw2a"


@pytest.mark.parametrize("ruleset", ["sw2a", "sw25", "sw20", "zones"])
async def test_each_game_has_a_demo_that_plays_to_an_end(table, ruleset):
    combat = (await table.play(f"/demo ruleset:{ruleset}\n/combat begin"))["combat"]
    assert combat["ruleset"] == ruleset
    await table.play("/answer choice:yes" if combat["question"] else "")
    for _ in range(200):
        if "left standing" in public(await table.type("/gm auto")) or "End the combat" in labels(table.reply):
            return
    pytest.fail("nobody won")


async def test_the_board_shows_sides_and_areas(table):
    board = (await table.type(f"{BEGUN}\n/combat status")).text
    assert board.index("**Party** (first)") < board.index("Mia") < board.index("**Foes** (second)")
    assert "⚔️ **front** (melee): Kai, Goblin A·B" in board
    assert "📍 **foe rear**: Imp" in board


async def test_beginning_again_accepts_the_placement_or_names_another_first_side(table):
    await table.play(f"{START} ruleset:sw25\n/combat begin first:party")
    assert (await table.play("/combat begin first:foes"))["combat"]["question"]["kind"] == "placement"
    combat = (await table.play("/combat begin"))["combat"]
    assert (combat["round"], combat["question"], combat["acting"]) == (1, None, ["Goblin A", "Goblin B", "Imp"])


async def test_a_hidden_foe_changes_neither_the_initiative_nor_the_proposal(table):
    opening = "!dice 1 2 4 3 1 2\n/combat begin"
    alone = public(await table.type(f"{START} ruleset:sw25\n{opening}"))
    lurker = "/gm add name:Lurker hp:9 initiative:30 figures:hidden=true at=front reputation=5"
    assert public(await table.type(f"/gm undo\n{lurker}\n{opening}")) == alone


async def test_a_human_turns_over_the_initiative_roll(table):
    await table.play(f"{START} ruleset:sw25\n/gm set target:Lin figures:race=人間\n!dice 1 2 1 2 1 2\n/combat begin")
    combat = (await table.play("/fate actor:Lin\n/answer choice:yes"))["combat"]
    assert combat["acting"] == ["Kai", "Lin", "Mia"]


async def test_the_replay_draws_the_areas(table):
    await table.play("/demo ruleset:sw25")
    await table.play("/combat begin first:party\n/answer choice:yes\n/gm auto")
    assert any("front (melee)" in file.data.decode() for file in (await table.type("/combat log")).files)


async def test_the_forecast_searches_for_shards_that_give_hp(table, monkeypatch):
    monkeypatch.setattr(forecaster, "FIGHTS", 5)
    monkeypatch.setattr(forecaster, "TRIAL_FIGHTS", 5)
    await table.play("/demo ruleset:sw25\n/gm remove target:Wolf")
    fight = (await table.session.referee.look(table.session.call("gm"))).fight
    job = forecaster.Job(
        fight.game, fight.state, {}, fight.library, seed=1, seconds=600, risk=0.6, bearer=fight.everyone[-1].id
    )
    report = forecaster.Forecaster(job, lambda played: None).report()
    assert list(report.shards) == ["hp"]
    assert report.tally.share("won") + report.tally.share("lost") == 1


async def test_a_player_prepares_by_button(table):
    await table.play("/library add text:練技 ≫△【Eye】MP1 3ラウンド 命中+1")
    await table.play(f"{START} ruleset:sw25\n/gm set target:Kai figures:specials=Eye")
    set_up = await table.type("@alice /combat join name:Kai")
    assert "preparation" in set_up.text
    await table.tap("alice", await table.tap("alice", set_up, "Skill"), "Eye")
    assert (await table.state())["combatants"]["Kai"]["effects"] == {"Eye": 3}
