"""Two fights that differ only in what is secret look the same to the players, down to the ids of their buttons."""

import json
import os
import random

import pytest

from bot.commands import COMMANDS
from bot.commands.combat.status import live_board
from bot.referee.referee import Referee
from bot.store.database import Database
from tests.support.driver import Driver, labels, public

SEEDS = range(int(os.environ.get("RANSEN_FIGHTS", "3")))
STEPS = 45
PLAYERS = {"alice": "Mia", "bob": "Vampire", "carol": "狼"}
# Every foe acts in one slot, since play that waits for a hidden foe alone is a sign that cannot be helped.
FOE = {
    "sw2a": 'initiative=9 move=12 accuracy=5 damage="2d" evasion=1 defence=1 fortitude=3 willpower=3 reputation=99',
    "zones": 'initiative=5 abilities={str=9,dex=9,speed=8,vit=10} weapons=[{name="牙",kind="melee",damage="1d6"}]',
}
HERO = {
    "sw2a": "hp=900 mp=900 classes={fighter=3,scout=7,high_sorcerer=3,sage=1} "
    "abilities={dex=12,agi=12,str=12,vit=12,int=12,mnd=12} "
    'weapons=[{name="剣",category="sword",power=10},{name="弓",category="bow",power=10,range=30}] '
    'spells=[{name="火球",mp=1,power=5,range=30,radius=3,max_targets=3},'
    '{name="雷",mp=1,power=5,range=30,shape="pierce"}]',
    "zones": "hp=900 abilities={str=12,dex=12,speed=13,vit=12,int=9} "
    'weapons=[{name="剣",kind="melee",damage="1d6"},{name="弓",kind="missile",damage="1d6"}] '
    'spells=[{name="火花",check=12,range=30,damage="1d6"}]',
}
PLACES = {
    "sw2a": ["", "", "at=[5,1]", "at=[-5,0]", "at=[-5,1]", "at=[2,0]", "at=[60,60]"],
    "zones": ["", "at=front_line", "at=party_front", "at=foe_rear"],
}
FOE["sw25"], HERO["sw25"] = FOE["sw2a"], HERO["sw2a"].replace("high_sorcerer", "sorcerer")
PLACES["sw25"] = ["", "at=front", "at=party_rear", "at=foe_rear"]
# The disguised foe's, under names that differ between the fights, and those of the hidden.
DISGUISED = [
    "▶【{}の息】7(14)/生命抵抗力/半減 半径6m/すべて 30m 敵のみ 炎属性 2d 連続使用不可",
    "▼【{}の牙】命中時(9(16)/生命抵抗力/消滅 360ラウンド 命中-1 手番終了時(毒属性 1点))",
    "○【{}の尾】命中時(拘束 脱出:腕力判定/12)",
    "○【{}の熱】手番終了時(半径6m 敵のみ 1点)",
    "○【{}の血】ラウンド終了時(例外:炎 回復 3点) 被命中時(1点)",
]
DORMANT = [
    "○毒無効",
    "○【激昂】ダメージ+5 HP10%以下",
    "○【自爆】倒れた時(半径30m 2d)",
    "○【破邪】命中時(対アンデッド 9点)",
]
LURKING = [*DORMANT[:2], "○【瘴気】ラウンド終了時(半径30m 3点)", "○再生＝5点", "○【棘】被ダメージ時(2点)", "○飛行"]
HEROIC = [
    "○【聖光】手番終了時(半径10m 敵のみ 1点)",
    "▶【旋風】乱戦エリア 敵のみ 必中 2点",
    "▶【咆哮】全員 敵のみ 必中 1点",
]
NAMES = ["狼", "狼 B", "Orc", "Vampire", "Mia", "Beast", "Lurker"]
GUESSES = ["/attack target:狼 E", "/attack target:Lurker", "/attack", "/attack target:#12", "/move to:#1000003"]
# The hidden foe that both fights have, and that comes out, is told from the others by its HP.
AMBUSHER_HP = 777


class SameFace:
    """However many dice the hidden use up, the visible outcomes are the same."""

    face = 3

    def roll(self, count, sides):
        return (min(self.face, sides),) * count


