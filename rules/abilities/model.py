"""An ability as data: a spell, art, feat, item, condition or monster's special."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Literal, TypeVar

from msgspec.structs import replace

from rules.abilities.costs import Cost, Limit
from rules.abilities.data import Data, Ranked
from rules.abilities.targets import Targets

Kind = Literal["spell", "art", "feat", "item", "condition", "special"]
Timing = Literal["main", "minor", "preparation", "declared", "after_roll"]
Resisted = Literal["half", "negate", "shorten", "sure", "none"]
# The first five happen to whoever the bearer attacks, the next two to its attacker, and the rest to the bearer.
Moment = Literal[
    "hit", "wound", "double_six", "high_damage_roll", "miss",
    "struck", "wounded",
    "turn_start", "turn_end", "round_end", "fall",
]  # fmt: skip
EACH_ROUND = ("turn_start", "turn_end", "round_end")


class Quantity(Data, frozen=True):
    """Damage or healing: dice or a power roll, and what is added."""

    flat: Ranked = 0
    # Such as "2d".
    dice: str | None = None
    power: int | None = None
    critical: int = 10
    # A figure of the user's, such as "level". A power roll adds the user's base for the ability by itself.
    plus: str | None = None
    # What each point of a chosen cost adds to `flat`, and to `power`.
    per_point: int = 0
    power_per_point: int = 0
    # In place of the power table: the amounts for a 2d of 2-6, 7-9 and 10-12.
    by_roll: tuple[int, int, int] | None = None


class Scope(Data, frozen=True):
    """When a modifier counts. What is left empty does not narrow it."""

    # "melee", "ranged" or weapon categories.
    weapons: tuple[str, ...] = ()
    elements: tuple[str, ...] = ()
    # Of the opponent.
    kinds: tuple[str, ...] = ()


class Bonus(Data, frozen=True):
    """A change to a figure, by the keys in `vocabulary.FIGURES`."""

    figure: str
    amount: Ranked = 0
    # A figure of the bearer's that is added too, such as "magic_power".
    plus: str | None = None
    scope: Scope | None = None
    # What each point of a chosen cost adds.
    per_point: int = 0


class GrantedWeapon(Data, frozen=True):
    """A tail, a claw or a conjured blade, which goes by its ability's name."""

    power: int
    category: str = "grapple"
    critical: int = 10
    accuracy: int = 0
    damage: int = 0


class Trait(Data, frozen=True):
    """A rule that goes by its name, from `vocabulary.TRAITS`: immune to fire, two attacks, flying, Hawk Eye."""

    name: str
    subject: str | None = None
    amount: int = 0
    # What the trait "weapon" gives.
    weapon: GrantedWeapon | None = None


class Trigger(Data, frozen=True):
    on: Moment
    run: "tuple[AnyOperation, ...]"
    # For "high_damage_roll", the least roll.
    at_least: int = 0
    # Its bearer is asked whether to use it (▼).
    optional: bool = False
    # It does not come in a round in which its bearer took damage of one of these elements or kinds.
    unless: tuple[str, ...] = ()
    # With a radius or a group, it is done to those around its bearer. With kinds alone, it is only for those.
    reach: Targets | None = None

    @property
    def is_aura(self) -> bool:
        return self.reach is not None and bool(self.reach.radius or self.reach.group)

    @property
    def befalls_bearer(self) -> bool:
        """Whether it is done to its bearer each round."""
        return self.on in EACH_ROUND and not self.is_aura


