"""The page for a new GM can be followed to its end through the real client, with the buttons that it names."""

import re

from tests.manual.finding import FENCED
from tests.support.discord.japanese_table import JapaneseTable
from tests.support.discord.simulated import Server, labels
from tests.support.paths import ROOT

PAGE = (ROOT / "docs/ja/first-fight.md").read_text("utf-8")
SHEET = {
    "name": "ルチア",
    "classes": "ソーサラー１、ファイター２",
    "abilities": "12 13 15 12 19 20",
    "weapons": "杖 威力11、短剣 威力5",
    "figures": "防護点3 種族：エルフ アイテム：救命草×3、魔晶石（5点）×2",
}
GOBLIN = {"name": "ゴブリン", "hp": 1, "initiative": 11, "accuracy": 0, "damage": "1d", "figures": "精神抵抗0"}


async def test_from_an_empty_channel_to_the_party(tmp_path):
    async with Server(tmp_path, locale="ja") as server:
        table, offered = JapaneseTable(server, "sw25"), set()

        async def press(user, *path, on=None):
            offered.update(path)
            return await table.press(user, *path, on=on)

        gm, ann = table.gm, table.ann
        await table.type(gm, "combat start", ruleset="sw25")
        ways = (await press(ann, "シートで参加")).response
        saved = await ann.submit_modal(await press(ann, "シートを作る", on=ways), SHEET)
        await press(ann, "戦闘に参加", on=saved.response)
        await table.type(gm, "gm add", **GOBLIN)
        await table.type(gm, "gm add", count=2, **GOBLIN)
        offered.update(labels(ways), labels((await press(gm, "⚙️ GM")).response))
        (spells,) = (text for kind, text in FENCED.findall(PAGE) if kind == "text")
        await gm.submit_modal(await gm.slash(server.channel, "library add"), {"text": spells})

        await press(gm, "戦闘開始", "この配置で開始")
        # The goblin that came alone takes orders with its later copies.
        assert (await press(gm, "⚔️ ルチア")).response.content.count("を攻撃") == 3
        await press(ann, "✨ 魔弾 → ゴブリン A")
        await press(gm, "📋 状況", "⚙️ GM")
        await table.type(gm, "gm damage", target="ゴブリンB、ゴブリンC", amount="9")
        party = (await press(gm, "戦闘を終了", "🧭 パーティ")).response

        assert "救命草×3" in party.content
        assert "🏁 冒険を精算" in labels(party)
        assert set(re.findall(r"\*\*(.+?)\*\*", PAGE)) <= offered
