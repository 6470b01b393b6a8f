"""A GM and three players who press what they are offered at random, in Japanese, and note every dead end."""

import random
from types import SimpleNamespace

from bot.calls import Call
from bot.commands import COMMANDS
from bot.text.catalogue import catalogue
from rules.games import family
from tests.support.discord.dead_ends import Rehearsal, foreign_words, texts_in
from tests.support.discord.simulated import BOARD_REST, controls
from tests.support.paths import FIXTURES

SAY = catalogue("ja")
# What people type into each field of a form, mistakes and all.
TYPED = {
    "name": ["狼", "鼠", "加護"],
    "hp": ["8", "１２", "たくさん"],
    "initiative": ["9", "11"],
    "count": ["2", "二"],
    "alias": ["黒い影"],
    "figures": [
        *("命中力=3(10)", "回避=2 防護点=1", "ダメージ=2d+1", "再生=3", "命中=高い", "命中 3", "鎧=紙", "隠す=たぶん"),
        *("武器.長剣.カテゴリ=鍬", "武器.長剣.威力=999", "アイテム.傷薬.数=3", "状態異常=風邪"),
        *("能力値=強い", "位置=空", "武器.長剣.刃=いいえ", "別名=影"),
    ],
    "modifier": ["命中=1", "-2", "運=2"],
    "text": ["叫ぶ", "MP2 1体 30m 半減 威力10", "鼠\nHP：5 先制値：8"],
    "search": ["の", "矢", "ない名前"],
    "choice": ["3", "4(11)", "2d+1", "さあ"],
    "classes": ["戦士3", "勇者3", "強い"],
    "abilities": ["12 12 12 12 12 12", "12 12"],
    "weapons": ["小剣 威力8", "小剣", "小剣 カテゴリ=鍬", "小剣 切れ味=3"],
    **dict.fromkeys(("spells", "items", "skills", "specials", "parts"), ("秘薬", "火球 威力10", "角 長さ=3")),
    "growth": ["筋力", "運"],
    "target": ["リン", "誰か"],
}  # fmt: skip
NUMBERS = ["1", "3", "すこし"]
# Left to themselves, these would keep any fight from getting far.
RARE = ("combat end", "combat leave", "gm remove", "gm undo", "switch_game", "party finish", "combat start")
SLOW = ("combat log", "party log", "combat map")
SUGGESTING = [(one, option) for one in COMMANDS.values() for option in one.options.values() if option.suggest]
# A rule's topics and the help's are the manual's own words.
AT_THE_TABLE = [(one, option) for one, option in SUGGESTING if one.listed and one.name not in ("rule", "help")]


