"""Dead ends: a button that leads nowhere, a call with nothing to press, or a word of the code's."""

import re

from bot.calls import Call
from bot.commands import COMMANDS
from bot.referee import Changed
from bot.referee.stale_buttons import is_stale
from bot.text.catalogue import catalogue
from rules.common.events import Mistake, Refused

# Mentions, addresses, dice and power rolls, rule numbers, and a unit or a rank beside a number.
_NOT_WORDS = re.compile(r"<@\d+>|https?://\S+|\d*[dD]\d+|\d[dD]|\bk\d+|[BHOZ]\d+|2A")
# What Japanese players write in Latin letters themselves. So is any single letter, as in 小鬼A, 3m and C値.
_KNOWN = {"hp", "mp", "gm", "pl", "lv", "ss", "ii", "url", "json", "toml", "html", "csv"}
_BACK = catalogue("ja")("button-back")
# Menus are this many pages deep at most: the kind, the group, the name, the way.
_DEEPEST = 5


def foreign_words(text):
    """The identifiers, English words and marks of a Python value in a Japanese text."""
    words = re.findall(r"[A-Za-z][A-Za-z_]+|[{}]|\['|'\]", _NOT_WORDS.sub(" ", text.replace("\\", "")))
    return [word for word in words if word.lower() not in _KNOWN]


def texts_in(payload):
    """All that a user reads in a request to Discord: content, labels, forms and suggestions."""
    if isinstance(payload, list):
        return [text for one in payload for text in texts_in(one)]
    if not isinstance(payload, dict):
        return []
    keys = ["content", "label", "title", "placeholder", "name"]
    # A text box shows its value, and a choice keeps its own to itself.
    if "custom_id" in payload:
        keys.append("value")
    own = [payload[key] for key in keys if isinstance(payload.get(key), str)]
    return own + texts_in([*payload.values()])


class Rehearsal:
    """Tries buttons on the table as it stands, and saves nothing."""

    def __init__(self, server):
        self._referee = server.env.bot.referee
        self._place = {"table": str(server.channel.id), "server": str(server.guild.id)}
        self._outcomes = {}

    def _key(self, user, button):
        return user, button.command, str(sorted(button.options.items()))

    async def outcome(self, user, button):
        """What the press would give: a change, a reply, or why not."""
        if (key := self._key(user, button)) not in self._outcomes:
            call = Call(**self._place, user=user, language="ja", stamp=button.stamp, pressed=True, takes_forms=True)
            ctx, command = await self._referee.look(call), COMMANDS[button.command]
            try:
                if button.stamp is not None and await is_stale(ctx, command, button.options, button.stamp):
                    raise Mistake("stale-button")
                prepared = await command.prepare(ctx, button.options) if command.prepare else None
                self._outcomes[key] = await command.call(ctx, button.options, prepared)
            except (Mistake, Refused) as objection:
                self._outcomes[key] = objection
        return self._outcomes[key]

    async def leads_somewhere(self, user, button):
        """A menu must have something usable behind it. A refusal counts only if it is one to put to the GM."""
        if button.command.endswith((" log", " map")):
            # They are slow, and are judged when they are really pressed.
            return True
        outcome = await self.outcome(user, button)
        if isinstance(outcome, Exception):
            return isinstance(outcome, Refused) and outcome.refusal.worth_asking
        if isinstance(outcome, Changed) or outcome.form:
            return True
        if button.command == "menu":
            return await self.lets_act(user, button)
        return outcome.ok or bool(outcome.buttons)

    async def lets_act(self, user, button, depth=_DEEPEST):
        """Whether it, or a button on the private pages behind it, changes the table or asks for what will."""
        if button.command.endswith((" log", " map")):
            return False
        outcome = await self.outcome(user, button)
        if isinstance(outcome, Exception):
            return isinstance(outcome, Refused) and outcome.refusal.worth_asking
        if isinstance(outcome, Changed) or outcome.form:
            return True
        for further in outcome.buttons:
            is_onward = further.label != _BACK and further.command != "menu search"
            is_new = self._key(user, further) != self._key(user, button)
            if depth and is_onward and is_new and await self.lets_act(user, further, depth - 1):
                return True
        return False
