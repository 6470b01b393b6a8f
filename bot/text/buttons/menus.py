"""A turn's private menus. Each button is an action that the rules have just accepted."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from bot.calls import Button, Message
from bot.text.abilities import written
from bot.text.board import vitals
from bot.text.buttons.action_buttons import Labels, Sent, in_rows, menu_of, name_in, references, short_name
from bot.text.buttons.offering import USE_MENUS, is_worth_asking, needless_heals, out_of_reach_only
from bot.text.markup import Markup, escape, lines, plain
from bot.text.narration import Narrator
from rules.common.events import Mistake, Refused
from rules.engine.actions import AnyAction, Attack, Cast, Improvise, targets_of
from rules.engine.state import Combatant
from rules.engine.view import view

# Up to this many choices are all laid out; with more, each way of acting shows its first few.
FEW = 10
FIRST_FEW = 2
MOST_ROWS = 4
# What Discord can show as buttons, less a row for getting about.
MOST_BUTTONS = 20
MOST_REASONS = 3
# The other menus always leave much out, and nobody wonders why.
_EXPLAINED = ("attack", "cast", "skill", "item")
MOST_TARGET_LINES = 8


class Menu:
    """One kind of action for a squad: a lone combatant, a monster's parts, or copies of one monster."""

    def __init__(self, labels: Labels, kind: str, team: list[Combatant], ability: str | None = None) -> None:
        """`ability` narrows it to one name of a long list."""
        self._labels, self._fight, self._say = labels, labels.fight, labels.say
        self._narrator = Narrator(labels.say, labels.fight.sight)
        self._kind, self._team, self._ability = kind, team, ability
        self._uses = {who.id: self._fight.game.uses(self._fight, who, kind) for who in team if kind in USE_MENUS}
        self.needless = needless_heals(self._say, self._uses.values())
        self.legal: dict[int, list[AnyAction]] = {who.id: [] for who in team}
        self.refused: list[tuple[AnyAction, Refused | Mistake]] = []
        for who in team:
            for action in self._candidates(who):
                menu = menu_of(self._fight, action)
                is_listed = kind == menu or (kind == action.command and not isinstance(action, Cast))
                if not is_listed or (action.whole_body and _follows_a_part(who, team)):
                    continue
                if objection := self._fight.objection(action):
                    self.refused.append((action, objection))
                else:
                    self.legal[who.id].append(action)
        asking = [action for action, objection in self.refused if is_worth_asking(action, objection)]
        # A lone one is left for its refusal to be given at once.
        if len(asking) > 1 and not any(self.legal.values()):
            for action in asking:
                self.legal[action.actor].append(action)
        self._able = [who for who in team if self.legal[who.id]]
        self.adjusters = list(self._adjusters()) if kind in ("cast", "skill") else []

    def _candidates(self, who: Combatant) -> Iterable[AnyAction]:
        fight = self._fight
        if self._kind not in USE_MENUS:
            return fight.game.candidates(fight, who, uses=False)
        uses = self._uses[who.id]
        return uses.get(self._ability, ()) if self._ability else chain.from_iterable(uses.values())

    def _adjusters(self) -> Iterator[Button]:
        """For each name that takes several targets, a feat or 魔法拡大, the button that opens those."""
        who = (self._able or self._team)[0]
        uses = self._uses[who.id]
        legal = {name_in(action) for action in self.legal[who.id]}
        for name in (name for name in uses if self._ability in (None, name)):
            extras = uses.extras(uses[name][0])
            if any(extras) and (name in legal or out_of_reach_only(self._fight, uses, name)):
                label = self._say("button-adjust" if extras.feats or extras.expansions else "button-several")
                options: Sent = {"kind": self._kind, "actor": who.reference, "ability": name}
                named = label if self._ability else f"{plain(self._say.term(name))} {label}"
                yield Button(named, "menu adjust", options, self._labels.stamp)

    def message(self, way: int | None, page: int = 0) -> Message:
        """The menu. `way` opens one way of acting, a `page` at a time."""
        labels, say = self._labels, self._say
        if len(self._able) > 1 and way is None:
            rows, unlisted = self._squad_rows()
        else:
            rows, unlisted = list(self._rows(self._able[0], way)) if self._able else [], []
        about = [self._opener(f"👤 {plain(self._narrator.names(one))}", one) for one in unlisted]
        if self._ability:
            about.append(labels.opener(say("button-back"), self._kind, self._team))
        if way is not None:
            about = [] if self._kind == "check" else [self._opener(say("button-back"), self._team)]
            if len(rows) == 1 and len(rows[0]) > MOST_BUTTONS:
                pages = [rows[0][at : at + MOST_BUTTONS] for at in range(0, len(rows[0]), MOST_BUTTONS)]
                rows = [pages[page % len(pages)]]
                about.append(
                    self._opener(say("button-next-choices"), self._team, way=way, page=(page + 1) % len(pages))
                )
        elif self._kind == "more" and self._fight.objection(Improvise(self._team[0].id, "")) is None:
            about.insert(0, Button(say("button-improvise"), "improvise", {"actor": self._team[0].reference}))
        title = say("menu-title", names=self._narrator.names(self._team), menu=say(f"menu-{self._kind}"))
        buttons, reasons = (
            in_rows([*rows, self.adjusters if way is None else [], about]),
            self._reasons() if self._kind in _EXPLAINED else [],
        )
        return Message(text=lines([title, *self._figures(), *self._target_lines(), *reasons]), buttons=buttons)

    def _opener(self, label: str, acting: Sequence[Combatant], **options: str | int) -> Button:
        return self._labels.opener(
            label, self._kind, acting, **options, **({"ability": self._ability} if self._ability else {})
        )

    def _without_name(self, label: str) -> str:
        """A menu of one ability names it once, above its buttons."""
        return label.removeprefix(self._ability).lstrip(" →") or label if self._ability else label

    def _figures(self) -> list[str]:
        """The one ability that it is narrowed to, written out."""
        known = self._fight.game.abilities_of(self._fight, self._team[0]) if self._ability else ()
        return [f"-# {escape(written(self._say, one))}" for one in known if one.name == self._ability][:1]

    def _ways(self, who: Combatant) -> dict[str, list[AnyAction]]:
        ways: dict[str, list[AnyAction]] = {}
        for action in self.legal[who.id]:
            ways.setdefault(self._labels.how(action), []).append(action)
        return ways

    def _rows(self, who: Combatant, way: int | None) -> Iterator[list[Button]]:
        ways = self._ways(who)
        if way is not None and way < len(ways):
            yield [self._choice(action) for action in list(ways.values())[way]]
            return
        rest = []
        for index, (how, choices) in enumerate(ways.items()):
            shown = len(choices) if not index and self._kind in ("attack", "move") else self._shown(who, len(ways))
            if len(choices) == 1:
                rest.append(self._choice(choices[0]))
            elif len(choices) <= shown + 1:
                yield [*map(self._choice, choices)]
            elif shown:
                yield [
                    *map(self._choice, choices[:shown]),
                    self._opener(f"{self._without_name(how)} …", [who], way=index),
                ]
            else:
                rest.append(self._opener(f"{self._without_name(how)} …", [who], way=index))
        yield rest

    def _shown(self, who: Combatant, ways: int) -> int:
        """How many of each way's choices are laid out, before a button that opens them all."""
        if self._kind == "more" or ways > MOST_ROWS:
            return 0
        if self._kind == "attack":
            return 1
        return FEW if len(self.legal[who.id]) <= FEW else FIRST_FEW

    def _choice(self, action: AnyAction) -> Button:
        label = self._labels.where(action) if self._kind == "check" else self._labels.whole(action)
        label = self._labels.with_risk(self._without_name(label), action)
        button = self._labels.button(label, action)
        return (
            replace(button, style="primary") if isinstance(action, Attack) and not self._labels.how(action) else button
        )

    def _squad_rows(self) -> tuple[list[list[Button]], list[list[Combatant]]]:
        """What they can all do at once, then each one's plainest choices while there is room. Also, who has more."""
        rows, unlisted = [self._together()], []
        room = MOST_BUTTONS - len(rows[0])
        for who in self._able:
            ways = list(self._ways(who).values())
            fits = len(rows) < MOST_ROWS and (len(ways[0]) <= room or len(rows) == 1)
            if fits:
                name = short_name(self._fight, who)
                rows.append([self._for(name, action) for action in ways[0]])
                room -= len(ways[0])
            if not fits or len(ways) > 1:
                unlisted.append([who])
        return rows, unlisted

    def _together(self) -> list[Button]:
        first, *others = self._able
        everyone, labels = self._say("menu-all"), self._labels
        shared = [
            action
            for action in next(iter(self._ways(first).values()))
            if self._kind not in ("cast", "skill", "item", "more")
            and all(replace(action, actor=who.id) in self.legal[who.id] for who in others)
        ]
        row = [replace(self._for(everyone, one, self._able), style="primary") for one in shared]
        if len(shared) > 1 and isinstance(shared[0], Attack):
            spread = labels.button(self._say("button-spread"), shared[0], self._able)
            spread.options["target"] = references(
                self._fight.get(targets_of(one)[0]) for one in shared[: len(self._able)]
            )
            row.append(replace(spread, style="primary"))
        return row

    def _for(self, name: str, action: AnyAction, together: Sequence[Combatant] = ()) -> Button:
        """A button that says who acts."""
        labels = self._labels
        label = f"{name}{':' if labels.how(action) else ' →'} {self._without_name(labels.whole(action))}"
        return labels.button(labels.with_risk(label, action, together), action, together)

    def _target_lines(self) -> Iterator[str]:
        """How those who could be struck or healed are doing."""
        aimed = dict.fromkeys(who for own in self.legal.values() for one in own for who in targets_of(one))
        if 0 < len(aimed) <= MOST_TARGET_LINES and self._kind != "more":
            seen = view(self._fight, self._fight.sight.viewer, brief=True).combatants
            yield from (f"-# {escape(seen[who].name)} {vitals(self._say, seen[who])}" for who in aimed)

    def _reasons(self) -> list[Markup]:
        """Why something that might be looked for is missing."""
        offered = {who for own in self.legal.values() for one in own for who in targets_of(one)}
        by_kind = {
            type(why.refusal): why.refusal
            for action, why in reversed(self.refused)
            if isinstance(why, Refused) and not (isinstance(action, Attack) and offered >= set(action.target))
        }
        reasons = [Markup(f"-# {self._narrator.sentence(one)}") for one in list(by_kind.values())[:MOST_REASONS]]
        return reasons if self._ability else reasons + self.needless


def switches(labels: Labels, kind: str, others: Iterable[Sequence[Combatant]]) -> list[Button]:
    """To the same menu for each other squad."""
    names = Narrator(labels.say, labels.fight.sight).names
    return [labels.opener(f"👤 {plain(names(one))}", kind, one) for one in others]


def _follows_a_part(who: Combatant, team: list[Combatant]) -> bool:
    return next(one for one in team if one.body == who.body) is not who
