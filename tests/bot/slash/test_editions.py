"""What Ransen does in any game, in Sword World 2.5 and 2.0 through the real Discord client."""

import asyncio

import pytest

from tests.support.discord.simulated import labels
from tests.support.paths import FIXTURES
from tests.support.random_fights import SeededDice

FORD = ("ford.toml", (FIXTURES / "ford.toml").read_bytes())
NAMES = {"sw2a": "Sword World 2A", "sw25": "Sword World 2.5", "sw20": "Sword World 2.0"}
in_both = pytest.mark.parametrize("ruleset", ["sw25", "sw20"])


def latest(server):
    """The last public message with buttons that is not the board."""
    return next(one for one in reversed(server.public()) if labels(one) and not one.content.startswith("###"))


async def press(user, message, start):
    return (await user.click(message, label=next(one for one in labels(message) if one.startswith(start)))).response


async def begun(server, ruleset, **kais):
    """The GM, Kai's player, Mia's player, and the call to the party."""
    gm, ann, bob = map(server.member, ("gm", "ann", "bob"))
    await server.give(gm, "combat start", file=FORD, ruleset=ruleset)
    if kais:
        await server.give(gm, "gm set", target="Kai", **kais)
    await server.give(ann, "combat join", name="Kai")
    await server.give(bob, "combat join", name="Mia")
    proposal = await server.give(gm, "combat begin", first="party")
    return gm, ann, bob, await press(gm, proposal, "Begin like this")


@in_both
async def test_a_servers_default_game_takes_three_inputs_from_the_start_to_the_first_attack(server, ruleset):
    gm = server.member("gm", manage_guild=True)
    await server.give(gm, "server setting", name="ruleset", value=ruleset)
    await server.give(gm, "combat start", file=FORD)
    assert NAMES[ruleset] in latest(server).content
    server.dice.faces.extend([1, 2, 6, 5, 1, 2, 5, 5, 3, 4])
    call = await press(gm, await press(gm, latest(server), "Begin"), "Begin like this")
    await press(gm, call, "Kai")
    assert "**Kai** attacks **Goblin A**" in latest(server).content and "**8** damage" in latest(server).content


async def test_set_up_switches_to_each_edition_in_one_tap(server):
    gm = server.member("gm")
    await server.give(gm, "combat start", file=FORD)
    for ruleset in ("sw25", "sw20", "sw2a"):
        await press(gm, latest(server), f"Switch to {NAMES[ruleset].split()[-1]}")
        assert f"now **{NAMES[ruleset]}**" in latest(server).content


@pytest.mark.parametrize("ruleset", NAMES)
async def test_the_demo_of_each_edition_plays_itself_to_an_end(server, ruleset):
    server.dice._real, gm = SeededDice(1), server.member("gm")
    await server.give(gm, "demo", ruleset=ruleset)
    assert any(NAMES[ruleset] in message.content for message in server.public())
    if "Begin like this" in labels(await server.give(gm, "combat begin")):
        await press(gm, latest(server), "Begin like this")
    for _ in range(100):
        if "End the combat" in labels(latest(server)):
            return
        await server.give(gm, "gm auto")
    pytest.fail("nobody won")


@in_both
async def test_two_who_press_at_once_both_land_and_undo_takes_back_one(discord, tmp_path, ruleset):
    """Against the real process, since simcord takes one interaction at a time."""
    async with discord.bot(tmp_path):
        await discord.slash("combat start", {"file": FORD, "ruleset": ruleset})
        await discord.until(
            lambda: any("Kai" in text for text in discord.said("POST", "/") + discord.said("PATCH", "/"))
        )
        players = {"Kai": 2, "Mia": 3}
        for name, user in players.items():
            await discord.slash("combat join", {"name": name}, user=user)
        await discord.slash("combat begin", {"first": "party"})
        call = (await discord.slash("answer", {"choice": "yes"})).data
        own = {one["label"][:4]: one["custom_id"] for row in call["components"] for one in row["components"]}
        presses = [discord.click(call, own[f"{name}:"], user=user) for name, user in players.items()]
        answers = await asyncio.gather(*map(discord.send, presses))
        assert [answer.private for answer in answers] == [False, False]
        assert sum("in any order: **Lin**" in answer.text for answer in answers) == 1
        await discord.slash("gm undo")
        again = [discord.slash("done", user=user) for user in players.values()]
        assert sorted(answer.private for answer in await asyncio.gather(*again)) == [False, True]


