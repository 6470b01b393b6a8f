"""The GM's panel and the turn's forms, through the real client."""

import pytest

from tests.support.discord.simulated import labels


@pytest.fixture
async def gm(server):
    return server.member("gm")


@pytest.fixture
async def call(server, gm):
    return (await gm.click((await gm.slash(server.channel, "demo")).response, label="Begin")).response


async def follow(user, message, *path):
    for label in path:
        result = await user.click(message, label=label)
        message = result.response
    return result


async def test_the_panel_stays_one_private_message_through_its_corrections(server, gm, call):
    panel = (await follow(gm, call, "📋 Board", "⚙️ GM")).response
    card = (await follow(gm, panel, "✏️ Edit", "Wolf A", "HP-5", "Hide the name", "Conditions", "blind")).response
    assert (card.id, card.ephemeral) == (panel.id, True) and "7/12" in card.content
    assert "Stranger is now **blind**" in server.public()[-1].content


async def test_a_form_sets_figures_and_returns_to_the_card(server, gm, call):
    form = await follow(gm, call, "📋 Board", "⚙️ GM", "✏️ Edit", "Wolf A", "Figures")
    card = (await gm.submit_modal(form, {"hp": "７", "figures": "命中=9"})).response
    assert card.ephemeral and "7/12" in card.content and "accuracy **9**" in card.content


async def test_a_form_adds_foes(server, gm, call):
    form = await follow(gm, call, "📋 Board", "⚙️ GM", "➕ Several")
    await gm.submit_modal(form, {"name": "Bat", "hp": "4", "initiative": "8", "count": "4"})
    assert "Bat A–D" in server.public()[-1].content


async def test_a_form_adds_a_foe_in_disguise(server, gm, call):
    form = await follow(gm, call, "📋 Board", "⚙️ GM", "➕ Add")
    await gm.submit_modal(form, {"name": "Vampire", "hp": "4", "initiative": "8", "alias": "Pale man"})
    assert "Pale man" in server.public()[-1].content
    assert not any("Vampire" in message.content for message in server.public())


async def test_an_action_in_ones_own_words_stays_text(server, gm, call):
    told = (await gm.submit_modal(await follow(gm, call, "More", "✏️ Something else"), {"text": "@everyone"})).response
    assert not told.ephemeral and r"\@everyone" in told.content


async def test_the_end_can_be_pressed_in_the_panel_and_everyone_gets_the_summary(server, gm, call):
    await follow(gm, call, "📋 Board", "⚙️ GM", "End the combat", "End it")
    summary = server.public()[-1]
    assert labels(summary) == ["📜 Log and replay"]
    assert (await server.member("ann").click(summary, label="📜 Log and replay")).response.attachments
