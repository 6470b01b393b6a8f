"""What a combatant can try, as plain data, so that it can be checked, held, saved or put on a button.

Fields bear the names of the command's options. A game takes the actions that it has a rule for.
"""

from typing import ClassVar

from rules.engine.state import State, Step


class Action(State, tag=True):
    command: ClassVar[str]
    # A monster does it once, however many of its parts are named.
    whole_body: ClassVar[bool] = False
    # It cannot be done in set-up or between fights.
    needs_round: ClassVar[bool] = False
    actor: int


class Attack(Action):
    command = "attack"
    needs_round = True
    target: list[int] = []
    weapon: str | None = None
    feat: str | None = None
    bonus: int = 0
    mode: str | None = None
    to: str | None = None
    # Of the cards that its feats cost.
    rank: str | None = None


class Cast(Action):
    command = "cast"
    spell: str
    target: list[int] = []
    at: str | None = None
    spare: list[int] = []
    weapon: str | None = None
    stone: str | None = None
    expand: str | None = None
    figures: str | None = None
    feat: str | None = None
    bonus: int = 0
    rank: str | None = None
    choice: str | None = None
    # As the main action, where it can be a minor one too.
    main: bool = False

    @property
    def ability(self) -> str:
        return self.spell


class UseItem(Action):
    command = "item"
    name: str
    target: list[int] = []
    choice: str | None = None

    @property
    def ability(self) -> str:
        return self.name


class Move(Action):
    command = "move"
    whole_body = True
    to: str
    pace: str | None = None


class JoinMelee(Action):
    command = "melee join"
    needs_round = True
    whole_body = True
    target: list[int] = []


class LeaveMelee(Action):
    command = "melee leave"
    needs_round = True
    whole_body = True


class UseSkill(Action):
    command = "skill"
    name: str
    class_: str | None = None
    target: list[int] = []
    rank: str | None = None
    choice: str | None = None
    main: bool = False
    bonus: int = 0

    @property
    def ability(self) -> str:
        return self.name


class Equip(Action):
    command = "equip"
    weapon: str
    # What becomes of the weapon in hand: "drop" or "stow".
    old: str | None = None
    off_hand: bool = False


class Check(Action):
    command = "check"
    whole_body = True
    kind: str
    against: str | None = None
    bonus: int = 0
    item: str | None = None


class Order(Action):
    command = "order"
    servant: int
    order: str
    target: str | None = None
    leash: int | None = None
    post: str | None = None


class Defend(Action):
    command = "defend"
    needs_round = True


class Posture(Action):
    command = "posture"
    whole_body = True
    to: str


class Wake(Action):
    command = "wake"
    target: list[int] = []


class Improvise(Action):
    command = "action"
    text: str


class Wait(Action):
    command = "wait"
    needs_round = True
    whole_body = True


class Done(Action):
    command = "done"
    needs_round = True


class Cancel(Action):
    command = "cancel"
    whole_body = True


Using = Cast | UseItem | UseSkill
AnyAction = (
    Attack | Cast | UseItem | Move | JoinMelee | LeaveMelee | UseSkill | Equip | Check | Order
    | Defend | Posture | Wake | Improvise | Wait | Done | Cancel
)  # fmt: skip


class Perform(Step):
    """A later action of a batch. Those before it may change things, so it is judged again when its time comes."""

    action: AnyAction
    user: str | None
    # Those of its targets who were standing when it was ordered.
    standing: list[int] = []
    allowed: bool = False
    # The rules that the GM was shown before allowing it. Any other still stops it.
    waived: list[str] = []

    def needs(self, who: int) -> bool:
        return who == self.action.actor or who in targets_of(self.action)


def targets_of(action: Action) -> list[int]:
    target = getattr(action, "target", None)
    return target if isinstance(target, list) else []
