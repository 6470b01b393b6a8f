"""A use put together by buttons: several targets, casting feats and 魔法拡大. Each press shows it again, changed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from bot.calls import Button, Message, Style
from bot.text.buttons.action_buttons import Labels, in_rows, options_of
from bot.text.markup import Markup, lines, plain
from bot.text.narration import Narrator
from rules.common.events import Refused
from rules.engine.actions import Using
from rules.engine.uses import Uses

T = TypeVar("T")
TARGETS_A_PAGE = 10
_CYCLED = ("choice", "rank", "stone")
_SENT = ("actor", "target", "feat", "expand", *_CYCLED)


def _toggled(chosen: Sequence[T], one: T) -> list[T]:
    return [other for other in chosen if other != one] if one in chosen else [*chosen, one]


def _after(values: Sequence[T], value: T) -> T:
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]


class Adjuster:
    def __init__(
        self, labels: Labels, kind: str, uses: Uses, name: str, targets: list[int], chosen: Mapping[str, str | None]
    ) -> None:
        """What is not `chosen`, by field, is as in the plainest way of using it."""
        self._labels, self._fight, self._say = labels, labels.fight, labels.say
        self._kind, self._uses, self._ways = kind, uses, uses[name]
        plainest = next((one for one in self._ways if len(one.target) == 1), self._ways[0])
        given = {field: value for field, value in chosen.items() if value and hasattr(plainest, field)}
        self._action = replace(plainest, target=targets or plainest.target, **given)
        self._extras = uses.extras(self._action)

    def message(self, page: int) -> Message:
        fight, say, action = self._fight, self._say, self._action
        narrator, who = Narrator(say, fight.sight), fight.get(action.actor)
        ending = [self._labels.opener(say("button-back"), self._kind, [who])]
        if objection := fight.objection(action):
            why = (
                narrator.sentence(objection.refusal) if isinstance(objection, Refused) else narrator.mistake(objection)
            )
            verdict = why
        else:
            mp = self._uses.mp_of(action)
            verdict = say("adjust-cost", mp=mp) if mp else Markup("")
            ending.insert(0, replace(self._labels.button(say("button-use-so"), action), style="primary"))
        title = say("menu-title", names=narrator.names([who]), menu=self._labels.whole(action))
        rows = [[*self._targets(page)], [*self._cycles(page), *self._feats(page), *self._expansions(page)], ending]
        return Message(text=lines([title, verdict]), buttons=in_rows(rows))

    def _button(self, label: str, page: int, *, on: bool = False, **changes: object) -> Button:
        action: Using = replace(self._action, **changes)
        options = {field: value for field, value in options_of(self._fight, action).items() if field in _SENT}
        options |= {"kind": self._kind, "ability": action.ability, "page": page}
        style: Style = "success" if on else "secondary"
        return Button(f"✅ {label}" if on else label, "menu adjust", options, self._labels.stamp, style)

    def _targets(self, page: int) -> Iterator[Button]:
        """Where it takes only one, a press replaces it."""
        several, chosen = self._extras.targets, self._action.target
        offered = several or [*dict.fromkeys(target for one in self._ways for target in one.target)]
        pages = -(-len(offered) // TARGETS_A_PAGE)
        start = page % max(1, pages) * TARGETS_A_PAGE
        for target in offered[start : start + TARGETS_A_PAGE]:
            name = self._fight.sight.name(self._fight.get(target))
            aim = _toggled(chosen, target) if several else [target]
            yield self._button(name, page, on=target in chosen, target=aim or chosen)
        if pages > 1:
            yield self._button(self._say("button-next-choices"), (page + 1) % pages)

    def _cycles(self, page: int) -> Iterator[Button]:
        for field in _CYCLED:
            values = [*dict.fromkeys(getattr(one, field, None) for one in self._ways)]
            value = getattr(self._action, field, None)
            if field == "rank" and self._extras.ranks:
                values, value = [*self._extras.ranks], value or self._extras.ranks[0]
            if len(values) > 1:
                shown = self._say.term(value) if value else self._say("adjust-none")
                label = plain(self._say(f"adjust-{field}", value=shown))
                yield self._button(label, page, on=False, **{field: _after(values, value)})

    def _listed(self, field: str) -> list[str]:
        return [one for one in (getattr(self._action, field, None) or "").split(",") if one]

    def _feats(self, page: int) -> Iterator[Button]:
        named = self._listed("feat")
        for feat in self._extras.feats:
            label = plain(self._say.term(feat))
            yield self._button(label, page, on=feat in named, feat=",".join(_toggled(named, feat)))

    def _expansions(self, page: int) -> Iterator[Button]:
        times = {kind: count for kind, _, count in (one.partition("=") for one in self._listed("expand"))}
        for kind, most in self._extras.expansions.items():
            now = times.get(kind, "")
            after = times | {kind: _after(["", *map(str, range(2, most + 1))], now)}
            label = plain(self._say.term(f"expand_{kind}")) + (f" ×{now}" if now else "")
            expand = ",".join(f"{one}={count}" for one, count in after.items() if count)
            yield self._button(label, page, on=bool(now), expand=expand)
