"""Getting a reply to Discord. What it tells has been saved already, so a failure here undoes nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any

import discord
from sqlalchemy.exc import SQLAlchemyError

from bot.calls import Button, Call, Form, Message, Reply
from bot.slash.calls import REQUEST_ERRORS, error_summary, invite_link
from bot.slash.closed import ClosedChannels, is_access_denied
from bot.slash.components import modal_of, view_of
from bot.slash.couriers import Couriers
from bot.slash.pages import MAX_TEXT, Page, clip, paginate
from bot.slash.tokens import Tokens
from bot.text.catalogue import catalogue
from bot.text.markup import Markup, escape, lines

log = logging.getLogger(__name__)
SECONDS_BETWEEN_PROGRESS = 1.0

_Request = Callable[..., Awaitable[object]]


class Delivery:
    """Everything said in answer to one interaction."""

    def __init__(
        self, interaction: discord.Interaction, call: Call, tokens: Tokens, couriers: Couriers, closed: ClosedChannels
    ) -> None:
        self._interaction = interaction
        self._couriers = couriers
        self._closed = closed
        self._call = call
        self._tokens = tokens
        self._private_tokens = tokens.private_to(call.user)
        self._say = catalogue(call.language)
        self._deferral: asyncio.Task[bool] | None = None
        self._answered = False
        self._next_progress = 0.0

    def defer(self) -> asyncio.Task[bool]:
        """Defers once, and privately: that fixes who sees the answer, before a refusal or a secret is known."""
        if not self._deferral:
            deferring = self._interaction.response.defer(ephemeral=True, thinking=True)
            self._deferral = asyncio.create_task(self._attempt(deferring))
        return self._deferral

    async def progress(self, text: str) -> None:
        now = asyncio.get_running_loop().time()
        if now >= self._next_progress:
            self._next_progress = now + SECONDS_BETWEEN_PROGRESS
            if await self.defer():
                await self._attempt(self._interaction.edit_original_response(content=clip(text, MAX_TEXT)))

    async def send(self, reply: Reply) -> None:
        if self._deferral:
            await self._deferral
        if reply.form:
            await self._ask(reply.form, reply.text)
        elif reply.private:
            await self._send_privately(reply, replacing=reply.replaces)
        else:
            await self._send_publicly(reply)
        if reply.notice:
            await self._announce(reply.notice)
        if reply.files or reply.notice:
            await self._name_oversized_files(reply)

    async def _ask(self, form: Form, text: str) -> None:
        """Opens the form, or sends a button for it where Discord allows no modal: after a deferral or a modal."""
        if not self._deferral and self._interaction.type is not discord.InteractionType.modal_submit:
            modal = modal_of(form, self._private_tokens)
            await self._save_tokens()
            if await self._attempt(self._interaction.response.send_modal(modal)):
                return
        button = Button(self._say("button-open-form"), self._private_tokens.form_command(form), style="primary")
        await self._send_privately(Message(text=text or escape(form.title), buttons=[button]))

    async def _send_privately(self, message: Message, *, replacing: bool = False) -> None:
        pages = await self._pages(message, private=True) or [Page(self._say("done"))]
        if replacing and await self._replace_pressed(pages[0], private=True):
            del pages[0]
        for page in pages:
            if not await self._respond(page, message.pings, private=True):
                return

    async def _replace_pressed(self, page: Page, *, private: bool) -> bool:
        """Puts the page in place of the message that was pressed, if that is as private. Returns whether it did."""
        pressed = self._interaction.message
        if self._deferral or not pressed or pressed.flags.ephemeral != private:
            return False
        self._answered = await self._attempt(_edit(self._interaction.response.edit_message, page, []))
        return self._answered

    async def _send_publicly(self, reply: Reply) -> None:
        if self._deferral:
            # Until the private deferral is filled, whatever follows it would be private too.
            await self._send_privately(Message(text=""))
            if await self._announce(reply) and self._answered:
                await self._attempt(self._interaction.delete_original_response())
            return
        pages = await self._pages(reply) or [Page(self._say("done"))]
        if reply.updates and await self._replace_pressed(pages[0], private=False):
            del pages[0]
        for index, page in enumerate(pages):
            if not await self._respond(page, reply.pings, private=False):
                # The table must hear of a saved change. Anything else may be Discord's second delivery of one roll.
                if not (reply.changed and await self._post(pages[index:], reply.pings)):
                    await self._explain_not_posted()
                return

    async def _announce(self, message: Message) -> bool:
        """Posts to the channel, or failing that follows up, which can show the command's options."""
        pages = await self._pages(message)
        for page in pages:
            if not (await self._post([page], message.pings) or await self._follow_up(page, message.pings)):
                await self._explain_not_posted()
                return False
        return True

    async def _post(self, pages: list[Page], pings: list[str]) -> bool:
        if not self._call.server or self._missing_permissions(files=any(page.files for page in pages)):
            return False
        return all([self.may_post() and await self._attempt(self._send_to_channel(page, pings)) for page in pages])

    async def _send_to_channel(self, page: Page, pings: list[str]) -> None:
        try:
            async with self._couriers.channel(int(self._call.table)) as channel:
                await _send(channel.send, page, pings)
        except discord.HTTPException as error:
            if is_access_denied(error):
                self._closed.close(self._call.table, self._call.server, self._interaction.app_permissions)
            raise

    def may_post(self) -> bool:
        """Whether a message of the bot's own is worth trying here."""
        if self._missing_permissions(files=False):
            self._closed.close(self._call.table, self._call.server, self._interaction.app_permissions)
        return self._call.table not in self._closed

    async def explain_closed_channel(self) -> None:
        """Tells the caller why there is no board, and what to grant."""
        self._closed.mark_told(self._call.table, self._call.user)
        say, interaction = self._say, self._interaction
        if missing := [say(f"permission-{name}") for name in self._missing_permissions(files=False)]:
            cure = say("cannot-post.permissions", permissions=missing)
        elif isinstance(interaction.channel, discord.Thread):
            cure = say("cannot-post.thread")
        else:
            cure = say("cannot-post.channel")
        told = [say("cannot-post"), cure]
        if not interaction.client.get_guild(interaction.guild_id or 0):
            told.append(say("cannot-post.invite", link=Markup(f"<{invite_link(interaction.application_id)}>")))
        await self._send_privately(Message(text=lines([*told, say("cannot-post.again")])))

    async def _follow_up(self, page: Page, pings: list[str]) -> bool:
        return self._answered and await self._respond(page, pings, private=False)

    async def _respond(self, page: Page, pings: list[str], *, private: bool) -> bool:
        interaction = self._interaction
        if not interaction.response.is_done():
            request = _send(interaction.response.send_message, page, pings, ephemeral=private)
        elif self._deferral and not self._answered:
            request = _edit(interaction.edit_original_response, page, pings)
        else:
            request = _send(interaction.followup.send, page, pings, ephemeral=private)
        sent = await self._attempt(request)
        self._answered |= sent
        return sent

    async def _explain_not_posted(self) -> None:
        missing = [self._say(f"permission-{name}") for name in self._missing_permissions(files=True)]
        text = self._say("not-permitted", permissions=missing) if missing else self._say("not-posted")
        await self._send_privately(Message(text=text))

    def _missing_permissions(self, *, files: bool) -> list[str]:
        in_thread = isinstance(self._interaction.channel, discord.Thread)
        needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
        granted = self._interaction.app_permissions
        if files:
            needed.append("attach_files")
        return [name for name in needed if self._call.server and not getattr(granted, name)]

    async def _name_oversized_files(self, reply: Reply) -> None:
        limit = self._interaction.filesize_limit
        files = [file for message in reply.messages for file in message.files]
        if names := [file.name for file in files if len(file.data) > limit]:
            await self._send_privately(Message(text=self._say("files-left-out", names=names, limit=limit // 2**20)))

    async def _pages(self, message: Message, *, private: bool = False) -> list[Page]:
        controls = (self._private_tokens if private else self._tokens).controls(message.buttons)
        await self._save_tokens()
        files = [file for file in message.files if len(file.data) <= self._interaction.filesize_limit]
        return paginate(message.text, controls, files)

    async def _save_tokens(self) -> None:
        try:
            await self._tokens.save()
        except (SQLAlchemyError, OSError):  # The answer matters more than its buttons.
            log.exception("Buttons at table %s could not be stored", self._call.table)

    async def _attempt(self, request: Awaitable[object]) -> bool:
        try:
            await request
        except REQUEST_ERRORS as error:
            call = self._call
            log.warning(
                "A reply to interaction %s at table %s was lost: %s", call.interaction, call.table, error_summary(error)
            )
            return False
        return True


async def _send(send: _Request, page: Page, pings: list[str], **further: Any) -> None:
    with view_of(page.controls) as view:
        if view:
            further["view"] = view
        if page.files:
            further["files"] = _files(page)
        await send(content=page.text, allowed_mentions=_mentions(pings), **further)


async def _edit(edit: _Request, page: Page, pings: list[str]) -> None:
    with view_of(page.controls) as view:
        await edit(content=page.text, allowed_mentions=_mentions(pings), view=view, attachments=_files(page))


def _mentions(pings: list[str]) -> discord.AllowedMentions:
    users = [discord.Object(user) for user in dict.fromkeys(pings) if user.isdecimal()]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)


def _files(page: Page) -> list[discord.File]:
    return [discord.File(BytesIO(file.data), file.name) for file in page.files]
