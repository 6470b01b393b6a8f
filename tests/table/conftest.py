import pytest

from bot.commands import COMMANDS
from tests.conftest import FIXTURES
from tests.driver import Driver


def buttons(reply):
    return reply.buttons + (reply.notice.buttons if reply.notice else [])


def labels(reply):
    return [button.label for button in buttons(reply)]


def public(reply):
    return (reply.notice.text if reply.notice else "") if reply.private else reply.text


class Tapper(Driver):
    """Presses buttons as a front does: with their stamps."""

    async def type(self, script):
        await self.play(script)
        return self.reply

    async def press(self, user, button, *faces):
        self.session.dice.faces.extend(faces)
        return await self.session.send(user, COMMANDS[button.command], button.options, button.stamp)

    async def tap(self, user, reply, label, *faces):
        assert label in labels(reply), reply.text
        return await self.press(user, buttons(reply)[labels(reply).index(label)], *faces)

    async def state(self):
        return (await self.send("/combat status"))["combat"]

    async def hp(self, name):
        return (await self.state())["combatants"][name]["hp"]


@pytest.fixture
def table(database):
    return Tapper(database, FIXTURES)


@pytest.fixture
async def opening(table):
    """The ambush, at Mia's first turn."""
    return await table.type("/combat start file:ambush.toml\n/combat begin")


@pytest.fixture
async def shared_slot(table, opening):
    """Aldo, Dorn and the goblins, all at 11."""
    return await table.type("@alice /done\n@bob /done\n/done actor:Ogre King")
