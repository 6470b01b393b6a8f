"""Who may see what. Everything shown, and every name that is looked up, goes through here."""

import re
from typing import Generic

from rules.combat import C, Combat, Combatant, S
from rules.events import Mistake, Word
from rules.names import choose, fold, split_list


def rough_state(who: Combatant) -> Word:
    if who.hp <= 0:
        return Word("spent")
    if who.hp >= who.max_hp:
        return Word("unhurt")
    return Word("hurt" if who.hp * 2 > who.max_hp else "badly_hurt" if who.hp * 4 > who.max_hp else "near_death")


class Sight(Generic[C]):
    """The combat as `viewer` may see it. With no viewer, as the whole channel may."""

    def __init__(self, combat: Combat[C, S], viewer: str | None, foe_hp: str) -> None:
        self._combat = combat
        self.viewer = viewer
        self._foe_hp = foe_hp

    @property
    def is_gm(self) -> bool:
        return self.viewer == self._combat.gm

    def controls(self, who: Combatant) -> bool:
        return self.viewer is not None and self.viewer in (self._combat.gm, who.player)

    def sees(self, who: Combatant) -> bool:
        return not who.hidden or self.controls(who)

    def sees_vitals(self, who: Combatant) -> bool:
        shown = self._foe_hp == "exact" or (self._foe_hp == "known" and who.known)
        return who.side == "party" or shown or self.controls(who)

    def sees_figures(self, who: Combatant) -> bool:
        return who.side == "party" or who.known or self.controls(who)

    def name(self, who: Combatant) -> str:
        return who.alias if who.alias and not self.controls(who) else who.name

    def groups(self, who: Combatant) -> list[str]:
        """The further names that it answers to. A disguised monster's parts go together under its alias."""
        body, is_part, _ = (who.alias or "").rpartition("/")
        return [*(who.groups if self.name(who) == who.name else ()), *([body] if is_part else ())]

    def roster(self) -> list[C]:
        return [who for who in self._combat.combatants if self.sees(who)]

    def find(self, text: str) -> list[C]:
        """Everyone in a list of names. A group's name is all its members, and `#7` is the one with that id."""
        found = {who.id: who for name in split_list(text) or [text] for who in self._find_name(name)}
        return list(found.values())

    def find_body(self, text: str) -> C:
        """One creature, by its own name or that of any part."""
        found = self.find(text)
        if any(who.body != found[0].body for who in found):
            raise Mistake("ambiguous-name", text=text, names=found)
        return found[0]

    def _find_name(self, text: str) -> list[C]:
        roster = self.roster()
        if by_id := re.fullmatch(r"#(\d{1,9})", text):
            if found := [who for who in roster if who.id == int(by_id[1])]:
                return found
            raise Mistake("gone")
        wanted = fold(text)
        if found := [who for who in roster if wanted in (fold(self.name(who)), fold(who.alias or who.name))]:
            return found[:1]
        named: dict[str, list[C]] = {}
        for who in roster:
            for group in self.groups(who):
                named.setdefault(group, []).append(who)
        return choose(text, named | {self.name(who): [who] for who in roster})
