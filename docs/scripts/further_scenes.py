"""The kinds of message that the manual has no picture of. Each play yields a name, a reader and a message."""

from bot.text.catalogue import catalogue
from tests.support.discord.simulated import BOARD_REST, labels
from tests.support.paths import FIXTURES
from tests.support.random_fights import SeededDice


def attached(name):
    return (FIXTURES / name).name, (FIXTURES / name).read_bytes()


async def press(user, message, label):
    """`label` is a button's place, or a part of its text."""
    offered = labels(message)
    whole = offered[label] if isinstance(label, int) else next(one for one in offered if label in one)
    return (await user.click(message, label=whole)).response


async def live_board(server):
    await server.env.advance_time(BOARD_REST)
    return next(one for one in reversed(server.public()) if one.content.startswith("###"))


async def sheet_scenes(server, language):
    say, give, ann = catalogue(language), server.give, server.member("PL1")
    imported = await give(ann, "sheet import", file=attached("one_character/ytsheet.json"))
    yield "import", ann, imported
    yield "sheet", ann, await press(ann, imported, say("import-button-whole"))
    yield "import-monster", ann, await give(ann, "sheet import", file=attached("library/boss.txt"))
    yield "sheet-list", ann, await give(ann, "sheet list")
    yield "sheet-mistake", ann, await give(ann, "sheet new", name="カイ", figures="再生=3")
    yield "library-added", ann, await give(ann, "library add", file=attached("library/abilities.txt"))
    yield "library", ann, await give(ann, "library list")
    yield "roll", ann, await give(ann, "roll", 4, 5, 1, 2, dice="k20+5@9")
    yield "odds", ann, await give(ann, "odds", dice="2d6+3>=10")
    yield "rule", ann, await give(ann, "rule", topic="H4")


async def published_scenes(server, language):
    """Sword World 2.5, from the opening to a forecast."""
    say, give = catalogue(language), server.give
    gm, ann = map(server.member, ("GM", "PL1"))
    server.dice._real = SeededDice(3)
    set_up = await give(gm, "demo", ruleset="sw25")
    yield "sw25-set-up", ann, set_up
    await press(ann, set_up, 0)
    opening = await press(gm, set_up, say("button-begin"))
    yield "sw25-opening", ann, opening
    side = await press(gm, opening, say("event-placement-choice", choice=True, side="party"))
    yield "sw25-side", ann, side
    yield "sw25-board", ann, await live_board(server)
    yield "sw25-attack", gm, await give(gm, "gm auto")
    yield "undo", gm, await give(gm, "gm undo")
    yield "settings", gm, await give(gm, "gm setting")
    yield "forecast", gm, await give(gm, "gm forecast")


async def question_scenes(server, language):
    give, gm = server.give, server.member("GM")
    await give(gm, "demo")
    await give(gm, "gm add", name="ゴブリン", hp=18, initiative=1)
    await give(gm, "combat begin")
    yield "question", gm, await give(gm, "attack", target="ゴブリン")


async def zones_scenes(server, language):
    say, give = catalogue(language), server.give
    gm, ann = map(server.member, ("GM", "PL1"))
    set_up = await give(gm, "demo", ruleset="zones")
    await press(ann, set_up, 0)
    call = await press(gm, set_up, say("button-begin"))
    server.dice.faces.extend([3, 3, 4, 6, 6, 5, 2, 3])
    yield "zones-attack", ann, await press(ann, call, 0)
    await give(gm, "done")
    yield "zones-defence", ann, await give(gm, "attack", 3, 3, 3, actor="#3", target="#1")
    yield "zones-board", ann, await live_board(server)
    yield "zones-summary", ann, await give(gm, "combat end")
