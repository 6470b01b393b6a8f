"""Every autocomplete's label reaches its command as the value that it stands for."""

import pytest

from bot.calls import LANGUAGES, Reply
from bot.commands import COMMANDS
from bot.referee.autocomplete import MAX_SUGGESTION_LENGTH
from bot.slash.pages import clip
from tests.support.driver import Driver
from tests.support.paths import FIXTURES

LONG_ROLL = "+".join(["1d6"] * 40)
BELONGINGS = f"""/sheet new name:Kai hp:20 figures:initiative=9
    /macro save name:探索 dice:2d+7
    /macro save name:Long dice:{LONG_ROLL}
    /table save name:天気 entries:晴れ、雨
    /library add text:賦術【霧】緑1 1体 命中-1/-1/-2/-4|回避-1/-1/-2/-4 【歌】MP1 緑1 命中+1|回避+1
    /library add text:アイテム【薬】命中+1|回避+1
    /library add text:🗨《翠》緑1 近接 ダメージ+1/+2/+3/+4
    /encounter save name:Ambush file:ambush.toml
    /roll S2d6 罠
    /roll S2d6 罠"""
GEAR = 'items=[{name="poison",heal=1},{name="Charm",boost=1},{name="Stone",mana=5}]'
STATES = [
    f"""/combat start
        /gm add name:Kai side:party hp:20 initiative:30 figures:at=[4,0] mp=9 feats=power_attack {GEAR}
        /gm set target:Kai figures:weapons.sword.power=9 weapons.Axe.power=9 classes=fighter 3, enhancer 1
        /gm set target:Kai figures:spells.fire.mp=1 spells.fire.power=9 skills.Cat.class=enhancer
        /gm set target:Kai figures:specials=["霧","歌","薬","翠"] cards.green.B=1
        /gm add name:Golem side:party hp:9 initiative:1 figures:kind=golem master=Kai
        /gm add name:Orc hp:20 initiative:1
        /combat begin""",
    "/attack target:Orc weapon:sword",
    "/combat end\n/party finish",
    "/combat start file:bridge.toml\n/combat begin",
]
# What the suggestions for an option depend on.
SO_FAR = {"value": {"name": "strict"}, "choice": {"question": "cover"}}
SUGGESTED = [(one, option) for one in COMMANDS.values() for option in one.options.values() if option.suggest]


async def received(table, command, options):
    """The options as the command's handler gets them."""
    got = {}

    async def run(ctx, **arguments):
        got.update(arguments)
        return Reply(text="")

    optional = {name: option._replace(required=False) for name, option in command.options.items()}
    await table.session.send("gm", command._replace(run=run, prepare=None, options=optional), options)
    return got


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_autocomplete_takes_its_label_and_its_value(database, language):
    table, tried = Driver(database, FIXTURES, language), set()
    await table.play(BELONGINGS)
    for state in STATES:
        await table.play(state)
        for command, option in SUGGESTED:
            so_far = {name: value for name, value in SO_FAR.get(option.name, {}).items() if name in command.options}
            for label, value in await table.session.referee.suggest(option, table.session.call("gm"), so_far, ""):
                for sent in {value, clip(label, MAX_SUGGESTION_LENGTH)}:
                    got = await received(table, command, so_far | {option.name: sent})
                    assert got.get(option.parameter) == option.convert(value), (command.name, option.name, sent)
                tried.add((command.name, option.name))
    assert {(command.name, option.name) for command, option in SUGGESTED} - tried == set()


async def test_rolls_odds_and_secrets_by_their_labels(table):
    await table.play(f"{BELONGINGS}\n!dice 6 5\n/roll S2d6 鍵\n/roll S1d4")
    assert (await table.play("!dice 1 2\n/roll dice:探索：2d+7"))["roll"]["totals"] == [10]
    assert "14" in (await table.play("/odds dice:探索：2d+7"))["text"]
    assert "11" in (await table.play("/secret reveal 2. 鍵 2d6"))["text"]