class World:
    """`shared` decides all that players can see, and `secret` the rest."""

    def __init__(self, database, folder, game, seed, variant):
        self.table, self.dice = Driver(database, folder, "ja"), SameFace()
        self.table.session.referee = Referee(database, self.dice, 8)
        self.game, self.variant = game, variant
        self.shared, self.secret = random.Random(seed), random.Random(f"{seed} {variant}")
        self.told, self.public_buttons = [], []

    def note(self, user, reply):
        for message in filter(None, [reply.notice, reply if user != "gm" or not reply.private else None]):
            self.told.append((message.text, message.buttons, message.files, message.pings))
        if reply.changed and (shown := reply.notice if reply.private else reply):
            self.public_buttons = shown.buttons or self.public_buttons
        return reply

    async def type(self, user, line):
        answer = await self.table.send(f"@{user} {line}")
        assert user != "gm" or answer["ok"], (line, answer["text"])
        if user != "gm":
            self.told.append(answer)
        return self.note(user, self.table.reply)

    async def look(self, user):
        return await self.table.session.referee.look(self.table.session.call(user))

    def specials(self, texts):
        return "" if self.game == "zones" else f"specials={json.dumps(texts, ensure_ascii=False)}"

    async def add(self, name, figures="", hp=500):
        await self.type("gm", f"/gm add name:{name} hp:{hp} figures:{FOE[self.game]} {figures}")

    async def plot(self):
        """What the GM does unseen. Variant 0 does nothing but get the ambusher's turn over with."""
        pick = self.secret.choice
        if self.variant and self.secret.random() < (0.1 if (await self.look("gm")).fight.state.round else 0.6):
            extras = f"count={pick([1, 2])} {pick(PLACES[self.game])} {pick(['', '', 'alias=Beast'])}"
            extras += " " + self.specials(self.secret.sample(LURKING, 2))
            await self.add(pick(NAMES), f"hidden=true {extras}", hp=pick([1, 500]))
            for line in pick([[], [], ["/gm undo"], ["/gm undo", "/gm redo"]]):
                await self.type("gm", line)
        fight = (await self.look("gm")).fight
        for who in fight.everyone:
            if who.hidden and who.id in fight.state.acting and not fight.question:
                await self.table.send(f"/move actor:{who.reference} to:999,999")
                if self.variant and who.max_hp != AMBUSHER_HP:
                    self.note("gm", await self.attempt(f"/move actor:{who.reference} to:{pick(['2,0', 'front_line'])}"))
                self.note("gm", await self.attempt(f"/done actor:{who.reference}"))

    async def attempt(self, line):
        await self.table.send(line)
        return self.table.reply

    async def set_up(self):
        await self.type("gm", f"/combat start ruleset:{self.game}")
        true_name = self.secret.choice(["狼", "Orc", "Vampire", "Wraith"])
        self.true_word = ["竜", "魔"][self.variant]
        abilities = [text.format(self.true_word) for text in DISGUISED] + DORMANT[self.variant :: 2]
        beast = (true_name, f"alias=Beast {self.specials(abilities)}")
        arrivals = [("狼", f"count={self.shared.choice([1, 2, 3])}"), ("Orc", ""), beast]
        arrivals += PLAYERS.items()
        self.shared.shuffle(arrivals)
        ambusher = (self.shared.choice(NAMES), "hidden=true", AMBUSHER_HP)
        arrivals.insert(self.secret.randrange(len(arrivals)), ambusher)
        for name, *rest in arrivals:
            await self.plot()
            if name in PLAYERS:
                figures = f"{HERO[self.game]} {self.specials(HEROIC)}"
                await self.type(name, f"/sheet new name:{rest[0]} ruleset:{self.game} figures:{figures}")
                assert (await self.type(name, "/combat join")).ok
            else:
                await self.add(name, *rest)
        await self.begin()

    async def begin(self):
        """Where the sides are placed first, beginning again accepts that."""
        while not (await self.look("gm")).fight.state.round:
            await self.type("gm", "/combat begin")

    async def step(self):
        """Whoever is waited for presses a button, and goes on through the private pages that it opens."""
        fight, pick = (await self.look("gm")).fight, self.shared.choice
        waited_for = [ask.who] if (ask := fight.question) else fight.state.acting
        user = pick([who.player or "gm" for who in map(fight.get, waited_for) if not who.hidden])
        # With other faces, a critical or a tie would be rolled again for ever.
        self.dice.face, buttons = pick([2, 3, 4]), self.public_buttons
        beast = next(who for who in fight.everyone if who.alias and not who.hidden)
        if self.game != "zones" and beast.id in waited_for and not ask and pick([True, False]):
            actor = f"actor:{beast.reference}"
            breath = f"/cast {actor} spell:{self.true_word}の息 target:Mia"
            line = pick([breath, f"/attack {actor} target:Mia", f"/gm auto target:{beast.reference}"])
            if self.note("gm", await self.attempt(line)).changed:
                return
        for _ in range(3):
            # The GM's own pages differ.
            usable = [one for one in buttons if user != "gm" or one.command in ("attack", "again", "answer", "move")]
            if not (usable := [one for one in usable if one.command not in ("combat end", "combat status", "working")]):
                break
            reply = self.note(user, await self.table.press(user, pick(usable)))
            if reply.changed:
                if user != "gm" and pick([True, False]):
                    await self.plot()
                    await self.type(user, "/gm undo")
                return
            buttons = reply.buttons if user != "gm" else []
        if user == "gm":
            await self.type("gm", "/gm next")

    async def look_around(self):
        session, user = self.table.session, self.shared.choice(list(PLAYERS))
        for line in ("/combat status", self.shared.choice(GUESSES)):
            await self.type(user, line)
        self.told.append(live_board(await self.look(user), 2000))
        for command, option in (("attack", "target"), ("move", "to"), ("combat join", "name")):
            self.told.append(
                await session.referee.suggest(COMMANDS[command].options[option], session.call(user), {}, "")
            )

    async def play(self):
        await self.set_up()
        ambush = self.shared.randrange(STEPS)
        for step in range(STEPS):
            await self.plot()
            if step == ambush:
                ambusher = next(who for who in (await self.look("gm")).fight.everyone if who.max_hp == AMBUSHER_HP)
                await self.type("gm", f"/gm set target:{ambusher.reference} hidden:false")
            await self.step()
            if step % 9 == 0:
                await self.plot()
                await self.look_around()
        await self.type("alice", "/combat map")
        await self.type("gm", "/combat end")
        await self.type("alice", "/combat log")
        self.last_fight = (await self.look("gm")).last_fight
        await self.go_on()
        return self.told

    async def go_on(self):
        """Between fights and into the next, with whatever the foes have left on the party."""
        target = "" if self.game == "zones" else f"against:{[3, 17][self.variant]}"
        await self.type("gm", f"/party check kind:int {target} secret:true")
        for user in PLAYERS:
            await self.type(user, "/check kind:int")
            await self.type(user, "/party status")
            await self.type(user, "/sheet show")
        await self.type("gm", "/gm damage target:Mia amount:1")
        await self.type("alice", "/party log")
        await self.type("gm", f"/combat start ruleset:{self.game} party:true")
        await self.add("Orc")
        await self.plot()
        await self.begin()
        for _ in range(4):
            await self.plot()
            await self.type("gm", "/gm next")
        await self.look_around()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", FOE)