class RandomTable:
    def __init__(self, server, game, seed):
        self.chance, dice = random.Random(f"{game} {seed}"), random.Random(seed)
        server.dice._real = SimpleNamespace(roll=lambda n, sides: tuple(dice.randint(1, sides) for _ in range(n)))
        self.server, self.game = server, game
        self.gm, *self.players = map(server.member, ("主", "甲", "乙", "丙"))
        self.users = {str(user.id): user for user in (self.gm, *self.players)}
        self.newcomer = str(server.member("丁").id)
        self.referee = server.env.bot.referee
        # Each kind of fault once, with its first instance.
        self.faults = {}
        self.accepted, self.called = set(), []
        self._replies, self._checked = [], len(server.requests)
        handle = self.referee.handle

        async def watched(command, call, options):
            reply = await handle(command, call, options)
            self._replies.append((command, call, reply))
            return reply

        self.referee.handle = watched

    async def fight(self):
        return (await self.referee.look(Call(table=str(self.server.channel.id), user="", language="ja"))).last_fight

    async def play(self, turns):
        """Set-up, a fight of up to so many turns, the time after it, and the start of the next."""
        await self._set_up()
        await self._wander(turns // 8, until_ended=True)
        if (await self.fight()).state.ended:
            await self._type(self.gm, "gm undo")
        if not (await self.fight()).state.round:
            await self._type(self.gm, "combat begin")
        await self._wander(turns, until_ended=True)
        if not (fight := await self.fight()).state.ended:
            for foe in [who for who in fight.everyone if who.side == "foes" and not who.fallen]:
                await self._type(self.gm, "gm set", target=foe.name, hp=0)
            await self._wander(2, until_ended=True)
            await self._type(self.gm, "combat end")
        await self._wander(turns // 4)
        await self._type(self.gm, "party check", kind="知力")
        await self._wander(3)
        await self._type(self.gm, self.chance.choice(["party finish", "combat start"]))
        await self._wander(turns // 8)

    async def _set_up(self):
        gm, (first, second, third) = self.gm, self.players
        if family(self.game) == "zones":
            encounter = "zones.toml"
            await self._type(third, "sheet new", ruleset=self.game, name="ソラ", hp=12, abilities="9 9 9 9 9")
        else:
            encounter, own = "swordworld.toml", self.chance.choice(["sorcerer.json", "bard.json", "fighter.json"])
            await self._type(gm, "library add", text=(FIXTURES / "library/abilities.txt").read_text("utf-8"))
            await self._type(third, "sheet import", file=("a.json", (FIXTURES / "library" / own).read_bytes()))
        file = "a.toml", (FIXTURES / "random_play" / encounter).read_bytes()
        await self._type(gm, "combat start", ruleset=self.game, file=file)
        for user, label in ((first, "🙋 リン"), (second, "🙋 セラ"), (third, SAY("button-join"))):
            await self._note(await user.click(self._latest(), label=label))

    async def _wander(self, turns, *, until_ended=False):
        chance = self.chance
        for _ in range(turns):
            fight = await self.fight()
            if until_ended and fight.state.ended:
                return
            anyone, roll = chance.choice([*self.users.values()]), chance.random()
            if roll < 0.12:
                looks = ["combat status"] * 3 if until_ended else ["party status", "combat status"]
                await self._follow(anyone, await self._type(anyone, chance.choice([*looks, "sheet show"])))
            elif roll < 0.24:
                await self._follow(self.gm, await self._open_panel(fight))
            elif roll < 0.28 and fight.state.round:
                # Out of turn, as often as not, which leads to the GM.
                await self._follow(anyone, await self._type(anyone, "attack", target="小鬼A"))
            else:
                called = self.users.get(chance.choice(self.called)) if self.called and roll < 0.92 else None
                await self._follow(called or anyone, await self._press(called or anyone, self._latest()))
            await self._complete(chance.choice([anyone, self.gm]))
        await self.server.env.advance_time(BOARD_REST)
        await self._note(None)

    def _latest(self):
        """The latest public message with buttons, the live board aside."""
        shown = (one for one in reversed(self.server.public()) if controls(one) and not one.pinned)
        return next(shown)

    async def _open_panel(self, fight):
        in_combat = not (fight.state.ended or fight.state.between_fights)
        page = (await self._type(self.gm, "combat status" if in_combat else "party status")).response
        if any(one.get("label") == SAY("button-panel") for one in controls(page)):
            return await self._note(await self.gm.click(page, label=SAY("button-panel")))
        return None

    async def _type(self, user, command, **options):
        return await self._note(await user.slash(self.server.channel, command, **options))

    async def _press(self, user, message):
        """Presses one of its buttons, or picks from one of its lists."""
        offered = [(one, choice) for one in controls(message) for choice in one.get("options", [None])]
        tokens = [choice["value"] if choice else one["custom_id"] for one, choice in offered]
        weights = [1 if any(f'"{name}"' in token for name in (*RARE, *SLOW)) else 12 for token in tokens]
        ((control, choice),) = self.chance.choices(offered, weights)
        if choice:
            return await self._note(await user.select(message, [choice["value"]], custom_id=control["custom_id"]))
        return await self._note(await user.click(message, custom_id=control["custom_id"]))

    async def _follow(self, user, result):
        """Goes on through the private pages and the forms that follow."""
        for _ in range(6):
            if result and result.modal:
                result = await self._fill_in(user, result)
            elif result and result.response and result.response.ephemeral and controls(result.response):
                result = await self._press(user, result.response)

    async def _fill_in(self, user, opening):
        values = {}
        for field in (row["component"] for row in opening.modal["components"]):
            name, kept = field["custom_id"], field.get("value", "")
            # No test may name a sheet's host.
            if name != "url" and self.chance.random() < (0.2 if kept else 1 if field.get("required") else 0.5):
                values[name] = self.chance.choice(TYPED.get(name, NUMBERS))
            elif kept:
                values[name] = kept
        return await self._note(await user.submit_modal(opening, values))

    async def _complete(self, user):
        command, option = self.chance.choice(AT_THE_TABLE)
        await user.autocomplete(self.server.channel, command.name, option.name, "")
        await self._note(None, f"/{command.name} {option.name}")

    async def _note(self, result, doing=""):
        """Checks all that has been said since it was last called."""
        replies, self._replies = self._replies, []
        for command, call, reply in replies:
            doing = f"/{command.name}"
            await self._check_reply(command, call, reply)
        requests, self._checked = self.server.requests[self._checked :], len(self.server.requests)
        for text in texts_in([request.json for request in requests]):
            for line in text.splitlines():
                for word in foreign_words(line):
                    self.faults.setdefault(f"the word {word}", f"{doing}: {line}")
        return result

    async def _check_reply(self, command, call, reply):
        rehearsal = Rehearsal(self.server)
        if reply.ok:
            self.accepted.add(command.name)
        for message in filter(None, (reply, reply.notice)):
            is_private = message is reply and reply.private
            readers = [call.user] if is_private else [*self.users, self.newcomer]
            about = f"/{command.name}: {message.text[:80]!r}"
            for button in message.buttons:
                if not await _any(rehearsal.leads_somewhere(user, button) for user in readers):
                    why = await rehearsal.outcome(readers[0], button)
                    kind = button.options.get("kind", ""), getattr(why, "refusal", why).__class__.__name__
                    fault = f"{button.label} {button.options} gives {why!r:.200} after {about}"
                    self.faults.setdefault(f"the dead button {button.command} {kind}", fault)
            if message.pings:
                self.called = message.pings
            # Whoever's request has come to nothing is told so, whether or not it is their turn.
            told = message is reply and command.name in ("decline", "gm allow")
            for user in message.pings:
                if not (told or await _any(rehearsal.lets_act(user, button) for button in message.buttons)):
                    self.faults.setdefault(f"a call with nothing to press, after {command.name}", about)


async def _any(answers):
    for answer in answers:
        if await answer:
            return True
    return False
