"""What a game provides. The bot reaches a game's rules through `Game` alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar, overload

from rules.common.events import Event, Mistake, Refusal, Word, Working
from rules.common.glossary import Glossary
from rules.dice.source import Dice
from rules.dice.sums import Automatic
from rules.engine.actions import Action, AnyAction, Attack, Cast, Using
from rules.engine.details import Details, Field, Shape
from rules.engine.interfaces.party_rules import PartyRules
from rules.engine.interfaces.turn_order import TurnOrder
from rules.engine.library import AnyAbility
from rules.engine.own_rolls import LateBoost, OwnRoll
from rules.engine.settings import Setting
from rules.engine.sheet import Sheet
from rules.engine.state import Ask, C, K, Side, State, Step
from rules.engine.uses import Uses

# A game's own kind of `Fight`.
F = TypeVar("F")
A = TypeVar("A", bound=Action)
Q = TypeVar("Q", bound=Ask)
S = TypeVar("S", bound=Step)
Plan = TypeVar("Plan")


class Rule(NamedTuple, Generic[F, C]):
    check: Callable[[F, C, Any], object]
    do: Callable[..., None]


@overload
def rule(
    action: type[A], check: Callable[[F, C, A], None], do: Callable[[F, C, A], None]
) -> tuple[type[Action], Rule[F, C]]: ...
@overload
def rule(
    action: type[A], check: Callable[[F, C, A], Plan], do: Callable[[F, C, A, Plan], None]
) -> tuple[type[Action], Rule[F, C]]: ...
def rule(
    action: type[A], check: Callable[[F, C, A], object], do: Callable[..., None]
) -> tuple[type[Action], Rule[F, C]]:
    """An entry of `Game.actions`. `check` refuses, and neither changes nor rolls anything. `do` never refuses, and
    takes the plan that `check` returned, if any. Buttons and automatic play ask `check`, as the referee does."""
    return action, Rule(check, do)


def step(kind: type[S], run: Callable[[F, S], None]) -> tuple[type[Step], Callable[[F, Any], None]]:
    """An entry of `Game.steps`."""
    return kind, run


class Question(ABC, Generic[F, Q]):
    """One kind of pause. It is put only to someone with two choices or more."""

    # What /standing takes besides "ask".
    standing_choices: tuple[str, ...] = ()
    # Only the GM answers.
    for_gm = False
    # Any text is an answer, and `choices` are suggestions.
    open_ended = False

    @abstractmethod
    def choices(self, fight: F, ask: Q) -> list[str]:
        """Never empty."""

    @abstractmethod
    def answer(self, fight: F, ask: Q, choice: str) -> None: ...

    @abstractmethod
    def wording(self, fight: F, ask: Q) -> Event: ...

    def passive(self, fight: F, ask: Q) -> str:
        """What /gm next answers: no reaction, and the best defence."""
        return "no"

    def pass_over(self, fight: F, ask: Q) -> None:
        """Settles it when the GM moves on without an answer."""
        self.answer(fight, ask, self.passive(fight, ask))

    def standing(self, fight: F, ask: Q, chosen: str | None) -> str | None:
        """The answer that /standing gives. Anything that is not among the choices, such as "ask", puts the question."""
        return chosen

    def label(self, fight: F, ask: Q, choice: str) -> Event | None:
        """A button's text, where the bare choice says too little."""
        return None

    def changes(self, fight: F, ask: Q) -> Iterable[AnyAction]:
        """Actions that alter what is being asked about, and leave the question open."""
        return ()


class EffectOrder(NamedTuple):
    """What /gm effect asks for."""

    name: str | None = None
    condition: str | None = None
    modifier: str | None = None
    rounds: int | None = None
    source: int | None = None
    weapon: str | None = None
    remove: bool = False
    # It adds to an effect of the same name rather than replacing it.
    stacks: bool = False


class AttackOdds(NamedTuple):
    """What the first strike of an attack is worth, before any reaction."""

    hit: float
    damage_on_hit: float


class Gap(NamedTuple):
    """A figure that a sheet lacks, by its path: `("weapons", "Bow", "range")`."""

    path: tuple[str, ...]
    # The sheet cannot fight without it.
    vital: bool = False


class Review(NamedTuple):
    """What a sheet's owner should know of it."""

    gaps: Sequence[Gap] = ()
    # Figures that the rules derive, by their keys.
    derived: Mapping[str, int] = {}
    # The feats that the bot applies, and those that are only names to it.
    applied: Sequence[str] = ()
    labels: Sequence[str] = ()
    # The abilities that it names with no figures, each with the heading to enter them under.
    blanks: Mapping[str, str] = {}