async def test_players_get_the_same_whatever_is_hidden(tmp_path, game, seed):
    fights = []
    for variant in (0, 1):
        async with Database(f"sqlite:///{tmp_path}/{variant}.db") as database:
            world = World(database, tmp_path, game, seed, variant)
            fights.append(await world.play())
            fight = world.last_fight
            assert fight.state.round > 1 and any(who.hidden for who in fight.everyone) == bool(variant)
            assert len({who.name for who in fight.everyone}) == len(fight.everyone)
    assert game == "zones" or "???" in str(fights[0])
    for plain, plotted in zip(*fights, strict=True):
        assert plain == plotted


LURKER = "/gm add name:Lurker hp:9 initiative:1 figures:hidden=true"


async def test_undo_and_redo_are_posted_only_for_a_step_that_players_saw(table, opening):
    await table.play(f"/gm damage target:Mia amount:1\n{LURKER}")
    replies = [await table.type(f"/gm {line}") for line in ("undo", "undo", "redo", "redo")]
    assert [bool(public(reply)) for reply in replies] == [False, True, True, False]
    assert ["Lurker" in reply.text for reply in replies] == [True, False, False, True]


async def test_a_button_outlasts_an_unseen_change_and_its_undoing(table, opening):
    await table.play(f"/gm damage target:Aldo amount:1\n{LURKER}\n/gm undo")
    assert (await table.tap("alice", opening, "⚔️ Goblin A", 1, 2)).ok


