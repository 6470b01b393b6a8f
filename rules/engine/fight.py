"""One command's work on a combat: dice go in, events come out, and the agenda runs until it needs an answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar, cast

from rules.common.events import Event, Mistake, Refusal, Refused, Word
from rules.common.size_limits import EVENTS_BEFORE_PAUSING
from rules.common.work_limit import checkpoint, is_running_low
from rules.dice.source import Dice
from rules.engine.actions import AnyAction, Cast, Perform, targets_of
from rules.engine.common_events import (
    AutomaticPaused,
    Overruled,
    RoundBegan,
    SideBeaten,
    SideGone,
    Skipped,
    Stalled,
    Warned,
)
from rules.engine.game import Game
from rules.engine.library import EMPTY_LIBRARY, Library
from rules.engine.own_rolls import LateBoost, OwnRoll, RollId
from rules.engine.settings import SHARED_SETTINGS
from rules.engine.sight import Sight
from rules.engine.state import Ask, C, FightState, K, Side, Step


class Fight(Generic[K, C]):
    """Never saved. A refusal may leave `combat` half changed, so the caller works on a copy and drops it then."""

    # CPython looks attributes up more slowly in an instance's dictionary once it has over thirty.
    __slots__ = ("__dict__", "by_id", "dice", "events", "everyone", "game", "get", "settings", "state")
    game: Game[Self, K, C]

    def __init__(self, game: Game[Self, K, C], state: K, dice: Dice, settings: Mapping[str, str], user: str) -> None:
        self.game = game
        self.state = state
        self.dice = dice
        self.library: Library[Any] = EMPTY_LIBRARY
        self.use_settings(settings)
        # Names in the command are looked up as its caller sees them.
        self.sight = self.sight_of(user)
        self.events: list[Event] = []
        # A forecast reads no workings, so the commonest events that only show one are left out of its fights.
        self.is_narrated = True
        # What the command has had people do.
        self.performed: list[AnyAction] = []
        # The state's own list, which is only ever changed in place.
        self.everyone: list[C] = state.combatants
        self.by_id: dict[int, C] = {who.id: who for who in state.combatants}
        self.get: Callable[[int], C] = self.by_id.__getitem__
        # The GM has allowed this command, despite the rules that refused it.
        self.allowed = False
        # The refusals that have been passed over so far.
        self.waived: list[Refusal] = []
        # Missing figures, by holder and name, that have a stand-in value until the agenda has run.
        self.assumed: list[tuple[object, str]] = []
        self.rounds_opened = 0
        # By combatant and round, so that no tactics can make a turn endless.
        self.automatic_actions: dict[tuple[int, int], int] = {}
        # What the dice now being drawn are for, and whom they concern.
        self.rolling: tuple[str, int] = ("", 0)
        # How many dice have been drawn for those whom no player can see.
        self.unseen_dice = 0
        # The rolls that their rollers could turn over, and those to turn over when they come up.
        self.own_rolls: list[OwnRoll] = []
        self.turning: list[RollId] = []
        # Likewise the items that could raise checks, and those to spend when their checks come up.
        self.late_boosts: list[LateBoost] = []
        self.boosting: list[tuple[RollId, str]] = []
        self._probing = False
        # Whose action is being checked.
        self._judged: C | None = None
        # The only rules that are allowed to be broken, while a later action of a batch is judged again.
        self._waivable: list[str] | None = None
        # The sides whose fall has yet to be announced.
        self.sides_in_play = self.sides_in_sight()

    def use_settings(self, settings: Mapping[str, str]) -> None:
        self.settings = settings
        self.public_sight = self.sight_of(None)

    def with_library(self, library: Library[Any]) -> Self:
        """Gives the fight its server's library."""
        self.library = library
        return self

    def reopen(self, state: FightState[Any, Any], game: "AnyGame | None" = None) -> "AnyFight":
        """Another state at the same table, as its GM has it."""
        other: AnyFight = (game or self.game).open(cast(Any, state), self.dice, self.settings, state.gm)
        return other.with_library(self.library)

    def dice_for(self, purpose: str, who: C | None = None) -> Dice:
        """Naming each roll lets an amended action give it the same faces again."""
        self.rolling = purpose, who.id if who else 0
        return _UnseenDice(self) if who and who.hidden and not who.player else self.dice

    def setting(self, name: str) -> str:
        chosen = self.settings.get(name) or self.state.settings.get(name)
        return chosen or (SHARED_SETTINGS.get(name) or self.game.settings[name]).choices[0]

    def number(self, name: str) -> int:
        return int(self.setting(name))

    def sight_of(self, viewer: str | None) -> Sight[C]:
        return Sight(self.state, viewer, self.setting("foe_hp"), self.setting("foe_figures"))

    def sides_standing(self) -> set[Side]:
        standing: set[Side] = set()
        for who in self.state.combatants:
            if who.side not in standing and not (who.conditions and who.fallen):
                standing.add(who.side)
                if len(standing) > 1:
                    break
        return standing

    def sides_in_sight(self) -> set[Side]:
        """Those that are standing as far as the players can tell."""
        return {who.side for who in self.state.combatants if not (who.hidden or (who.conditions and who.fallen))}

    def tell(self, event: Event) -> None:
        checkpoint()
        self.events.append(event)

    def refuse(self: Self, refusal: Refusal) -> None:
        """Stops the command, unless the GM has allowed it or the table is not strict: then play goes on."""
        refusal = self.game.restate(self, refusal)
        if refusal.setting and self.setting(refusal.setting) == "off":
            return
        allowed = self.allowed and (self._waivable is None or refusal.rule in self._waivable)
        if self._probing or not (allowed or self.setting("strict") == "off"):
            raise Refused(refusal)
        if all(earlier.rule != refusal.rule for earlier in self.waived):
            self.tell(Overruled(refusal.rule) if allowed else Warned(self._judged, refusal, refusal.rule))
        self.waived.append(refusal)

    def foreign_option(self, option: str) -> Mistake:
        return Mistake("other-game-option", option=option, game=Word(self.game.name))

    def perform(self, actions: Sequence[AnyAction], plans: Sequence[object] = ()) -> None:
        """Judges a batch as a whole, unless given its `plans`, then starts on it. `settle` runs the rest."""
        try:
            plans = plans or [self._check(action) for action in actions]
        except Refused as refused:
            refusals, mistake = self._if_allowed(actions)
            raise Refused(*refusals or [refused.refusal], mistake=mistake) from None
        self.performed += actions
        user, waived = self.sight.viewer, sorted({refusal.rule for refusal in self.waived})
        self.do_next(*(Perform(one, user, self._standing_targets(one), self.allowed, waived) for one in actions[1:]))
        self._do(actions[0], plans[0])

    def _if_allowed(self, actions: Sequence[AnyAction]) -> tuple[list[Refusal], Mistake | None]:
        """What allowing the batch would waive, as the first refusal of each kind, and what would stop it even so."""
        lenient = self.game.open(self.state, self.dice, self.settings, self.state.gm)
        lenient.allowed, lenient.sight, lenient.library = True, self.sight, self.library
        mistake = None
        try:
            for action in actions:
                lenient._check(action)
        except Mistake as found:
            mistake = found
        first: dict[type[Refusal], Refusal] = {}
        for refusal in lenient.waived:
            first.setdefault(type(refusal), refusal)
        return list(first.values()), mistake

    def objection(self, action: AnyAction) -> Refused | Mistake | None:
        """Why the rules would refuse an action, however lenient the table is."""
        try:
            self._check_strictly(action)
        except (Refused, Mistake) as objection:
            # Its traceback would tie the whole fight into a cycle, which only the garbage collector could free.
            return objection.with_traceback(None)
        return None

    def plans_for(self, actions: Sequence[AnyAction]) -> list[object]:
        """For `perform`, before anything changes. Empty if the rules object to any, however lenient the table is."""
        try:
            return [self._check_strictly(action) for action in actions]
        except (Refused, Mistake):
            return []

    def attempt(self, action: AnyAction) -> bool:
        """Starts on an action unless the rules object, however lenient the table is, and says whether it did."""
        try:
            plan = self._check_strictly(action)
        except (Refused, Mistake):
            return False
        self._do(action, plan)
        return True

    def legal(self: Self, who: C) -> Iterator[AnyAction]:
        return (action for action in self.game.candidates(self, who) if self.objection(action) is None)

    def do_next(self, *steps: Step) -> None:
        self.state.agenda[:0] = steps

    @property
    def question(self) -> Ask | None:
        agenda = self.state.agenda
        return agenda[0] if agenda and isinstance(agenda[0], Ask) else None

    def choices(self: Self, ask: Ask) -> list[str]:
        return self.game.questions[type(ask)].choices(self, ask)

    def answer(self: Self, choice: str) -> None:
        ask = self.state.agenda.pop(0)
        self.game.questions[type(ask)].answer(self, ask, choice)

    def run_agenda(self: Self, *, passively: bool = False) -> bool:
        """Runs steps until none is left, which it reports, or a question needs a person.

        Passively, it passes over every question instead."""
        agenda, steps = self.state.agenda, self.game.steps
        while agenda:
            step = agenda[0]
            if run := steps.get(type(step)):
                run(self, agenda.pop(0))
            elif isinstance(step, Ask):
                if (choice := self._ready_answer(step, passively)) is not None:
                    self.answer(choice)
                elif passively:
                    self.game.questions[type(step)].pass_over(self, agenda.pop(0))
                else:
                    return False
            else:
                self._perform_later(agenda.pop(0))
        while self.assumed:
            setattr(*self.assumed.pop(), None)
        return True

    def settle(self) -> None:
        """Ends every command: plays on until a person has something to decide."""
        state = self.state
        while self.run_agenda() and state.round and not state.ended and self._play_on_or_pause():
            pass
        standing = self.sides_in_sight()
        if state.round and not state.ended:
            for side in sorted(self.sides_in_play - standing):
                left = any(who.departure for who in self.everyone if who.side == side and not who.hidden)
                self.tell(SideGone(side) if left else SideBeaten(side))
        self.sides_in_play = standing

    def _play_on_or_pause(self: Self) -> bool:
        if len(self.events) < EVENTS_BEFORE_PAUSING and not is_running_low():
            return self.play_on()
        if self.game.advance(self):
            return True
        if any(self.game.tactics.plays_itself(self, self.get(who)) for who in self.state.acting):
            self.tell(AutomaticPaused())
        return False

    def play_on(self: Self) -> bool:
        """With the agenda empty: takes one step that needs no person, and says if there was one."""
        return self.game.advance(self) or self.game.tactics.take_action(self)

    def skip_slot(self: Self) -> None:
        """All who may act pass. Where play has stalled, the next round opens."""
        if self.state.slot is None:
            self.game.order.start_round(self)
            return
        while self.state.acting:
            self.game.order.pass_turn(self, self.get(self.state.acting[0]))

    def open_round(self) -> bool:
        """Play that runs by itself stops after a round in which no person decided anything."""
        if self.rounds_opened:
            self.tell(Stalled())
            return False
        self.rounds_opened += 1
        self.state.round += 1
        self.tell(RoundBegan(self.state.round))
        return True

    def _check(self: Self, action: AnyAction) -> object:
        checkpoint()
        who = self._judged = self.get(action.actor)
        if not (rule := self.game.actions.get(type(action))):
            raise self.game.foreign_command(action.command)
        if self.state.round:
            return rule.check(self, who, action)
        is_truce = not self.game.is_preparing(self)
        if self.game.needs_round(self, action) or (is_truce and self._aims_at_foes(action)):
            self.require_round()
        plan = rule.check(self, who, action)
        if is_truce and isinstance(action, Cast) and self.game.preview_area(self, action)[1]:
            self.require_round()
        return plan

    def _aims_at_foes(self, action: AnyAction) -> bool:
        return any(self.get(target).side != self.get(action.actor).side for target in targets_of(action))

    def _check_strictly(self, action: AnyAction) -> object:
        probing, self._probing = self._probing, True
        try:
            return self._check(action)
        finally:
            self._probing = probing

    def _do(self, action: AnyAction, plan: object) -> None:
        do, who = self.game.actions[type(action)].do, self.get(action.actor)
        if plan is None:
            do(self, who, action)
        else:
            do(self, who, action, plan)

    def require_round(self) -> None:
        if not self.state.round:
            raise Mistake("no-combat" if self.state.between_fights else "not-begun")

    def require_open_play(self) -> None:
        """For a check to call first: no question is being rolled past."""
        if ask := self.question:
            self.refuse(self.game.paused(None if self.game.questions[type(ask)].for_gm else self.get(ask.who)))

    def _standing_targets(self, action: AnyAction) -> list[int]:
        return [target for target in targets_of(action) if not self.get(target).fallen]

    def _perform_later(self, step: Perform) -> None:
        """Names in it are looked up as its caller saw them, whoever's answer let play go on."""
        action, actor = step.action, self.get(step.action.actor)
        if self.state.round and actor.id not in self.state.acting:
            return
        was = self.allowed, self._waivable, self.sight
        self.allowed, self._waivable, self.sight = step.allowed, step.waived, self.sight_of(step.user)
        try:
            if step.standing and not self._standing_targets(action):
                raise Mistake("gone")
            plan = self._check(action)
        except (Refused, Mistake):
            self.tell(Skipped(actor))
        else:
            self._do(action, plan)
        finally:
            self.allowed, self._waivable, self.sight = was

    def _ready_answer(self: Self, ask: Ask, passively: bool) -> str | None:
        question = self.game.questions[type(ask)]
        choices = question.choices(self, ask)
        if len(choices) == 1:
            return choices[0]
        if passively:
            return None
        who, tactics = self.get(ask.who), self.game.tactics
        standing = question.standing(self, ask, who.standing.get(ask.kind))
        if standing and standing in choices:
            return standing
        return tactics.answer(self, ask) if not question.for_gm and tactics.plays_itself(self, who) else None


class _UnseenDice:
    """A fight's dice, counted in its `unseen_dice`."""

    def __init__(self, fight: Fight[Any, Any]) -> None:
        self._fight = fight

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        self._fight.unseen_dice += count
        return self._fight.dice.roll(count, sides)


# For the code that every game shares.
AnyFight = Fight[Any, Any]
AnyGame = Game[Any, Any, Any]
GameFight = TypeVar("GameFight", bound=AnyFight)
