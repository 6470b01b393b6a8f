import gc

import discord as library
import pytest
from discord.http import Ratelimit, Route

from bot.slash import couriers
from bot.slash.couriers import Couriers
from tests.support.discord.fake_discord import TOKEN


@pytest.fixture
async def relay(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", discord.settings["DISCORD_API_URL"])
    monkeypatch.setattr(couriers, "CHANNELS_EACH", 2)
    async with library.Client(
        intents=library.Intents(guilds=True), allowed_mentions=library.AllowedMentions.none()
    ) as bot:
        await bot.login(TOKEN)
        relay = Couriers(bot)
        relay.token = TOKEN
        yield relay
        await relay.close()
        assert not bot.is_closed()


async def post(relay, number):
    async with relay.channel(number) as channel:
        await channel.send("@everyone")


def logins(discord):
    return sum(request.path == "/users/@me" for request in discord.requests)


async def test_a_new_client_takes_over_after_so_many_channels_and_pings_nobody(relay, discord):
    for number in (1, 2, 1, 2):
        await post(relay, number)
    assert logins(discord) == 1
    for number in (3, 4, 5):
        await post(relay, number)
    assert logins(discord) == 3
    posts = [request.body for request in discord.requests if request.method == "POST"]
    assert [body["allowed_mentions"] for body in posts] == [{"parse": []}] * 7


async def test_a_client_is_closed_only_once_its_last_board_is_drawn(relay, discord):
    for number in (1, 2):
        await post(relay, number)
    async with relay.channel(3) as slow:
        for number in (4, 5):
            await post(relay, number)
        await slow.send("late")
    assert discord.said("POST", "/channels/3/") == ["late"]
    with pytest.raises(RuntimeError, match="Session is closed"):
        await slow.send("too late")


async def test_a_closed_clients_buckets_are_freed(relay):
    def buckets():
        gc.collect()
        return sum(isinstance(one, Ratelimit) for one in gc.get_objects())

    for number in range(4):
        await post(relay, number)
    before = buckets()
    for number in range(4, 14):
        await post(relay, number)
    assert buckets() == before > 0


async def test_a_failed_login_is_tried_again_at_the_next_board(relay, discord):
    for number in (1, 2):
        await post(relay, number)
    discord.fail("GET", "/users/@me", 400)
    with pytest.raises(library.HTTPException):
        await post(relay, 3)
    await post(relay, 3)
    assert len(discord.said("POST", "/channels/3/")) == 1


async def test_notices_go_through_couriers_as_boards_do(discord, tmp_path):
    async with discord.bot(tmp_path, COMMANDS_A_MINUTE="0"):
        for number in range(couriers.CHANNELS_EACH + 1):
            await discord.slash("roll", {"dice": "S2d6"}, channel=1000 + number, locale="ja")
        await discord.until(lambda: len(discord.said("POST", "/channels/")) > couriers.CHANNELS_EACH)
    assert logins(discord) == 2