@pytest.mark.parametrize("change", [LURKER, "/gm damage target:Mia amount:1"])
async def test_an_appeal_outlasts_a_change_whether_or_not_players_saw_it(table, opening, change):
    await table.send("@bob /move to:-4,4")
    refusal = table.reply
    await table.play(change)
    appeal = await table.tap("bob", refusal, "Ask the GM")
    assert appeal.ok
    await table.play(change)
    assert (await table.send("/gm allow"))["ok"]


@pytest.mark.parametrize(
    ("line", "private"),
    [
        ("/move actor:Mia to:Goblin A", False),
        ("/done actor:Mia", False),
        ("/move actor:Mia to:Ogre King", True),
        ("/attack actor:Mia target:Ogre King/Head", True),
        ("/check actor:Ogre King kind:willpower", True),
    ],
)
async def test_a_typed_action_is_private_only_if_it_concerns_a_secret_foe(table, opening, line, private):
    reply = await table.type(f"{LURKER}\n/gm set target:Ogre King alias:影\n{line}")
    assert reply.private == private and public(reply) and "Ogre" not in public(reply)


def hidden_foe(game, name, initiative):
    figures = FOE[game].split(" ", 1)[1]
    return f"/gm add name:{name} hp:50 initiative:{initiative} figures:{figures} hidden=true"


def plots(game):
    """What the GM does unseen before a player's slips, and after them."""
    lurker, shade = hidden_foe(game, "Lurker", 5), hidden_foe(game, "Shade", 15)
    return {
        "adds": ("", f"{lurker}\n{shade}"),
        "wounds": (lurker, "/gm damage target:Lurker amount:7"),
        "removes": (lurker, "/gm remove target:Lurker"),
        "undoes": (lurker, f"{shade}\n/gm undo"),
        "leaves to the bot": (f"{hidden_foe(game, 'Lurker', 17)} at=[900,0]\n/gm auto target:Lurker always:true", ""),
    }


async def hidden_hp(world):
    return {who.name: who.hp for who in (await world.look("gm")).fight.everyone if who.hidden}


# On areas, a foe that plays itself is always near enough to attack, which shows it.
@pytest.mark.parametrize(
    ("game", "plot"), [(game, plot) for game in FOE for plot in plots(game) if game == "sw2a" or "bot" not in plot]
)
async def test_taking_back_works_alike_whatever_the_gm_has_done_unseen_and_loses_none_of_it(tmp_path, game, plot):
    told = []
    for variant, (before, after) in enumerate([("", ""), plots(game)[plot]]):
        async with Database(f"sqlite:///{tmp_path}/{variant}.db") as database:
            world = World(database, tmp_path, game, 0, variant)
            await world.type("gm", f"/combat start ruleset:{game}")
            for user, initiative in (("alice", 20), ("bob", 15)):
                figures = f"{HERO[game]} initiative={initiative}"
                await world.type(user, f"/sheet new name:{PLAYERS[user]} ruleset:{game} figures:{figures}")
                await world.type(user, "/combat join")
            await world.add("Orc")
            await world.begin()
            first = (await world.look("gm")).fight.state.acting
            await world.table.play(before)
            await world.type("alice", "/done")
            await world.table.play(hidden_foe(game, "Ghost", 1) if variant else "")
            slip = await world.type("bob", "/done")
            await world.table.play(after)
            hidden = await hidden_hp(world)
            assert world.note("bob", await world.table.tap("bob", slip, "↩️ 取り消す")).ok
            assert (await world.type("alice", "/gm undo")).ok
            assert await hidden_hp(world) == hidden
            fight = (await world.look("gm")).fight
            assert fight.state.acting == first
            await world.look_around()
            await world.type("alice", "/done")
            await world.type("gm", "/combat end")
            await world.type("alice", "/combat log")
            told.append(world.told)
    for plain, plotted in zip(*told, strict=True):
        assert plain == plotted


