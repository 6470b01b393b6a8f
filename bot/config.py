"""Settings from the environment or `.env`."""

import os
from typing import NamedTuple

from dotenv import find_dotenv, load_dotenv
from platformdirs import user_data_path


class Config(NamedTuple):
    token: str | None
    database_url: str
    api_url: str | None
    gateway_url: str | None
    shard_count: str | None
    shard_ids: str | None


def load_config() -> Config:
    load_dotenv(find_dotenv(usecwd=True), encoding="utf-8-sig")

    def setting(name: str) -> str | None:
        return os.environ.get(name, "").strip() or None

    return Config(
        token=setting("DISCORD_TOKEN"),
        database_url=setting("DATABASE_URL") or f"sqlite:///{user_data_path('ransen', appauthor=False) / 'ransen.db'}",
        api_url=setting("DISCORD_API_URL"),
        gateway_url=setting("DISCORD_GATEWAY_URL"),
        shard_count=setting("SHARD_COUNT"),
        shard_ids=setting("SHARD_IDS"),
    )
