"""From Discord's objects to those that the commands take."""

from functools import partial

import aiohttp
import discord

from bot.calls import Call, Upload
from rules.common.events import Mistake

# Whatever a request to Discord can end in.
REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
)


def call_of(interaction: discord.Interaction, roles: list[str]) -> Call:
    user, permissions = interaction.user, interaction.permissions
    server = interaction.guild_id if interaction.is_guild_integration() else None
    return Call(
        table=str(interaction.channel_id),
        user=str(user.id),
        language="ja" if interaction.locale is discord.Locale.japanese else "en",
        server=str(server) if server else None,
        manager=bool(server) and (permissions.manage_guild or permissions.administrator),
        # A server's id is that of its @everyone role.
        roles=frozenset([str(server), *roles]) if server else frozenset(),
        interaction=str(interaction.id),
        takes_forms=True,
        name_of=partial(_display_name, interaction),
    )


async def _display_name(interaction: discord.Interaction, user: str) -> str | None:
    if user == str(interaction.user.id):
        return interaction.user.display_name
    fetch = interaction.guild.fetch_member if interaction.guild else interaction.client.fetch_user
    try:
        return (await fetch(int(user))).display_name
    except REQUEST_ERRORS:
        return None


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


def option_value(value: object) -> object:
    if isinstance(value, discord.Attachment):
        return _upload(value)
    return value if value is None or isinstance(value, str | int) else str(value.id)  # type: ignore[attr-defined]


def _upload(attachment: discord.Attachment) -> Upload:
    async def read() -> bytes:
        try:
            return await attachment.read()
        except REQUEST_ERRORS:
            raise Mistake("unreadable-file", name=attachment.filename) from None

    return Upload(attachment.filename, attachment.size, read)


def error_summary(error: BaseException) -> str:
    """Describes an error for the log without its own text, which may hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
