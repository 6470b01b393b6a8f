"""Actions as buttons: the menu that each belongs in, what it is called, and the command that it sends."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from operator import attrgetter, itemgetter

from msgspec.structs import asdict, replace

from bot.calls import Button
from bot.text.catalogue import Catalogue
from bot.text.markup import plain
from bot.text.names import creature_name
from rules.engine import actions
from rules.engine.actions import AnyAction, Attack, Cast, targets_of
from rules.engine.combatants.naming import kind_of
from rules.engine.state import Combatant
from rules.games import SharedFight

Sent = dict[str, str | int | bool]

MENUS: dict[type[AnyAction], str] = {Attack: "attack", Cast: "cast", actions.UseSkill: "skill", actions.UseItem: "item"}
MENUS |= dict.fromkeys((actions.Move, actions.JoinMelee, actions.LeaveMelee, actions.Posture), "move")
# One press carries these out, unless there is a choice of who does.
CLOSERS: dict[str, type[actions.Wait | actions.Defend | actions.Done]] = {
    "wait": actions.Wait,
    "defend": actions.Defend,
    "done": actions.Done,
}
MENUS |= {kind: menu for menu, kind in CLOSERS.items()}
# The fields that say how a thing is done, and those that say at whom or where.
_HOW = ("feat", "mode", "weapon", "off_hand", "old", "spell", "name", "choice", "rank", "main", "servant", "order")
_WHERE = ("kind", "target", "against", "to", "pace", "stone", "item")
# Where the rules refer to a combatant. Any other field is a name from a sheet, even if that is "#7".
_REFERRING = ("servant", "target", "against", "to")
# Their other fields alone would not say what they are.
_NAMED = (Attack, Cast, actions.UseItem, actions.UseSkill)
_REFERENCE, _VALUE = attrgetter("reference"), itemgetter(1)


def menu_of(fight: SharedFight, action: AnyAction) -> str:
    """A special, such as a breath, is aimed as a spell is, but is listed with the skills."""
    if isinstance(action, Cast) and fight.game.is_special(fight, action):
        return "skill"
    return MENUS.get(type(action), "more")


def name_in(action: AnyAction) -> str | None:
    """The spell, art or item that it uses."""
    return action.ability if isinstance(action, actions.Using) else None


def references(combatants: Iterable[Combatant]) -> str:
    return ",".join(map(_REFERENCE, combatants))


def referent(fight: SharedFight, field: str, value: str | int) -> Combatant | None:
    """Whom a field of an offered action names, if anyone."""
    if field not in _REFERRING:
        return None
    who: Combatant | None = fight.get(value) if isinstance(value, int) else fight.sight.numbered(value)
    return who


def options_of(fight: SharedFight, action: AnyAction) -> Sent:
    options: Sent = {}
    for field, value in filter(_VALUE, asdict(action).items()):
        if field in ("actor", "servant"):
            value = fight.get(value).reference
        elif isinstance(value, list):
            value = references(map(fight.get, value))
        elif isinstance(value, str):
            # A Word cannot be saved with a refusal.
            value = str(value)
        options[field.rstrip("_")] = value
    return options


@contextmanager
def seen_by(fight: SharedFight, viewer: str | None) -> Iterator[None]:
    """Has the fight look up names and judge choices as that viewer sees it."""
    own, fight.sight = fight.sight, fight.sight_of(viewer)
    try:
        yield
    finally:
        fight.sight = own


def player_of(fight: SharedFight, who: Combatant) -> str:
    return who.player or str(fight.state.gm)


def squads(fight: SharedFight, acting: Iterable[Combatant]) -> list[list[Combatant]]:
    """Those who can be given one order together: a monster's parts, or copies of one."""
    found: dict[object, list[Combatant]] = {}
    for who in acting:
        kin = kind_of(who) if fight.sight.name(who) == who.name else who.body
        found.setdefault((kin, who.side, who.player), []).append(who)
    return list(found.values())


