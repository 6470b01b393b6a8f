"""A GM and two players at a small fight in any game, in Japanese, through the real client."""

from itertools import cycle
from types import SimpleNamespace

from tests.support.discord.simulated import controls, labels

SWORD_WORLD = """
[[party]]
name = "リン"
classes = { fighter = 3, scout = 6 }
abilities = { dex = 12, agi = 18, str = 12, vit = 12, int = 12, mnd = 12 }
weapons = [{ name = "長剣", category = "sword", power = 20 }]
items = [{ name = "傷薬", count = 3, heal = 10 }, { name = "気付け薬" }]
specials = ["アイテム【気付け薬】接触 解除:気絶"]

[[party]]
name = "セラ"
classes = { priest = 3 }
abilities = { dex = 12, agi = 12, str = 12, vit = 12, int = 12, mnd = 18 }
initiative = 5
specials = ["アウェイクン", "神聖魔法【光の矢】MP2 1体 1(10m) 半減 威力10"]

[[foes]]
name = "狼"
initiative = 2
hp = 30
accuracy = 1
damage = "2d"
evasion = 0
defence = 0
fortitude = 1
willpower = 1
reputation = 30
"""
ZONES = """
[[party]]
name = "リン"
at = "front_line"
abilities = { str = 12, dex = 14, speed = 30, vit = 11, int = 10 }
hp = 22
weapons = [{ name = "長剣", damage = "2d6" }]

[[party]]
name = "セラ"
abilities = { str = 8, dex = 10, speed = 20, vit = 9, int = 14 }
hp = 16

[[foes]]
name = "狼"
at = "front_line"
initiative = 2
hp = 30
accuracy = 9
damage = "1d6"
evasion = 3
abilities = { vit = 3 }
"""


class JapaneseTable:
    """リン acts first, then セラ, then the wolf. Every die shows 3 or 4 in turn."""

    def __init__(self, server, game):
        faces = cycle((3, 4))
        server.dice._real = SimpleNamespace(roll=lambda count, sides: tuple(next(faces) for _ in range(count)))
        self.server, self.game = server, game
        self.gm, self.ann, self.bob = map(server.member, ("主", "甲", "乙"))

    @property
    def latest(self):
        """The latest public message with buttons, the live board aside."""
        return next(one for one in reversed(self.server.public()) if controls(one) and not one.pinned)

    @property
    def pinged(self):
        """Whom the latest public call has pinged."""
        bodies = (one.json.get("data") or one.json for one in self.server.requests if isinstance(one.json, dict))
        sent = [body for body in bodies if body.get("content") == self.latest.content][-1]
        return [
            user for user in (self.gm, self.ann, self.bob) if user.id in map(int, sent["allowed_mentions"]["users"])
        ]

    async def type(self, user, command, **options):
        return await self.server.give(user, command, **options)

    async def press(self, user, *path, on=None):
        """Presses each label in turn, beginning on the latest call. Returns the last result."""
        message = on or self.latest
        for label in path:
            assert label in labels(message), (message.content, labels(message))
            result = await user.click(message, label=label)
            message = result.response
        return result

    async def tap(self, user, *path, on=None):
        return (await self.press(user, *path, on=on)).response

    async def set_up(self):
        encounter = ZONES if self.game == "zones" else SWORD_WORLD
        await self.type(self.gm, "combat start", ruleset=self.game, file=("a.toml", encounter.encode()))

    async def begin(self):
        await self.tap(self.gm, "戦闘開始")
        if "初期配置" in self.latest.content:
            await self.tap(self.gm, labels(self.latest)[0])

    async def fight(self):
        await self.set_up()
        await self.tap(self.ann, "🙋 リン")
        await self.tap(self.bob, "🙋 セラ")
        await self.begin()

    async def attack(self, user, name="リン"):
        return await self.tap(user, "⚔️ 狼" if "⚔️ 狼" in labels(self.latest) else f"{name}: ⚔️ 狼")

    async def panel(self):
        return await self.tap(self.gm, "📋 状況", "⚙️ GM")