class Passive(Data, frozen=True, dict=True):
    """What holds for as long as someone has an ability, or is under an effect."""

    bonuses: tuple[Bonus, ...] = ()
    traits: tuple[Trait, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    @cached_property
    def topics(self) -> frozenset[str]:
        """The figures, traits and moments that it says anything about."""
        figures, traits = [bonus.figure for bonus in self.bonuses], [trait.name for trait in self.traits]
        return frozenset([*figures, *traits, *(trigger.on for trigger in self.triggers)])


class Operation(Data, frozen=True, tag=True):
    """One thing that a use or a trigger does to each target."""


class Damage(Operation, frozen=True):
    amount: Quantity
    # Nothing reduces "fixed" damage.
    kind: Literal["magic", "physical", "fixed"] = "magic"
    pool: Literal["hp", "mp"] = "hp"
    # The user regains what the target loses.
    drains: bool = False
    # In place of the ability's.
    element: str | None = None


class Heal(Operation, frozen=True):
    amount: Quantity
    pool: Literal["hp", "mp"] = "hp"


class Escape(Data, frozen=True):
    """The check with which an effect's bearer ends it, as a main action."""

    by: str = "muscle"
    # Left out, it is the result of the check that left the effect, or else its source's fixed accuracy.
    target: int | None = None


class Apply(Operation, frozen=True):
    """Leaves an effect, or with no `rounds` and a declared use, changes the attack or casting."""

    passive: Passive = Passive()
    condition: str | None = None
    rounds: Ranked | None = None
    # It is spent by its first use.
    once: bool = False
    on_weapon: bool = False
    # It adds to itself up to so many times, where other effects replace themselves.
    stacks: int = 1
    # In place of the ability's.
    element: str | None = None
    # It ends when its bearer loses HP, or when its bearer is touched.
    until_hurt: bool = False
    until_touched: bool = False
    # It is a hold, which also ends when its source falls.
    escape: Escape | None = None


class Remove(Operation, frozen=True):
    # Conditions, elements, or effects' names.
    what: tuple[str, ...]
    # An effect that was left by a check stays, unless the user's result beats that one.
    contested: bool = False


class Resist(Operation, frozen=True):
    """Operations with a resistance check of their own."""

    run: "tuple[AnyOperation, ...]"
    against: str = "fortitude"
    resisted: Resisted = "negate"
    # A monster's base value: its fixed value is 7 more.
    check: int | None = None


class Choose(Operation, frozen=True):
    """The user picks one on use."""

    options: "tuple[tuple[AnyOperation, ...], ...]"


class ForKinds(Operation, frozen=True):
    """Operations that are only for those kinds of creature or, with `others`, only for the rest."""

    kinds: tuple[str, ...]
    run: "tuple[AnyOperation, ...]"
    others: bool = False

    def admits(self, kind: str | None) -> bool:
        return (kind in self.kinds) != self.others


class Earn(Operation, frozen=True):
    """The user gains points of a counter, such as 楽素 or 陣気."""

    counter: str
    amount: int
    # Only where the check reaches this, as with a song's 巧奏値.
    at_least: int = 0


class IfWounded(Operation, frozen=True):
    """The operations after it are run only if those before it cost the target HP."""


class AttackAgain(Operation, frozen=True):
    """One more attack on the same target."""


class Load(Operation, frozen=True):
    """A bullet for this turn's shots."""

    power: int
    critical: int = 0


class TakeOver(Operation, frozen=True):
    """Makes another's servant the user's own."""


AnyOperation = (
    Damage | Heal | Apply | Remove | Resist | Choose | ForKinds | Earn | IfWounded | AttackAgain | Load | TakeOver
)
Op = TypeVar("Op", bound=AnyOperation)


class Use(Data, frozen=True, dict=True):
    timing: tuple[Timing, ...] = ("main",)
    cost: Cost = Cost()
    targets: Targets = Targets()
    # The base of its check, in place of the user's own. A monster's fixed value is 7 more.
    check: int | None = None
    against: str = "willpower"
    resisted: Resisted | None = None
    run: tuple[AnyOperation, ...] = ()
    # Taken on oneself until one's next turn.
    risk: tuple[Bonus, ...] = ()
    limit: Limit | None = None
    # Weapons that it goes with, as in `Scope`, or "two_handed" or "edged".
    weapons: tuple[str, ...] = ()
    # Counters that must be held, and are not spent.
    needs: tuple[tuple[str, int], ...] = ()
    # For Zones: the most that its check may roll, and its turns of casting (Z9).
    roll_under: int | None = None
    casting_time: int = 1

    @property
    def is_minor(self) -> bool:
        return "minor" in self.timing

    @cached_property
    def attacks(self) -> bool:
        """Whether it may deal damage as it is used."""
        return any(isinstance(one, Damage) for one in every_operation(self.run))

    @cached_property
    def restores(self) -> frozenset[str]:
        """Which of HP and MP it heals, if healing is all that it does."""
        done = [one for one in every_operation(self.run) if not isinstance(one, Choose | ForKinds)]
        heals = [one.pool for one in done if isinstance(one, Heal)]
        return frozenset(heals if len(heals) == len(done) else ())

    @cached_property
    def harmful(self) -> bool:
        """Whether it is meant for enemies. Where its operations do not tell, that goes by its being resisted."""
        reach = self.targets
        if reach.group == "allies" or (reach.shape == "self" and not (reach.radius or reach.group)):
            return False
        operations = list(every_operation(self.run))
        effects = [one for one in operations if isinstance(one, Apply)]
        if self.attacks or any(isinstance(one, TakeOver | AttackAgain) for one in operations):
            return True
        if any(map(_afflicts, effects)):
            return True
        bonuses = [bonus for effect in effects for bonus in effect.passive.bonuses]
        if bonuses or any(
            isinstance(one, Heal | Remove) or (isinstance(one, Apply) and one.condition) for one in operations
        ):
            return sum(map(_benefit, bonuses)) < 0
        return self.resisted in ("half", "negate", "shorten")

    def find(self, kind: type[Op]) -> Op | None:
        """Its first operation of that kind, without looking inside others."""
        for operation in self.run:
            if isinstance(operation, kind):
                return operation
        return None

    def for_kind(self, kind: str | None) -> "Use":
        """As it is for a creature of that kind."""
        return replace(self, run=for_kind(self.run, kind)) if self.find(ForKinds) else self


def for_kind(run: Iterable[AnyOperation], kind: str | None) -> tuple[AnyOperation, ...]:
    """The operations that a creature of that kind meets."""
    met: list[AnyOperation] = []
    for operation in run:
        if not isinstance(operation, ForKinds):
            met.append(operation)
        elif operation.admits(kind):
            met += for_kind(operation.run, kind)
    return tuple(met)


def changed(run: Iterable[AnyOperation], change: Callable[[AnyOperation], AnyOperation]) -> tuple[AnyOperation, ...]:
    """With `change` made to each operation that holds no others, wherever it stands."""

    def one(operation: AnyOperation) -> AnyOperation:
        if isinstance(operation, Resist | ForKinds):
            return replace(operation, run=changed(operation.run, change))
        if isinstance(operation, Choose):
            return Choose(tuple(changed(option, change) for option in operation.options))
        return change(operation)

    return tuple(map(one, run))


def every_operation(run: Iterable[AnyOperation]) -> Iterator[AnyOperation]:
    """With those inside each rider and each choice."""
    for operation in run:
        yield operation
        if isinstance(operation, Resist | ForKinds):
            yield from every_operation(operation.run)
        elif isinstance(operation, Choose):
            yield from every_operation(one for option in operation.options for one in option)


def _benefit(bonus: Bonus) -> int:
    amount = bonus.per_point + (bonus.amount if isinstance(bonus.amount, int) else bonus.amount[-1])
    return -amount if bonus.figure in ("critical", "damage_taken") else amount


def _afflicts(effect: Apply) -> bool:
    own = (trigger for trigger in effect.passive.triggers if trigger.befalls_bearer)
    return (
        effect.condition not in (None, "flying", "mounted")
        or any(isinstance(one, Damage) for trigger in own for one in every_operation(trigger.run))
        or any(trait.name.startswith(("cannot_", "no_minor", "must_")) for trait in effect.passive.traits)
    )


class While(Data, frozen=True):
    """What must be so of its owner for an ability to hold or to be used."""

    # HP is at most so many hundredths of its maximum, and at most so many points.
    hp_percent: int | None = None
    hp_points: int | None = None
    condition: str | None = None


class Ability(Data, frozen=True):
    name: str
    kind: Kind = "special"
    class_: str | None = None
    level: int | None = None
    element: str | None = None
    use: Use | None = None
    passive: Passive = Passive()
    # It is lost when one of these parts falls.
    lost_with: tuple[str, ...] = ()
    # Text that the bot cannot apply. It is kept for the GM.
    note: str = ""
    # A herb adds Dexterity where a potion adds Intelligence, and takes ten minutes (B29).
    herb: bool = False
    only_while: While | None = None
    # Its effect ends those of other abilities that have the same slot.
    slot: str | None = None

    @property
    def has_figures(self) -> bool:
        """Whether it is more than a name."""
        use = self.use
        does_something = use is not None and bool(
            use.run or use.risk or use.check is not None or use.cost.mp or use.roll_under
        )
        return does_something or self.passive != Passive() or bool(self.note)
