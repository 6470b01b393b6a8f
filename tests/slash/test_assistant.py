"""The forecast through the real Discord client."""

from tests.slash.simulated import labels


async def test_a_forecast_is_private_with_a_chart_and_its_shards_take_one_tap(server):
    gm = server.member("gm")
    await gm.slash(server.channel, "combat start")
    figures = {"initiative": 9, "accuracy": 4, "damage": "2d+9", "evasion": 2}
    await gm.slash(server.channel, "gm add", name="Knight", side="party", hp=45, **figures | {"accuracy": 9})
    await gm.slash(server.channel, "gm add", name="Orc", hp=9, **figures)
    posted = len(server.public())
    shown = (await gm.slash(server.channel, "gm forecast", risk=50)).response
    assert shown.ephemeral and "% ±" in shown.content and shown.attachments[0].filename == "forecast.png"
    assert len(server.public()) == posted
    assert "shards" in (await gm.click(shown, label=labels(shown)[0])).response.content