async def test_a_die_for_a_hidden_foe_does_not_bar_taking_back(table):
    await table.play("""/combat start
        @alice /sheet new name:Mia figures:hp=20 initiative=20
        @alice /combat join
        /gm add name:Orc hp:9 initiative:30
        /gm add name:Lurker hp:50 initiative:30 figures:hidden=true specials=["○【再生】ラウンド終了時(回復 2d)"]
        /gm damage target:Lurker amount:20
        /combat begin
        /gm next""")
    slip = await table.type("@alice /done")
    assert await table.hp("Lurker") > 30
    assert (await table.tap("alice", slip, "↩️ Take back")).ok
    assert await table.hp("Lurker") == 30


async def slip_in_a_duel(table, game, before="", orc=5):
    """Mia ends her turn. She acts first, unless Orc's initiative is above 20."""
    figures = FOE[game].split(" ", 1)[1]
    await table.play(f"""/combat start ruleset:{game}
        @alice /sheet new name:Mia ruleset:{game} figures:{HERO[game]} initiative=20
        @alice /combat join
        /gm add name:Orc hp:9 initiative:{orc} figures:{figures}
        {before}""")
    if not (await table.play("/combat begin first:party" if game == "sw25" else "/combat begin"))["combat"]["round"]:
        await table.play("/combat begin")
    return await table.type(f"{'/gm next' if orc > 20 else ''}\n@alice /done")


@pytest.mark.parametrize("game", FOE)
async def test_a_foe_that_was_called_unseen_is_called_again_after_a_step_is_taken_back(table, game):
    slip = await slip_in_a_duel(table, game)
    acting = (await table.play(hidden_foe(game, "Lurker", 5)))["combat"]["acting"]
    await table.tap("alice", slip, "↩️ Take back")
    await table.play("@alice /done")
    assert (await table.state())["acting"] == acting == ["Orc", "Lurker"]


@pytest.mark.parametrize("game", FOE)
async def test_the_buttons_after_taking_back_keep_a_disguise_that_was_put_on_since(table, game):
    place = "at=[0,1]" if game == "sw2a" else PLACES[game][1]
    slip = await slip_in_a_duel(table, game, f"/gm set target:Mia,Orc figures:{place}")
    await table.play("/gm set target:Orc alias:影")
    assert "⚔️ 影" in labels(await table.tap("alice", slip, "↩️ Take back"))


@pytest.mark.parametrize(("wound", "left"), [(7, 23), (33, 2), (35, -5)])
async def test_taking_back_a_rounds_end_leaves_only_the_gms_changes_on_a_hidden_foe(table, wound, left):
    lurker = f"""{hidden_foe("sw2a", "Lurker", 30)} specials=["○再生＝5点"]
        /gm damage target:Lurker amount:20
        /gm effect target:Lurker name:加護 modifier:evasion+1 rounds:1"""
    slip = await slip_in_a_duel(table, "sw2a", lurker, orc=30)
    assert (await table.state())["combatants"]["Lurker"]["effects"] == {}
    await table.play(f"/gm effect target:Lurker name:怒り modifier:damage+1\n/gm damage target:Lurker amount:{wound}")
    await table.tap("alice", slip, "↩️ Take back")
    lurker = (await table.state())["combatants"]["Lurker"]
    assert (lurker["hp"], [*lurker["effects"]]) == (left, ["加護", "怒り"])


