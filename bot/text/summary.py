"""How a combat ended: the state of the party, what became of the foes, the loot, and the experience from fumbles."""

from collections import Counter

from bot.calls import Button, Message, Options
from bot.text.board import vitals
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, lines
from bot.text.narration import Narrator
from rules.engine.view import view
from rules.games import SharedFight

_FATES = ("beaten", "fled", "surrendered")


def summary(fight: SharedFight, say: Catalogue) -> Message:
    seen, narrator = view(fight, fight.sight.viewer, brief=True), Narrator(say, fight.sight)
    party = [who for who in seen.combatants.values() if who.side == "party"]
    fallen = [who for who in fight.everyone if who.side == "foes" and who.fallen]
    fates = {fate: narrator.names(who for who in fallen if (who.departure or "beaten") == fate) for fate in _FATES}
    loot = [item if count == 1 else f"{item} ×{count}" for item, count in Counter(seen.field.loot).items()]
    earned = [say("summary-xp-entry", who=who.name, xp=who.details.xp) for who in party if who.details.xp]
    rows = [f"**{escape(who.name)}** {vitals(say, who)} {say.show(who.conditions)}".rstrip() for who in party]
    text = [
        say("summary-title"),
        *rows,
        *(say(f"summary-{fate}", names=Markup(names)) for fate, names in fates.items() if names),
        say("summary-loot", items=loot) if loot else None,
        say("summary-xp", entries=earned) if earned else None,
    ]
    this_one: Options = {"combat": str(fight.state.number)} if fight.state.number else {}
    return Message(text=lines(text), buttons=[Button(say("button-log"), "combat log", this_one)])
