"""Four imported characters get their abilities from one paste, and fight a pasted boss by buttons alone."""

import re
from itertools import cycle
from types import SimpleNamespace

from bot.store.tables import Tables
from tests.support.discord.simulated import labels
from tests.support.paths import FIXTURES

FOLDER = FIXTURES / "library"
PASTE = (FOLDER / "abilities.txt").read_text("utf-8")
SHEETS = {"ガルド": "fighter", "ミレイ": "priest", "ソラ": "sorcerer", "リュカ": "bard"}
HEAD, BODY = "沼の双頭竜/頭部", "沼の双頭竜/胴体"
# Each one's actions in order, the last again and again. An action is a menu, then the words on the buttons to press.
PLANS = {
    "ガルド": [
        ("技", "猛禽の目"),
        ("攻撃", "頭部"),
        ("技", "岩の肌"),
        ("攻撃", "渾身撃", "頭部"),
        ("攻撃", "頭部"),
    ],
    "ミレイ": [
        ("魔法", "祝福", "筋力", "ガルド"),
        ("魔法", "癒やしの手", "ガルド"),
        ("魔法", "毒消し", "ガルド"),
        ("魔法", "癒やしの手", "ガルド"),
        ("魔法", "癒やしの手", "ミレイ"),
        ("手番終了",),
    ],
    "ソラ": [("魔法", "火の矢", "頭部"), ("魔法", "鈍り", "胴体"), ("魔法", "魔弾", "頭部")],
    "リュカ": [
        ("技", "痺れ霧", "S …", "S →", "頭部"),
        ("技", "勇気の歌"),
        ("技", "会心の光", "ガルド"),
        ("技", "勇気の歌"),
        ("技", "旋風", "頭部"),
        ("手番終了",),
    ],
    HEAD: [
        ("技", "火の息", "ソラ"),
        ("攻撃", "頭部", "ガルド"),
        ("技", "火の息", "ミレイ"),
        ("魔法", "魔弾", "リュカ"),
        ("攻撃", "頭部", "ガルド"),
    ],
    BODY: [("攻撃", "ガルド")],
}


def _fit(label, words):
    """A button that leads on to more targets is better than one with another target."""
    return [word in label for word in words], label.endswith("…")


class BossFight:
    def __init__(self, server):
        # Every 2D shows 7.
        faces = cycle((3, 4))
        server.dice._real = SimpleNamespace(roll=lambda count, sides: tuple(next(faces) for _ in range(count)))
        self.server, self.gm = server, server.member("GM")
        self.players = {name: server.member(f"PL{number}") for number, name in enumerate(SHEETS, 1)}
        self.plans = {name: list(plan) for name, plan in PLANS.items()}
        # The text and labels of each menu as it was opened, since the next page replaces it.
        self.menus = []

    @property
    def call(self):
        """The latest public message that is not the board."""
        return next(one for one in reversed(self.server.public()) if labels(one) and one.content[:3] != "###")

    @property
    def story(self):
        return "\n".join(one.content for one in self.server.public())

    async def history(self):
        return await Tables(self.server.database, 0).history(str(self.server.channel.id), 1)

    async def _paste(self, opening, text):
        return (await self.gm.submit_modal(opening, {"text": text})).response

    async def set_up(self):
        """Returns the reply to the paste of abilities."""
        channel, gm = self.server.channel, self.gm
        for name, user in self.players.items():
            await user.slash(channel, "sheet import", file=("a.json", (FOLDER / f"{SHEETS[name]}.json").read_bytes()))
        said_back = await self._paste(await gm.slash(channel, "library add"), PASTE)
        form = (await gm.slash(channel, "sheet import")).response
        await self._paste(await gm.click(form, label="入力する"), (FOLDER / "boss.txt").read_text("utf-8"))
        await gm.slash(channel, "combat start")
        opening = self.call
        await gm.slash(channel, "gm add", sheet="沼の双頭竜")
        for user in self.players.values():
            await user.click(opening, label="シートで参加")
        await gm.click(self.call, label="戦闘開始")
        return said_back

    async def play(self):
        for _ in range(80):
            call = self.call
            if "戦闘を終了" in labels(call):
                await self.gm.click(call, label="戦闘を終了")
                return
            called = re.sub(r"[*\\]", "", call.content.rpartition("\n")[2])
            name = next((name for name in (*self.players, HEAD, BODY) if name in called), HEAD)
            plan = self.plans[name]
            await self._act(self.players.get(name, self.gm), call, *(plan.pop(0) if len(plan) > 1 else plan[0]))
        raise AssertionError(self.story)

    async def _act(self, user, call, menu, *words):
        """Opens the menu, then presses whichever button has the most of the words, until the action is done."""
        # A foe's menus are behind one button.
        page = call if menu in labels(call) else (await user.click(call, label="行動を選ぶ")).response
        if menu in labels(page):
            self.menus.append((page.content, labels(page)))
            page = (await user.click(page, label=menu)).response
        for _ in range(4):
            if self.call.id != call.id:
                return
            self.menus.append((page.content, labels(page)))
            best = max(labels(page), key=lambda label: _fit(label, words), default="")
            assert any(word in best for word in words), (self.story, page.content, labels(page), words)
            page = (await user.click(page, label=best)).response
        raise AssertionError((self.story, page.content, labels(page), words))
