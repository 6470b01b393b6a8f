"""Answering a question, now or from now on."""

from collections.abc import Collection
from typing import Annotated

from bot.calls import Form, FormField, Options, Reply, Suggestion
from bot.commands.lookup import Actor, actors, controlled
from bot.referee import Changed, Context, Suggest, command
from bot.store.action_records import ActionRecord, Answer
from bot.text.buttons.offering import is_for_the_gm
from bot.text.catalogue import canonical
from bot.text.markup import plain
from rules.common.events import Mistake, Word
from rules.common.names import fold_key
from rules.engine.common_events import StandingSet
from rules.engine.state import Ask, Combatant
from rules.games import SharedFight

# As a figure, "defence" is Sword World's 防護点, so the question of that name has a term of its own.
_TERMS = {"defence": "defending"}


def _kind(text: str, kinds: Collection[str]) -> str:
    by_term = {_TERMS.get(kind, kind): kind for kind in kinds}
    return by_term[canonical(text, by_term)]


def _standing_choices(fight: SharedFight) -> dict[str, tuple[str, ...]]:
    questions = fight.game.questions
    return {ask.kind: (*one.standing_choices, "ask") for ask, one in questions.items() if one.standing_choices}


def _answered_for(fight: SharedFight, kind: str) -> list[Combatant]:
    """The caller's combatants. For the GM: whoever is being asked this, or else all whom nobody plays."""
    if fight.sight.is_gm and (ask := fight.question) and ask.kind == kind:
        return [fight.get(ask.who)]
    own = [who for who in fight.everyone if who.player == fight.sight.viewer]
    unplayed = [who for who in fight.everyone if fight.sight.is_gm and not who.player]
    return own or unplayed or actors(fight, None)


async def _open_choices(ctx: Context, options: Options) -> list[Word]:
    ask = ctx.fight.question
    return [*map(Word, ctx.fight.choices(ask))] if ask and ctx.sight.controls(ctx.fight.get(ask.who)) else []


async def _kinds(ctx: Context, options: Options) -> list[Suggestion]:
    return [Suggestion(ctx.say.term(_TERMS.get(kind, kind)), kind) for kind in _standing_choices(ctx.fight)]


async def _kind_choices(ctx: Context, options: Options) -> list[Word]:
    choices = _standing_choices(ctx.fight)
    return [*map(Word, choices[_kind(options.get("question") or "", choices)])]


def _open_question(ctx: Context, actor: str | None) -> Ask:
    """The question that is waiting, if it is the caller's to answer."""
    fight = ctx.fight
    if not (ask := fight.question):
        raise Mistake("no-question")
    asked = fight.get(ask.who)
    if is_for_the_gm(fight, ask):
        ctx.gm_fight()
    elif not fight.sight.controls(asked) or (actor and asked not in controlled(fight, actor)):
        raise Mistake("not-your-question", who=asked)
    return ask


def _chosen(ctx: Context, ask: Ask, text: str) -> str:
    """The choice that `text` names, by its term or by its button's label."""
    fight = ctx.fight
    question, choices = fight.game.questions[type(ask)], fight.choices(ask)
    for choice in choices:
        event = None if text in choices else question.label(fight, ask, choice)
        if event and fold_key(plain(ctx.narrator.sentence(event))) == fold_key(text):
            return choice
    return str(canonical(text, choices))


@command("answer")
async def answer(ctx: Context, choice: Annotated[str, Suggest(_open_choices)], actor: Actor = None) -> Changed:
    fight, ask = ctx.fight, _open_question(ctx, actor)
    question = fight.game.questions[type(ask)]
    choice = choice if question.open_ended else _chosen(ctx, ask, choice)
    fight.answer(choice)
    return Changed(record=ActionRecord(answers=[Answer(ask.kind, ask.who, str(choice))]))


@command("answer form", listed=False, locks=False)
async def answer_form(ctx: Context) -> Reply:
    """Asks for an answer that has no button."""
    _open_question(ctx, None)
    field = FormField("choice", ctx.say("form-answer"), required=True)
    return Reply.asking(Form(ctx.say("button-other-answer"), "answer", {}, [field]))


@command("standing")
async def standing(
    ctx: Context,
    question: Annotated[str, Suggest(_kinds)],
    choice: Annotated[str, Suggest(_kind_choices)],
    actor: Actor = None,
) -> Changed:
    fight = ctx.fight
    kinds = _standing_choices(fight)
    question = _kind(question, kinds)
    for who in controlled(fight, actor) if actor else _answered_for(fight, question):
        # An item's name answers for a boost.
        items = fight.game.details(fight, who).items if "best" in kinds[question] else ()
        who.standing[question] = canonical(choice, (*kinds[question], *items))
        fight.tell(StandingSet(who, Word(_TERMS.get(question, question)), Word(who.standing[question])))
    return Changed()
