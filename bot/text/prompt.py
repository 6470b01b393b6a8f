"""The end of each message in a fight: who is next, and their buttons."""

from bot.calls import Button, Message
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, lines, mention, plain
from bot.text.narration import Narrator
from rules.combat import Ask, Combatant
from rules.fight import AnyFight


def prompt(fight: AnyFight, say: Catalogue, stamp: int) -> Message:
    combat, narrator = fight.combat, Narrator(say, fight.sight_of(None))
    if combat.ended:
        return Message(text="")
    if ask := fight.question:
        return _question(fight, narrator, ask, stamp)
    if not combat.round:
        return Message(text=say("prompt-set-up"))
    acting = [fight.get(who) for who in combat.acting]
    seen = [who for who in acting if not who.hidden]
    names = say.join(map(narrator.name, seen))
    message = _calling(fight, acting, say("prompt-turn", slot=combat.slot, names=names) if seen else say("prompt-gm"))
    if len(fight.sides_standing()) < 2:
        message.buttons.append(Button(say("button-end"), "combat end", stamp=stamp, style="danger"))
    return message


def _question(fight: AnyFight, narrator: Narrator, ask: Ask, stamp: int) -> Message:
    question, who = fight.game.questions[type(ask)], fight.get(ask.who)
    if who.hidden:
        return _calling(fight, [], narrator.say("prompt-gm"))
    message = _calling(fight, [] if question.open_ended else [who], narrator.sentence(question.wording(fight, ask)))
    for choice in fight.choices(ask):
        event = question.label(fight, ask, choice)
        label = narrator.sentence(event) if event else narrator.say.term(choice)
        message.buttons.append(Button(plain(label), "answer", {"choice": choice}, stamp, "primary"))
    return message


def _calling(fight: AnyFight, called: list[Combatant], text: Markup) -> Message:
    users = list(dict.fromkeys(who.player or fight.combat.gm for who in called)) or [fight.combat.gm]
    return Message(text=lines([f"{text} {' '.join(map(mention, users))}"]), pings=users)
