import asyncio

from discord.http import HTTPClient

from bot.slash import buckets


async def test_idle_buckets_go_and_those_in_use_or_still_limited_stay(monkeypatch):
    monkeypatch.setattr(buckets, "SECONDS_IDLE", 0.02)
    loop = asyncio.get_running_loop()
    buckets.sweep_seldom(http := HTTPClient(loop))
    http.get_ratelimit("idle")
    http.get_ratelimit("limited").expires = loop.time() + 60
    await http.get_ratelimit("in use").acquire()
    await asyncio.sleep(0.03)
    http.get_ratelimit("new")
    assert set(http._buckets) - {"new"} == {"limited", "in use"}