@pytest.mark.parametrize(
    "unseen", ["/gm damage target:影 amount:1", "/gm add name:霧 hp:8 initiative:3 figures:hidden=true"]
)
async def test_an_answer_can_be_taken_back_whatever_was_done_unseen_since_its_question(table, unseen):
    asked = await table.type("""/combat start
        @alice /sheet new name:ミア figures:hp=20 initiative=1 classes={fighter=1}
        @alice /combat join
        /gm add name:オーク hp:9 initiative:20
        /gm add name:影 hp:9 initiative:20 figures:hidden=true
        @alice /standing question:block choice:ask
        /combat begin
        /move actor:オーク to:ミア""")
    assert not public(await table.type(unseen))
    answered = await table.tap("alice", asked, labels(asked)[0])
    assert labels(await table.tap("alice", answered, "↩️ Take back")) == labels(asked)
    state = await table.state()
    assert state["question"]["kind"] == "block"
    assert 8 in [who["hp"] for who in state["combatants"].values()]


async def test_the_first_step_after_a_combat_is_taken_back_past_an_unseen_change(table):
    slip = await table.type("""/combat start
        @alice /sheet new name:Mia figures:hp=20 initiative=20 weapons=Sword power 10, Spear power 20
        @alice /combat join
        /gm add name:Orc hp:9 initiative:1
        /combat begin
        /combat end
        @alice /equip Spear""")
    assert not public(await table.type("/gm set target:Mia known:false"))
    assert (await table.tap("alice", slip, "↩️ Take back")).ok
    party = (await table.session.referee.look(table.session.call("gm"))).party
    assert [who.in_hand for who in party.everyone] == ["Sword"]
    assert "Spear" not in (await table.type("/party log")).files[0].data.decode()
    assert (await table.play("/gm undo\n/gm undo"))["combat"]["round"] == 1


@pytest.mark.parametrize("game", ["sw2a", "zones"])
async def test_a_missing_figure_is_asked_once_for_copies_only_if_they_go_by_one_name(table, game):
    await table.play(f"""/combat start ruleset:{game}
        /gm add name:Mia side:party hp:900 initiative:1 figures:{FOE[game].split(" ", 1)[1]}
        /gm add name:Wolf hp:9 initiative:20 figures:count=2
        /gm add name:Wolf alias:影 hp:9 initiative:20 figures:count=2
        /gm add name:Wolf alias:霧 hp:9 initiative:20
        /combat begin""")
    asked = []
    for name in ("Wolf A", "Wolf B", "影", "影 B", "霧"):
        if game == "zones":
            await table.play(f"/gm set target:{name},Mia figures:at=front_line")
        question = (await table.play(f"/attack actor:{name} target:Mia"))["combat"]["question"]
        asked.append(bool(question and question["kind"] == "figure"))
        while question:
            question = (await table.play(f"/answer choice:{question['choices'][0]}"))["combat"]["question"]
    assert asked == [True, False, True, False, True]


async def knowledge_choices(table):
    return labels(await table.tap("alice", await table.type("@alice /menu kind:more"), "Check …"))


async def test_monster_knowledge_does_not_show_that_two_disguised_foes_are_of_one_kind(table):
    told = []
    for second in ("Vampire", "Wraith"):
        await table.play(f"""/combat start
            /gm add name:Vampire alias:影 hp:9 initiative:1 figures:reputation=99
            /gm add name:{second} alias:霧 hp:9 initiative:1 figures:reputation=99
            @alice /sheet new name:Sage{len(told)} figures:hp=20 initiative=20 classes={{sage=1}}
            @alice /combat join name:Sage{len(told)}
            /combat begin""")
        menus = [await knowledge_choices(table)]
        both = await table.send("@alice /check kind:monster_knowledge against:影,霧")
        await table.play("!dice 2 3\n@alice /check kind:monster_knowledge against:影")
        menus.append(await knowledge_choices(table))
        assert [sum("影" in label or "霧" in label for label in menu) for menu in menus] == [2, 1]
        told.append((menus, both["text"]))
        await table.play("/combat end")
    assert told[0] == told[1]
