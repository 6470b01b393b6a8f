"""People who press anything and type anything, and what must hold whatever they do."""

import random
import re
from types import SimpleNamespace

from bot.calls import Call, Upload
from bot.commands import COMMANDS
from bot.commands.gm.settings import SETTINGS
from bot.referee.declaration import Role, User
from bot.text.catalogue import catalogue
from tests.support.discord.simulated import BOARD_REST, controls
from tests.support.paths import FIXTURES

ODD_NAMES = ["**@everyone**", "<@1>", "<@&1>", "`a` ```b", "🐉🐉", "長" * 60, "#3", "a/b", "||x||", "-# [a](b)", "A"]
ODD_TEXT = [*ODD_NAMES, " ", ",", "、", "#99", "-", "=", "{x}", "\\", "1e999,nan", "²", "a=b=c", "9" * 40, "あ" * 6000]
NUMBERS = [-99_999, -1, 0, 1, 1, 2, 3, 5, 12, 30, 99_999, 2**53 - 1]
FIGURES = [
    "power=20 mp=1 range=30 radius=3",
    "check=12 range=20 damage=2d6",
    "hp=0",
    "hidden=true",
    "命中=5",
    "count=3",
]
PLAUSIBLE = {
    "dice": ["2d6+3>=10", "k20+5@9", "x100 k20", "S2d6 <@1>", "choice[@everyone,**]", "2d+{dex}", "2d6+"],
    "figures": FIGURES,
    "modifier": ["accuracy=2", "-2", "ダメージ=3", "evasion=-99999"],
    "damage": ["2d+4", "1d6", "0"],
    "expand": ["targets=2", "area=2", "範囲=-1", "range=99999"],
    "to": ["0,0", "back", "3,4", "99999,99999"],
    "at": ["5,0", "-3,1"],
    "entries": ["Sun;@everyone;<@1>", "2-6:a;7-12:b"],
    "alias": ["Shade", "-"],
    "text": ["I shout"],
    "topic": ["H39", "attack", "乱戦"],
    "value": sorted({choice for setting in SETTINGS.values() for choice in setting.choices}),
}
# A forecast takes seconds and has its own tests, and no test may name a sheet's host.
TYPED = [one for one in COMMANDS.values() if one.listed and one.name != "gm forecast"]
NEVER_GIVEN = {"url"}
# Left to themselves, these would keep any fight from getting far.
RARE = {"combat end", "gm remove", "gm transfer", "gm setting", "server setting", "server role", "sheet delete"}
FOR_THE_GM = ("gm ", "combat begin", "combat end", "combat field")
# Foes whose true names and HP appear nowhere else. The number stays in the 7000s through any ordinary fight.
CANARIES = {
    "Zqlurker": "hidden=true",
    "Zqmasked": "alias=Stranger",
    "Zqboth": "hidden=true alias=Shape",
}
CANARY_HP, CANARY_NUMBER = 7777, re.compile(r"(?<![\w.,#/-])7[67]\d\d(?![\w.,])|/7777")
LIVE_MENTION = re.compile(r"(?<!\\)(<@&?1>|@everyone)")


