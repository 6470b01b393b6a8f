"""The GM's private panel: the true board with undo, and a card of quick corrections for each combatant."""

from bot.calls import Button, Message
from bot.text.board import fitted_board, notes, vitals
from bot.text.buttons.action_buttons import Sent, in_rows
from bot.text.buttons.party_buttons import gm_buttons
from bot.text.buttons.prompt import prompt
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, lines, plain
from bot.text.narration import Narrator
from bot.text.party import party_board
from bot.text.stat_block import figure_lines
from rules.engine.state import Combatant
from rules.engine.view import choices_in_sight, view
from rules.games import SharedFight

# Leaves room in one message for what the last correction did.
BOARD_ROOM = 1500
HP_STEPS = (-5, -1, 1, 5)
AMENDMENTS = (-2, -1, 1, 2)


def overview(fight: SharedFight, say: Catalogue, stamp: int, *, undo: bool, redo: bool, amend: bool) -> Message:
    """The flags say what can be done about the last step."""
    combat = fight.state
    history = [Button(say("button-undo"), "gm undo", {}, stamp)] if undo else []
    if redo:
        history.append(Button(say("button-redo"), "gm redo", {}, stamp))
    if combat.ended:
        return Message(text=say("panel-ended"), buttons=history)
    correct = [_page(say("button-correct"), "roster")] if fight.everyone else []
    if combat.between_fights:
        text = party_board(say, [*view(fight, combat.gm).combatants.values()], BOARD_ROOM)
        rows = [[*history, *correct], *gm_buttons(fight, say, stamp)]
        return Message(text=text, buttons=in_rows(rows))
    tools = [
        *correct,
        _page(say("button-add"), "add"),
        _page(say("button-add-copies"), "copies"),
        _page(say("button-add-stat-block"), "paste"),
    ]
    turns = []
    if combat.round:
        if amend:
            history.append(_page(say("button-amend"), "amend"))
        turns = [Button(say("button-next"), "gm next", {}, stamp)]
        if _can_play_itself(fight):
            turns.append(Button(say("button-auto"), "gm auto", {}, stamp))
    text, unseen = fitted_board(say, view(fight, combat.gm, brief=True), BOARD_ROOM), []
    # The channel has no buttons for the hidden, nor for choices that it may not see.
    waited_for = [ask.who] if (ask := fight.question) else combat.acting
    unlisted = ask and not choices_in_sight(fight, fight.sight_of(None), ask)
    if unlisted or any(fight.get(who).hidden for who in waited_for):
        call = prompt(fight, say, stamp, combat.gm)
        text, unseen = lines([text, call.text]), [one for one in call.buttons if one.command != "combat status"]
    end = _page(say("button-end"), "end") if _foes_standing(fight) else _end(say("button-end"), stamp)
    end.style = "danger"
    history.append(Button(say("button-refresh"), "panel"))
    return Message(text=text, buttons=unseen + in_rows([history, tools, turns, [end]]))


def _can_play_itself(fight: SharedFight) -> bool:
    """Not past a question that asks for a figure, or that is a player's."""
    if not (ask := fight.question):
        return True
    is_the_gms = not fight.get(ask.who).player or ask.who in fight.state.acting
    return is_the_gms and not fight.game.questions[type(ask)].open_ended


def _foes_standing(fight: SharedFight) -> list[Combatant]:
    """While the combat is undecided."""
    undecided = "party" in fight.sides_standing() or not fight.state.round
    return [who for who in fight.everyone if undecided and who.side == "foes" and not who.fallen]


def _end(label: str, stamp: int) -> Button:
    return Button(label, "combat end", {}, stamp, "danger")


def ending(fight: SharedFight, say: Catalogue, stamp: int) -> Message:
    """Asks before a combat is ended with foes standing."""
    names = Narrator(say, fight.sight).names(_foes_standing(fight))
    buttons = [_back(say), _end(say("button-end-anyway"), stamp)]
    return Message(text=say("panel-end", names=names or None), buttons=buttons)


def roster(fight: SharedFight, say: Catalogue) -> Message:
    order = sorted(fight.everyone, key=lambda who: (who.fallen, who.side == "party"))
    cards = [Button(who.name, "panel", {"target": who.private_reference}) for who in order]
    return Message(text=say("panel-roster"), buttons=in_rows([[_back(say)], cards]))


def amendments(say: Catalogue, stamp: int) -> Message:
    bonuses = [Button(f"{bonus:+}", "gm amend", {"bonus": bonus}, stamp, "primary") for bonus in AMENDMENTS]
    other = _page(say("button-amend-other"), "modifier")
    return Message(text=say("panel-amend"), buttons=in_rows([bonuses, [other, _back(say)]]))


def card(fight: SharedFight, say: Catalogue, stamp: int, who: Combatant) -> Message:
    def change(label: str, command: str, **options: str | int | bool) -> Button:
        return Button(label, command, {"target": who.private_reference, **options}, stamp)

    def page(label: str, name: str) -> Button:
        return _page(label, name, {"target": who.private_reference})

    steps = [change(f"HP{step:+}", "gm heal" if step > 0 else "gm damage", amount=abs(step)) for step in HP_STEPS]
    secrecy = [
        change(say("button-show" if who.hidden else "button-hide"), "gm set", hidden=not who.hidden),
        change(say("button-show-name"), "gm set", alias="-")
        if who.alias
        else change(say("button-hide-name"), "gm set", alias=say("unknown-creature")),
    ]
    if who.side == "foes":
        label = say("button-close-figures" if who.known else "button-open-figures")
        secrecy.append(change(label, "gm set", known=not who.known))
    edits = [page(say("button-figures"), "figures"), page(say("button-conditions"), "conditions")]
    leaving = [change(say("button-remove"), "gm remove"), _back(say)]
    leaving[0].style = "danger"
    return Message(text=_true_figures(fight, say, who), buttons=in_rows([steps, edits, secrecy, leaving]))


def conditions(fight: SharedFight, say: Catalogue, stamp: int, who: Combatant) -> Message:
    """The page with a button for each condition and effect, lit where it applies."""
    target: Sent = {"target": who.private_reference}
    toggles = []
    for condition in fight.game.conditions:
        on = condition in who.conditions
        options = target | {"condition": condition} | ({"remove": True} if on else {})
        toggles.append(
            Button(plain(say.term(condition)), "gm effect", options, stamp, "success" if on else "secondary")
        )
    for name in dict.fromkeys(effect.name for effect in fight.game.details(fight, who).effects):
        if name not in fight.game.conditions:
            options = target | {"name": str(name), "remove": True}
            toggles.append(Button(plain(say.term(name)), "gm effect", options, stamp, "success"))
    about = [_page(say("button-effect"), "effect", target), Button(say("button-back"), "panel", target)]
    return Message(text=_true_figures(fight, say, who), buttons=in_rows([toggles, about]))


def _true_figures(fight: SharedFight, say: Catalogue, who: Combatant) -> Markup:
    seen = view(fight, fight.state.gm).combatants[who.id]
    details = seen.details
    return lines(
        [
            f"### {escape(who.name)}",
            say("panel-alias", alias=who.alias) if who.alias else None,
            f"HP {vitals(say, seen)}" + (f"　MP {details.mp}/{details.max_mp}" if details.max_mp else ""),
            *figure_lines(say, seen),
            " · ".join(notes(say, seen)),
        ]
    )


def _page(label: str, page: str, options: Sent | None = None) -> Button:
    return Button(label, "panel", {"page": page, **(options or {})})


def _back(say: Catalogue) -> Button:
    return Button(say("button-back"), "panel")
