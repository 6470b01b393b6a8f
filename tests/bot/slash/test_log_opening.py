"""The log and the replay open with the summary, and call people by name."""

import re

import pytest

from rules.games import GAMES
from tests.support.discord.simulated import Server, labels


async def files_of(reply):
    return [(await one.read()).decode() for one in reply.attachments]


@pytest.mark.parametrize("ruleset", GAMES)
async def test_they_open_with_the_summary_and_hold_no_user_id(tmp_path, ruleset):
    async with Server(tmp_path, locale="ja") as server:
        gm, ann = server.member("もみじ"), server.member("すみれ")
        set_up = await server.give(gm, "demo", ruleset=ruleset)
        await ann.click(set_up, label=labels(set_up)[0])
        await server.give(gm, "combat end")
        log, replay = await files_of(await server.give(ann, "combat log"))
        for text in (log, replay):
            assert text.index("戦闘結果") < text.index("もみじ が戦闘の準備を始めました") < text.index("すみれ が")
            assert not re.search(f"{gm.id}|{ann.id}", text)


async def test_someone_whom_discord_cannot_find_is_a_participant(tmp_path):
    async with Server(tmp_path, locale="ja") as server:
        gm, ann = server.member("もみじ"), server.member("すみれ")
        await server.give(gm, "demo")
        server.fail("GET", f"/guilds/{server.guild.id}/members/{gm.id}", 404, 10007)
        assert "参加者 が戦闘の準備を始めました" in (await files_of(await server.give(ann, "combat log")))[0]