@in_both
async def test_the_board_the_map_the_odds_and_the_replay_go_by_areas(server, ruleset):
    gm, ann, *_ = await begun(server, ruleset)
    assert "**front** (melee): Kai, Goblin A·B" in (await server.give(ann, "combat status")).content
    # Accuracy 6 beats a fixed 11 on 6 or more: 26 in 36.
    assert "72" in (await server.give(gm, "odds", actor="Kai", target="Goblin A")).content
    assert [file.filename for file in (await server.give(ann, "combat map")).attachments] == ["map.png"]
    await server.give(ann, "attack", 5, 5, 3, 4, target="Goblin A")
    log, replay = (await server.give(ann, "combat log")).attachments
    assert b"Goblin A" in await log.read() and b"front (melee)" in await replay.read()


@in_both
async def test_the_forecast_finds_shards_that_one_tap_gives(server, ruleset):
    gm = server.member("gm")
    await server.give(gm, "combat start", ruleset=ruleset)
    figures = {"initiative": 9, "accuracy": 4, "damage": "2d+9", "evasion": 2}
    await server.give(gm, "gm add", name="Knight", side="party", hp=45, **figures | {"accuracy": 9})
    await server.give(gm, "gm add", name="Orc", hp=9, **figures)
    shown = await server.give(gm, "gm forecast", risk=50)
    assert shown.ephemeral and "% ±" in shown.content and shown.attachments[0].filename == "forecast.png"
    given = (await gm.click(shown, label=labels(shown)[0])).response.content
    assert "sword shards" in given and ("both resistances" in given) == (ruleset == "sw25")


@in_both
async def test_an_item_after_the_dice_is_a_button_for_its_roller_while_play_goes_on(server, ruleset):
    _, ann, bob, _ = await begun(server, ruleset, figures="items.Ring.boost=2")
    miss = await server.give(ann, "attack", 1, 3, target="Goblin A")
    offer = "💍 Ring, Kai: accuracy 10→12"
    assert offer in labels(miss) and "in any order: **Lin, Mia**" in miss.content
    assert (await press(bob, miss, offer)).ephemeral
    server.dice.faces.extend([3, 4])
    hit = await press(ann, miss, offer)
    assert "uses Ring: +2 (0 left)" in hit.content and "**8** damage" in hit.content and offer not in labels(hit)
    assert (await press(ann, miss, offer)).ephemeral


@in_both
async def test_a_player_flees_from_the_move_menu_once_nobody_is_engaged(server, ruleset):
    gm, _, bob, call = await begun(server, ruleset)
    assert not any("Flee" in label for label in labels(await press(bob, call, "More")))
    await server.give(gm, "gm place", target="Kai", to="party_rear")
    menu = await press(bob, latest(server), "Move")
    await bob.click(menu, label=next(label for label in labels(menu) if "Flee" in label))
    assert "fled" in latest(server).content and "in any order: **Kai, Lin**" in latest(server).content


@in_both
async def test_the_party_sells_a_shard_by_button_and_a_record_says_what_the_experience_buys(server, ruleset):
    gm, ann, *_ = await begun(server, ruleset)
    await server.give(gm, "gm shards", target="Imp", hp=2)
    await server.give(gm, "gm damage", target="Goblin,Imp", amount="99")
    await server.give(gm, "combat end")
    rewards = await server.give(gm, "party finish", 3, 5, *[1] * 6)
    assert "8 reputation" in rewards.content
    assert (await press(ann, rewards, "🪙")).ephemeral
    await press(gm, rewards, "🪙")
    rewards = server.public()[-1]
    record = (await press(ann, rewards, "📋")).content
    assert "66 G" in record and "3 reputation" in record
    assert "Next levels: Fighter 5 (2,000, with a feat)" in record
    assert "Enough for any one of: Scout 3 (1,000)" in (await server.give(ann, "party status")).content
    await press(gm, rewards, "🎖️")
    assert "8 reputation" in server.public()[-1].content