class Monkey:
    def __init__(self, server, encounter, seed, crowd=0):
        self.chance = chance = random.Random(seed)
        server.dice._real = SimpleNamespace(roll=lambda n, sides: tuple(chance.randint(1, sides) for _ in range(n)))
        self.server, self.encounter, self.crowd = server, encounter, crowd
        self.gm, *self.players, self.bystander = map(server.member, ("gm", "ann", "bob", "cy"))
        self.users = [self.gm, *self.players, self.bystander]
        self.role = server.guild.create_role("referees")
        self.referee = server.env.bot.referee
        self.private = {user.id: [] for user in self.users}
        self.answered, self.accepted, self.doing = [], set(), None
        self.secrets, self.insiders, self.hp_is_secret = set(CANARIES), {str(self.gm.id)}, True
        handle = self.referee.handle

        async def watched(command, call, options):
            before = await self.fight()
            reply = await handle(command, call, options)
            self.answered.append((command, call, options, reply, before, await self.fight()))
            return reply

        self.referee.handle = watched

    async def fight(self):
        return (await self.referee.look(Call(table=str(self.server.channel.id), user="", language="en"))).last_fight

    async def run(self, steps):
        for _ in range(steps):
            fight = await self.fight()
            if not fight or (fight.state.ended and self.chance.random() < 0.3):
                await self._set_up()
            sent = len(self.server.requests)
            await self.chance.choices([self._press, self._type, self._rest], [10, 10, 1])[0]()
            for answer in self.answered:
                self._check_answer(*answer)
            self.answered.clear()
            for request in self.server.requests[sent:]:
                self._check_request(request)

    async def _set_up(self):
        slash, channel = self.gm.slash, self.server.channel
        await slash(channel, "combat start", file=("a.toml", (FIXTURES / self.encounter).read_bytes()))
        figures = {"accuracy": 9, "damage": "2d6", "evasion": 3}
        for name, secrecy in CANARIES.items():
            initiative = self.chance.randint(1, 15)
            await slash(channel, "gm add", name=name, hp=CANARY_HP, initiative=initiative, figures=secrecy, **figures)
        await slash(channel, "gm add", name=self.chance.choice(ODD_NAMES), hp=9, initiative=11, count=2)
        for first in range(0, self.crowd, 20):
            name = f"{first}{self.chance.choice(ODD_NAMES)}"[:57]
            await slash(channel, "gm add", name=name, hp=9, initiative=11, count=min(20, self.crowd - first), **figures)
        party = [who for who in (await self.fight()).everyone if who.side == "party"]
        for player, who in zip(self.players, party, strict=False):
            await player.slash(channel, "combat join", name=who.name)
        if self.chance.random() < 0.8:
            await slash(channel, "combat begin")

    async def _rest(self):
        await self.server.env.advance_time(BOARD_REST)

    async def _someone(self):
        gm = (await self.fight()).state.gm
        return self.chance.choice([*self.users, *[user for user in self.users if str(user.id) == gm] * 3])

    async def _press(self):
        user, chance = await self._someone(), self.chance
        own = [one for one in self.private[user.id] if self.server.exists(one)]
        messages = sorted((one for one in self.server.public()[-30:] + own[-30:] if controls(one)), key=lambda m: m.id)
        if not messages:
            return
        message = chance.choice(messages if chance.random() < 0.25 else messages[-2:])
        for _ in range(4):
            control = chance.choice(controls(message))
            if '"combat end"' in control["custom_id"] and chance.random() < 0.8:
                return
            self.doing = user.name, control
            if "options" in control:
                chosen = [chance.choice(control["options"])["value"]]
                result = await user.select(message, chosen, custom_id=control["custom_id"])
            else:
                result = await user.click(message, custom_id=control["custom_id"])
            message = await self._follow(user, result)
            if not (message and message.ephemeral and controls(message)):
                return

    async def _type(self):
        user, chance = await self._someone(), self.chance
        command = chance.choices(TYPED, [1 if one.name in RARE else 5 for one in TYPED])[0]
        options, share = {}, chance.choice([0.15, 0.4, 0.7])
        for option in command.options.values():
            if option.name not in NEVER_GIVEN and (option.required or chance.random() < share):
                options[option.name] = await self._value(user, command, option, options)
        self.doing = user.name, command.name, options
        await self._follow(user, await user.slash(self.server.channel, command.name, **options))

    async def _value(self, user, command, option, so_far):
        chance = self.chance
        if option.kind is Upload:
            return "a.toml", chance.choice([(FIXTURES / self.encounter).read_bytes(), b"", b"\xff\x00", b"a\nb"])
        if option.kind in (User, Role):
            return chance.choice(self.users) if option.kind is User else self.role
        if option.kind in (int, bool) or option.choices:
            return chance.choice(option.choices or (NUMBERS if option.kind is int else [True, False]))
        suggested = []
        if option.suggest:
            typed = chance.choice(["", "", "", "a", "zq", chance.choice(ODD_TEXT)[:100]])
            self.doing = user.name, command.name, option.name, typed, so_far
            offered = await user.autocomplete(self.server.channel, command.name, option.name, typed, **so_far)
            assert len(offered) <= 25 and all(0 < len(one[key]) <= 100 for one in offered for key in ("name", "value"))
            if str(user.id) not in self.insiders:
                self._check_secrets(str(offered))
            # What the GM types into a label or a name is theirs to publish.
            names_someone = option.name in ("target", "actor")
            suggested = [one["value"] for one in offered if names_someone or "zq" not in one["value"].lower()]
        return self._text(option.name, suggested)

    def _text(self, option, suggested=()):
        plausible = [*suggested, *PLAUSIBLE.get(option, ())]
        return self.chance.choice(plausible if plausible and self.chance.random() < 0.8 else ODD_TEXT)

    async def _follow(self, user, result):
        assert result.acknowledged, self.doing
        if result.modal:
            fields = (row["component"] for row in result.modal["components"])
            filled = {one["custom_id"] for one in fields if one.get("required") or self.chance.random() < 0.5}
            values = {one: self._text(one, map(str, NUMBERS))[:4000] for one in sorted(filled - NEVER_GIVEN)}
            self.doing = self.doing, values
            return await self._follow(user, await user.submit_modal(result, values))
        self.private[user.id] += [one for one in (result.response, *result.followups) if one and one.ephemeral]
        return result.response

    def _check_answer(self, command, call, options, reply, before, after):
        about = command.name, options, reply.text
        assert reply.text != catalogue(call.language)("mistake-internal"), about
        if reply.ok:
            self.accepted.add(command.name)
        if after:
            self._note_what_was_given_away(after)
        for message in filter(None, (reply.notice, reply)):
            if message is not reply or not reply.private or call.user not in self.insiders:
                texts = [file.data.decode() for file in message.files if file.name.endswith((".md", ".toml", ".txt"))]
                self._check_secrets(" ".join([message.text, *texts, str(message.buttons), str(reply.form)]), about)
            people = {after.state.gm, *(who.player for who in after.everyone)} if after else set()
            assert set(message.pings) <= people, about
        if reply.changed and before and not before.state.ended and call.user != before.state.gm:
            self._check_rights(command, call, options, before, after)

    def _check_rights(self, command, call, options, before, after):
        about = command.name, options
        own = {who.id for who in before.everyone if who.player == call.user}
        assert own or command.name in ("combat join", "combat status"), about
        if command.name == "gm undo":
            assert all(after.get(was.id).deeds == was.deeds for was in before.everyone if was.id not in own), about
            return
        assert not command.name.startswith(FOR_THE_GM) or (command.name == "gm auto" and "always" in options), about
        assert after.state.gm == before.state.gm, about
        for was in before.everyone:
            now = after.by_id.get(was.id)
            if was.id not in own and now:
                assert (now.deeds, now.standing, now.automatic) == (was.deeds, was.standing, was.automatic), about
                assert now.player == was.player or (was.player, was.side) == (None, "party"), about

    def _note_what_was_given_away(self, fight):
        """By the GM, or by a foe that struck from hiding."""
        self.insiders.add(fight.state.gm)
        self.hp_is_secret &= fight.setting("foe_hp") == "rough"
        for who in fight.everyone:
            if who.name in CANARIES and who.player:
                self.insiders.add(who.player)
            if not (who.hidden or who.alias):
                self.secrets.discard(who.name)

    def _check_secrets(self, text, about=None):
        assert not [name for name in self.secrets if name in text], (about or self.doing, text)
        assert not (self.hp_is_secret and CANARY_NUMBER.search(text)), (about or self.doing, text)

    def _check_request(self, request):
        body = request.json if isinstance(request.json, dict) else {}
        body = body.get("data") or body
        if content := body.get("content"):
            allowed = body["allowed_mentions"]
            assert not allowed.get("parse") and not allowed.get("roles"), self.doing
            assert not LIVE_MENTION.search(re.sub("`[^`]*`", "", content)), (self.doing, content)
            if request.path.startswith("/channels/"):
                self._check_secrets(content)
