"""A long list of spells, arts or items, as a menu of names: the recent ones first, then the rest or their groups."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from bot.calls import Button, Message
from bot.text.abilities import group_name, group_of
from bot.text.buttons.action_buttons import Labels, in_rows, references
from bot.text.buttons.offering import any_on_offer, needless_heals, out_of_reach_only
from bot.text.markup import lines, plain
from bot.text.narration import Narrator
from rules.common.events import Refused, Word
from rules.common.names import fold_key
from rules.engine.actions import AnyAction
from rules.engine.library import AnyAbility
from rules.engine.state import Combatant

# With more ways of acting than have a row each, a menu shows names first.
MOST_WAYS = 4
# Three rows of buttons.
MOST_NAMES = 15


class _Unclassed(NamedTuple):
    """Stands for an ability of a game that has no library."""

    name: str
    kind: str
    class_: None = None
    level: None = None


class AbilityList:
    """It judges only the names that it shows."""

    def __init__(self, labels: Labels, kind: str, team: list[Combatant]) -> None:
        self._labels, self._fight, self._say = labels, labels.fight, labels.say
        self._kind, self._team = kind, team
        self._uses = [self._fight.game.uses(self._fight, who, kind) for who in team]
        self._listed = dict.fromkeys(name for uses in self._uses for name in uses)
        # The names of the page that cannot be used now.
        self._unusable: list[str] = []

    def _actions(self, name: str) -> list[AnyAction]:
        return [action for uses in self._uses for action in uses.get(name, ())]

    def _any_on_offer(self, names: Sequence[str]) -> bool:
        if self._kind == "item":
            return any(any_on_offer(self._fight, self._actions(name)) for name in names)
        own = [(uses, [name for name in names if name in uses]) for uses in self._uses]
        return any(any(uses.usable(listed)) for uses, listed in own) or any(
            out_of_reach_only(self._fight, uses, name) for uses, listed in own for name in listed
        )

    @property
    def is_long(self) -> bool:
        if len(self._listed) > MOST_WAYS:
            return True
        return len({self._labels.how(one) for name in self._listed for one in self._actions(name)}) > MOST_WAYS

    def message(self, group: int | None, search: str | None, about: list[Button]) -> Message:
        """The first page, a group's, or what the search finds. `about` ends the first."""
        say, abilities, rows = self._say, self._abilities(), []
        groups, heading = self._groups(abilities), ""
        find = Button(say("button-search"), "menu search", {"kind": self._kind, "actor": references(self._team)})
        back = [self._opener(say("button-back")), find]
        if search:
            found = [one.name for one in abilities if fold_key(search) in fold_key(one.name)]
            heading = say("menu-found", text=search, count=len(found))
            rows = [self._names(found[:MOST_NAMES]), back]
        elif group is not None and 0 <= group < len(groups):
            heading, members = groups[group]
            rows = [self._names(one.name for one in members), back]
        else:
            recent = [
                name for name in dict.fromkeys(n for who in self._team for n in who.recent) if name in self._listed
            ]
            rows = [[replace(button, style="success") for button in self._names(recent)]]
            if len(abilities) <= MOST_NAMES:
                rows += [self._names(one.name for one in abilities if one.name not in recent), about]
            else:
                folders = [
                    self._opener(f"📂 {label}", group=number)
                    for number, (label, members) in enumerate(groups)
                    if self._any_on_offer([one.name for one in members])
                ]
                rows += [folders, [find, *about]]
        names = Narrator(say, self._fight.sight).names(self._team)
        title = say("menu-title", names=names, menu=say(f"menu-{self._kind}"))
        needless = needless_heals(say, self._uses) if group is None else []
        return Message(
            text=lines([title, heading, *self._why_unusable(self._unusable), *needless]), buttons=in_rows(rows)
        )

    def why_refused(self) -> list[str]:
        """Why the rules refuse its first names, for a page that has no button to this menu."""
        names = list(self._listed)[:MOST_NAMES]
        return self._why_unusable(
            name for name in names if isinstance(self._fight.objection(self._actions(name)[0]), Refused)
        )

    def _abilities(self) -> list[AnyAbility]:
        fight = self._fight
        known = {one.name: one for who in self._team for one in fight.game.abilities_of(fight, who)}
        listed = [
            known.get(name) or _Unclassed(name, "spell" if self._kind == "cast" else "item") for name in self._listed
        ]
        return sorted(listed, key=lambda one: (group_of(one), one.level or 0))

    def _groups(self, abilities: list[AnyAbility]) -> list[tuple[str, list[AnyAbility]]]:
        groups = []
        for group, members in groupby(abilities, group_of):
            name, pages = group_name(self._say, group), _pages(members)
            for number, page in enumerate(pages, 1):
                low, high = page[0].level, page[-1].level
                levels = "" if len(pages) == 1 else f" Lv{low}" + (f"-{high}" if high != low else "") if low else ""
                is_split = sum(other[0].level == low for other in pages) > 1
                groups.append((name + levels + (f" ({number})" if is_split else ""), page))
        return groups

    def _names(self, names: Iterable[str]) -> list[Button]:
        buttons = []
        for name in names:
            if self._any_on_offer([name]):
                buttons.append(self._name(name))
            else:
                self._unusable.append(name)
        return buttons

    def _why_unusable(self, left_out: Iterable[str]) -> list[str]:
        """The names that were left out, by the kind of reason, each kind with its first."""
        narrator, by_kind = Narrator(self._say, self._fight.sight), dict[object, tuple[str, list[Word]]]()
        for name in left_out:
            why = self._fight.objection(self._actions(name)[0])
            assert why
            if isinstance(why, Refused):
                by_kind.setdefault(type(why.refusal), (narrator.sentence(why.refusal), []))[1].append(Word(name))
            else:
                by_kind.setdefault(why.code, (narrator.mistake(why), []))[1].append(Word(name))
        return [self._say("menu-unusable", names=names, why=why) for why, names in by_kind.values()]

    def _name(self, name: str) -> Button:
        """The action itself where there is only one."""
        actions, labels = self._actions(name), self._labels
        shown = plain(self._say.term(name))
        if len(actions) == 1 and not any(any(uses.extras(uses[name][0])) for uses in self._uses if name in uses):
            return labels.button(labels.whole(actions[0]), actions[0])
        return self._opener(f"{shown} …", ability=name)

    def _opener(self, label: str, **options: str | int) -> Button:
        return self._labels.opener(label, self._kind, self._team, **options)


def _pages(abilities: Iterable[AnyAbility]) -> list[list[AnyAbility]]:
    """Keeps each level's together where they fit on one page."""
    pages: list[list[AnyAbility]] = []
    for _, members in groupby(abilities, lambda one: one.level):
        level: Sequence[AnyAbility] = list(members)
        if pages and len(pages[-1]) + len(level) <= MOST_NAMES:
            pages[-1] += level
        else:
            pages += [list(level[first : first + MOST_NAMES]) for first in range(0, len(level), MOST_NAMES)]
    return pages