class Tactics(ABC, Generic[F, C]):
    """How combatants play themselves. See `rules.ai`."""

    @abstractmethod
    def plays_itself(self, fight: F, who: C) -> bool: ...

    @abstractmethod
    def plays_anyone(self, fight: F) -> bool: ...

    @abstractmethod
    def take_action(self, fight: F) -> bool:
        """Has one automatic combatant act once, and says whether any did."""

    @abstractmethod
    def answer(self, fight: F, ask: Ask) -> str:
        """A question for the GM gets a guess, which only a forecast may use."""

    @abstractmethod
    def threats(self, fight: F, who: C, target: C) -> Iterable[AttackOdds]:
        """Each way that it could do harm, by the true figures."""

    @abstractmethod
    def unused(self, fight: F, who: C) -> Iterable[str]:
        """What is on its sheet that automatic play never uses."""


class Game(ABC, Generic[F, K, C]):
    """A ruleset. Sheets and scenes are of the game's own `sheet` and `scene` types."""

    name: str
    state: type[K]
    sheet: type[Sheet]
    # The keys of an encounter file besides ruleset, party and foes.
    scene: type[State]
    # Japanese spellings of a file's keys.
    keys: Mapping[str, str]
    settings: Mapping[str, Setting]
    conditions: Glossary
    checks: Glossary
    actions: Mapping[type[Action], Rule[F, C]]
    steps: Mapping[type[Step], Callable[[F, Any], None]]
    questions: Mapping[type[Ask], Question[F, Any]]
    order: TurnOrder[F, C]
    tactics: Tactics[F, C]
    party: PartyRules[F, C]
    # Why nobody acts while a question is open.
    paused: Callable[[C | None], Refusal]
    # The game's own rule number for a refusal that it inherits.
    citations: Mapping[type[Refusal], str] = {}
    # How a typed check is judged during this game's combats.
    automatic: Automatic | None = None
    # Initiative would give away other figures, so only the order of play is shown of an unidentified foe.
    secret_initiative = False
    # What /gm feat suggests, and the feats that a sword shard can buy.
    feat_names: tuple[str, ...] = ()
    aptitudes: tuple[str, ...] = ()
    has_shards = False
    # Some spells reach more than those named.
    has_areas = False

    @property
    def rules_page(self) -> str:
        """The page of the rulebook that has its own rules."""
        return self.name

    def open(self, state: K, dice: Dice, settings: Mapping[str, str], user: str) -> F:
        """The fight that one of that user's commands works on."""
        return self.resume(state, dice, settings, user)

    @abstractmethod
    def resume(self, state: K, dice: Dice, settings: Mapping[str, str], user: str) -> F:
        """As `open`, for a state that play has just left, and that so has nothing to catch up on."""

    def keep_figures(self, fight: F, later: K) -> None:
        """Gives an earlier state of a combat the server's abilities as a later one has kept them."""

    def upgrade_1(self, saved: dict[str, Any]) -> None:
        """Changes what only this game can of a format 1 snapshot, which is a plain dict."""

    # Sheets

    @abstractmethod
    def normalise(self, sheet: Any) -> None:
        """Puts a sheet's terms into their English form, and refuses one that could not fight."""

    def review(self, sheet: Any) -> Review:
        return Review()

    @abstractmethod
    def variables(self, sheet: Any, who: C | None) -> dict[str, int]:
        """The values that `{name}` can take in a roll: a sheet's at rest, or the present ones of its combatant."""

    @abstractmethod
    def create_combatant(self, fight: F, sheet: Any, name: str, side: Side) -> list[C]:
        """Makes one creature of a normalised sheet, and adds it or each of its parts with `roster.admit`."""

    @abstractmethod
    def sheet_of(self, fight: F, who: C) -> Sheet:
        """Its sheet, as it could be saved again."""

    @abstractmethod
    def set_scene(self, fight: F, scene: Any) -> None: ...

    @abstractmethod
    def scene_of(self, fight: F) -> State: ...

    # Play

    def restate(self, fight: F, refusal: Refusal) -> Refusal:
        """The refusal as this game's own rules give it."""
        refusal.rule = self.citations.get(type(refusal), refusal.rule)
        return refusal

    def needs_round(self, fight: F, action: AnyAction) -> bool:
        """Whether it cannot be done in set-up or between fights."""
        return action.needs_round

    def is_preparing(self, fight: F) -> bool:
        """Whether this is a set-up in which the game's own rules say what may be aimed at the other side."""
        return False

    def adopt(self, fight: F) -> None:
        """Takes over a state with no round running from another game that has the same sheets."""

    def name_first_side(self, fight: F, first: Side | None, surprised: Side | None) -> None:
        """Takes the place of the initiative roll, just before `begin`."""
        raise Mistake("other-game-option", option="first" if first else "surprised", game=Word(self.name))

    @abstractmethod
    def begin(self, fight: F) -> None: ...

    def advance(self, fight: F) -> bool:
        """With the agenda empty: takes one step by itself, such as opening a slot, and says whether it did."""
        return self.order.advance(fight)

    @abstractmethod
    def finish(self, fight: F) -> None: ...

    @abstractmethod
    def candidates(self, fight: F, who: C, *, uses: bool = True) -> Iterable[AnyAction]:
        """Everything worth offering to that combatant, legal or not. Without `uses`, no spells, arts or items."""

    def uses(self, fight: F, who: C, kind: str, *, typed: bool = False) -> Uses:
        return Uses(fight, who, kind, typed=typed)

    @abstractmethod
    def attack_odds(self, fight: F, action: Attack) -> AttackOdds:
        """Exact, for an attack on one target, wherever the two stand and whoever's turn it is."""

    def is_special(self, fight: F, action: Cast) -> bool:
        """Whether what it casts is a creature's own ability, and no spell."""
        return False

    def way_to_escape(self, fight: F, who: C) -> AnyAction | None:
        """The action with which it tries to break a hold, if it is in one."""
        return None

    @abstractmethod
    def helps_nobody(self, fight: F, action: Using) -> bool:
        """Whether it only heals or cures, and none whom it reaches needs that. It then gets no button."""

    def may_stray(self, fight: F, action: Attack | Cast) -> bool:
        """Whether it is a shot into a melee, which could hit a friend."""
        return False

    def abilities_of(self, fight: F, who: C) -> Sequence[AnyAbility]:
        """All that it has, in a game with a library."""
        return ()

    def blanks_of(self, fight: F, who: C) -> Sequence[AnyAbility]:
        """The names on its sheet that have no figures, each with as much of its heading as is known."""
        return ()

    def blank_in(self, fight: F, action: AnyAction) -> AnyAbility | None:
        """The name that the action uses, if that has no figures."""
        return None

    def require_usable(self, ability: Any) -> None:
        """Rejects figures, given for a name that had none, that this game could not use at all."""

    def sheet_with_ability(self, sheet: Any, ability: Any) -> Sheet:
        """The sheet with those figures written out as its own, in a game with a library."""
        raise NotImplementedError

    def give_ability(self, fight: F, parts: list[C], ability: Any) -> None:
        """Writes those figures on one creature's sheet, in a game with a library."""
        raise NotImplementedError

    def turnable_rolls(self, fight: F) -> list[OwnRoll]:
        """The rolls of this command whose dice can still be turned over."""
        return []

    def late_boosts(self, fight: F) -> list[LateBoost]:
        """The items that can still be spent on this command's checks."""
        return []

    def preview_area(self, fight: F, action: Cast) -> tuple[list[C], Shape | None]:
        """Whom a harmful area or line may reach, before any dice, and its outline. Nobody, for any other spell."""
        return [], None

    @abstractmethod
    def details(self, fight: F, who: C, *, brief: bool = False) -> Details:
        """`brief` may leave out what only a stat block shows: figures, abilities, the note and a foe's daily uses."""

    def supplies(self, who: C) -> tuple[int, dict[str, int]]:
        """Its MP, and how many it has of each item."""
        return 0, {}

    @abstractmethod
    def field(self, fight: F, seen: list[C]) -> Field:
        """The field, with only those combatants on it."""

    # Hiding, for a game in which creatures take up room

    def vanish(self, fight: F, parts: list[C]) -> None:
        """They have just been hidden."""

    def close_ranks(self, fight: F, parts: list[C]) -> None:
        """Closes the line-up over their places."""

    def emerge(self, fight: F, who: C) -> None:
        """It has just been revealed."""

    # The GM's corrections

    @abstractmethod
    def release(self, fight: F, who: C) -> None:
        """Runs just before a combatant is removed."""

    @abstractmethod
    def damage(self, fight: F, who: C, amount: int) -> None: ...

    @abstractmethod
    def heal(self, fight: F, who: C, amount: Working) -> None: ...

    @abstractmethod
    def set_figures(self, fight: F, who: C, given: dict[str, Any]) -> None: ...

    @abstractmethod
    def place(self, fight: F, who: C, to: str) -> None: ...

    @abstractmethod
    def effect(self, fight: F, who: C, order: EffectOrder) -> None: ...

    def add_feat(self, fight: F, named: list[C], name: str, figures: str | None) -> None:
        raise self.foreign_command("gm feat")

    def add_shards(self, fight: F, named: list[C], counts: Mapping[str, int], aptitudes: list[str]) -> None:
        raise self.foreign_command("gm shards")

    def spread_shards(self, count: int) -> dict[str, int]:
        """How a forecast spreads that many shards on one foe, as `add_shards` takes them."""
        raise self.foreign_command("gm shards")

    def change_field(self, fight: F, changes: Mapping[str, bool]) -> None:
        raise self.foreign_command("combat field")

    def foreign_command(self, command: str) -> Mistake:
        return Mistake("other-game", command=command, game=Word(self.name))
