"""運命変転 and items after the dice, on the rolls that answer the GM's call for a check."""

import pytest

from tests.support.driver import buttons

SCORES = "abilities:12 12 12 12 12 12"
RING = 'items=[{name="指輪",boost=2}]'


@pytest.fixture
async def call(table):
    """Ann's human Noa and Bob's Ren, who has a ring, are asked for a 10. Both add 3."""
    await table.play(f"""/party start ruleset:sw25
        @ann /sheet new name:ノア classes:スカウト1 {SCORES} figures:race=人間
        @bob /sheet new name:レン classes:スカウト1 {SCORES} figures:{RING}
        @ann /party join
        @bob /party join""")
    return await table.type("/party check 探索 against:10")


def offered(reply, command):
    return [button for button in buttons(reply) if button.command == command]


async def test_each_roll_stays_open_while_the_others_roll(table, call):
    await table.tap("ann", call, "🎲 振る", 1, 2)
    both = await table.tap("bob", call, "🎲 振る", 2, 3)
    assert "**6**" in both.text and "**8**" in both.text
    assert not (await table.press("bob", offered(both, "fate")[0])).ok
    turned = await table.press("ann", offered(both, "fate")[0])
    assert turned.updates and "**14**" in turned.text and "**8**" in turned.text and not offered(turned, "fate")
    boosted = await table.press("bob", offered(turned, "boost")[0])
    assert "**14**" in boosted.text and "**10**" in boosted.text and not buttons(boosted)


async def test_typed_commands_do_the_same_and_the_call_still_waits_for_the_rest(table, call):
    await table.play("!dice 2 3\n@bob /check 探索")
    boosted = await table.type("@bob /boost")
    assert "**10**" in boosted.text and not boosted.updates
    last = await table.tap("ann", boosted, "🎲 振る", 1, 2)
    assert "**10**" in last.text and not offered(last, "boost")
    turned = await table.type("@ann /fate")
    assert "**14**" in turned.text and "**10**" in turned.text


async def test_a_secret_call_offers_nothing(table, call):
    secret = await table.type("/party check 聞き耳 secret:true")
    assert not offered(await table.tap("ann", secret, "🎲 振る", 1, 2), "fate")
    assert not (await table.send("@ann /fate"))["ok"]