def short_name(fight: SharedFight, who: Combatant) -> str:
    """Its name within its squad: `Head` for Ogre/Head, and `B` for Goblin B."""
    name = fight.sight.name(who)
    return name.removeprefix(who.groups[0]).strip(" /") or name if who.groups and name == who.name else name


@cache
def _fields_of(kind: type[AnyAction], fields: tuple[str, ...]) -> list[str]:
    return [field for field in fields if hasattr(kind, field)]


class Labels:
    def __init__(self, fight: SharedFight, say: Catalogue, stamp: int) -> None:
        self.fight = fight
        self.say = say
        self.stamp = stamp

    def how(self, action: AnyAction) -> str:
        """The words for how an action is done. Empty for a plain attack."""
        verb = [] if isinstance(action, _NAMED) else [self.say(f"action-{action.command.replace(' ', '-')}")]
        return " ".join(verb + self._words(action, _HOW))

    def where(self, action: AnyAction) -> str:
        words = self._words(action, _WHERE)
        return " ".join([*words[:1], *map("({})".format, words[1:])])

    def whole(self, action: AnyAction) -> str:
        how, where = self.how(action), self.where(action)
        if isinstance(action, actions.Check):
            kind = plain(self.say.term(action.kind))
            return plain(self.say("check-name", kind=kind)) + where.removeprefix(kind)
        return (
            f"{how}{' → ' if targets_of(action) else ' '}{where}"
            if how and where
            else how or where or self.say("action-attack")
        )

    def with_risk(self, label: str, action: AnyAction, together: Sequence[Combatant] = ()) -> str:
        """The label, with a warning if the action could stray. An unidentified foe's would tell that it shoots."""
        fight = self.fight
        if isinstance(action, Attack | Cast):
            for who in together or [fight.get(action.actor)]:
                own = action if who.id == action.actor else replace(action, actor=who.id)
                if fight.game.may_stray(fight, own) and fight.sight.sees_figures(who):
                    return plain(self.say("button-may-stray", label=label))
        return label

    def button(self, label: str, action: AnyAction, together: Sequence[Combatant] = ()) -> Button:
        options = options_of(self.fight, action)
        if together:
            options["actor"] = references(together)
        aimed = isinstance(action, Cast) and self.fight.game.has_areas
        return Button(label, "aim" if aimed else action.command, options, self.stamp)

    def opener(self, label: str, menu: str, acting: Sequence[Combatant] = (), **options: str | int) -> Button:
        actor = {"actor": references(acting)} if acting else {}
        return Button(label, "menu", {"kind": menu, **actor, **options}, self.stamp)

    def openers(self, menus: Iterable[str], acting: Sequence[Combatant]) -> list[Button]:
        """A button for each of the menus, under its own name."""
        actor = {"actor": references(acting)} if acting else {}
        return [Button(self.say(f"menu-{menu}"), "menu", {"kind": menu, **actor}, self.stamp) for menu in menus]

    def _words(self, action: AnyAction, fields: tuple[str, ...]) -> list[str]:
        words = []
        for field in _fields_of(type(action), fields):
            if not (value := getattr(action, field)):
                continue
            if value is True:
                words.append(plain(self.say.term(field)))
            elif isinstance(value, list):
                words.append(self.say.join(map(self._name, targets_of(action))))
            elif field == "feat":
                words.append("+".join(map(self._feat, value.split(","))))
            elif who := referent(self.fight, field, value):
                # These mean a whole creature, though they name one part of it.
                words.append(creature_name(self.fight.sight, who))
            else:
                words.append(plain(self.say.term("move_attack" if (field, value) == ("mode", "move") else value)))
        return words

    def _feat(self, name: str) -> str:
        if name.endswith("@2"):
            return plain(self.say("button-second-attack", feat=self.say.term(name.removesuffix("@2"))))
        return plain(self.say.term(name))

    def _name(self, who: int) -> str:
        return self.fight.sight.name(self.fight.get(who))


def in_rows(rows: Iterable[Sequence[Button]]) -> list[Button]:
    buttons: list[Button] = []
    for row in filter(None, rows):
        row[0].starts_row = True
        buttons += row
    return buttons
