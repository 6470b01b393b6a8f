"""A caller's roles. `Member.roles` lists only those in the cache, which lacks servers that the bot has not joined."""

from collections import OrderedDict

import discord
import msgspec

# An interaction is handled within moments of its message.
REMEMBERED = 1000


class _Member(msgspec.Struct):
    roles: list[str]


class _Interaction(msgspec.Struct):
    id: str
    member: _Member | None = None


class _Event(msgspec.Struct):
    t: str | None
    d: msgspec.Raw


_EVENT, _INTERACTION = msgspec.json.Decoder(_Event), msgspec.json.Decoder(_Interaction)


class MemberRoles:
    def __init__(self) -> None:
        self._by_interaction: OrderedDict[int, list[str]] = OrderedDict()

    def read(self, message: str) -> None:
        """Keeps the roles that a gateway message gives, if it is an interaction in a server."""
        if '"INTERACTION_CREATE"' not in message or (event := _EVENT.decode(message)).t != "INTERACTION_CREATE":
            return
        if (interaction := _INTERACTION.decode(event.d)).member:
            self._by_interaction[int(interaction.id)] = interaction.member.roles
            if len(self._by_interaction) > REMEMBERED:
                self._by_interaction.popitem(last=False)

    def of(self, interaction: discord.Interaction) -> list[str]:
        """Returns the ids of the roles of whoever made the interaction."""
        if interaction.id not in self._by_interaction and isinstance(interaction.user, discord.Member):
            return [str(role.id) for role in interaction.user.roles]
        return self._by_interaction.get(interaction.id, [])
