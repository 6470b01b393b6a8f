"""Reading the text under a heading, which is words, sentences or both.

Flavour is kept as a note. What is not understood is named, and whatever it may govern is withheld and named with it.
"""

import re
from typing import NamedTuple

from rules.abilities.model import Escape, Trait
from rules.swordworld.notation.entries import Entry
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.nesting import BLOW, CHECK, DURATION, EFFECT, LASTING
from rules.swordworld.notation.prose.clauses import DOES, Clause, Doubt, Setting, clauses
from rules.swordworld.notation.prose.elements import with_own_elements
from rules.swordworld.notation.prose.labelled import with_trigger_first
from rules.swordworld.notation.prose.outline import Outline
from rules.swordworld.notation.prose.placing import Placer, Sentence, listed_in
from rules.swordworld.notation.prose.sentences import sentences
from rules.swordworld.notation.prose.spell_lists import fairy_contracts, only_spells
from rules.swordworld.notation.prose.tokens import BODY, plain
from rules.swordworld.notation.quoting import unseal
from rules.swordworld.notation.scanning import Word, word_of
from rules.swordworld.notation.terms import lower

# A word that is not the notation's, and that narrows the others.
_NARROWS = lazily(
    r"のみ|だけ|限[りら定]|場合|とき|時$|以[外上下内]|未満|除|なら|ただし|[中間]$|判定$|不可|無効$|ない"
    r"|^(?:only|unless|if|when|whenever|while|except|not?|never|cannot|can't|until|after|against|per|each|every|at)$"
)
_OF_WHAT_WENT_BEFORE = lazily("ただし|但し|なお|この(?:能力|効果|修正)|これ|.*(?:回復|再生|発揮|発動)")
_REFERS_BACK = lazily(r"(?:その|この)(?:場合|とき|時|間|際|状態|たび|度|都度)|そう(?:した|する|な)|成功|失敗")
# An extra attack earns no further one in any case.
_NO_MORE = lazily(
    "(?:追加|それ以上|さらに|重ねて|連鎖|[23][回度発撃]目)[^、。]{0,20}(?:ない|ません|[1一][回度](?:まで|だけ|のみ))"
)
# Several attacks are all at one target, unless the text lets them be shared out.
_ONE_WITH_EACH = lazily(
    r"[一-鿿ァ-ヺの・と]{1,12}で、?(?:それぞれ)?1回ずつ、?(?:(?:同じ|同一の)(?:対象|相手|敵)[をに])?(?:近接)?攻撃(?:する|します)。?"
)
_SHARED_OUT = lazily(
    "(?:別々?の|異なる)(?:対象|相手|敵)(?![^。]*(?:でき(?:ない|ません)|[べえ](?:ない|ません)|不可))"
    "|(?:別々?で|異なって(?:いて)?|違って)も|2[回撃]目の(?:対象|相手)を選(?![べぶ])"
)
_APPLIES = EFFECT - {"when"} | {"first"}
_WITHHELD = EFFECT | BLOW | DURATION | {"first", "optional", "unless"}
# These stand even where the effect beside them is withheld.
_OF_A_PASSIVE = frozenset({"lost_with", "unless"})
_OF_A_USE = frozenset({"range", "radius", "most", "shape", "mp", "hp", "limit", "lost_with", "aimed"}) | CHECK


class Text(NamedTuple):
    words: list[Word]
    unread: list[str]
    # It says that the ability holds only sometimes, in a way that cannot be applied.
    is_conditional: bool = False


def read_text(entry: Entry) -> Text:
    timing = {word.get("timing") for word in entry.words} - {None}
    lines = with_trigger_first(entry.lines) if timing in ({"passive"}, {"declared"}) else entry.lines
    if lines is None and "passive" in timing:
        return Text(list(entry.words), [line.strip(" /／") for line in entry.lines], is_conditional=True)
    pieces = list(sentences(lines or entry.lines))
    prose = {piece: clauses(piece) for piece in pieces if isinstance(piece, str)}
    said = [word for piece in pieces if not isinstance(piece, str) for word in piece]
    # Under a list of fairy magic, an element narrows the list.
    if not (prose or any(word.get("unknown") or (entry.title and word.get("element")) for word in said)):
        return Text([*entry.words, *said], [])
    facts = [word for found in prose.values() for clause in found for word in clause.words]
    facts += [word for clause in clauses(entry.name) for word in clause.words if word.get("weak_to")] if prose else []
    is_of_a_weapon = bool(re.search(f"{BODY}|命中し|当[たて]", " ".join([entry.name, *prose])))
    reader = _Reader(entry, Outline([*entry.words, *said, *facts], entry.title, is_of_a_weapon=is_of_a_weapon))
    for piece in pieces:
        if isinstance(piece, str):
            reader.sentence(piece, prose[piece])
        else:
            reader.line(piece)
    return reader.finish()


class _Reader:
    def __init__(self, entry: Entry, outline: Outline) -> None:
        self.entry, self.whole, self.placer = entry, outline, Placer(outline)
        self.words: list[Word] = []
        self.unread: list[str] = []
        self.flavour: list[str] = []
        self.spans: list[Word] = []
        # The sentences whose effects are applied, and those that hold flavour or something unread.
        self.applied: list[str] = []
        self.descriptions: list[str] = []
        # An earlier sentence has a condition that may govern the next.
        self.is_in_doubt = self.is_conditional = False

    def line(self, words: list[Word]) -> None:
        text = "・".join(word.text for word in words)
        is_of_elements = all(about in ("element", "unknown") for word in words for about, _ in word.facts)
        if "fairy_tamer" in self.whole.schools and is_of_elements and (contracts := fairy_contracts(text)):
            self.words.append(word_of(text, listed=contracts))
            return
        if any(word.get("unknown") and _NARROWS.search(lower(word.text)) for word in words):
            withheld = EFFECT | BLOW | DURATION | {"unknown", "sign", "risk"}
            self.unread.append(" ".join(word.text for word in words if word.says(withheld) or not word.facts))
            self.is_conditional |= self.whole.is_passive
            words = [word for word in words if not word.says(withheld)]
        self.words += words

    def sentence(self, raw: str, found: list[Clause]) -> None:
        if any(clause.says(DOES) for clause in found) and self._depends_on_the_last(raw, found):
            self.unread.append(raw)
            self.descriptions.append(raw)
            return
        if self.whole.schools and (limits := self._limits_of_its_spells(raw, found)):
            self.words += [word_of(raw, listed=limits), *(listed_in(word) for one in found for word in one.words)]
            return
        if self.whole.attacks_several and _SHARED_OUT.search(plain(raw)):
            self.words.append(word_of(raw, standing=[word_of(raw, trait=Trait("dual_strike"))]))
        restates_attacks = self.whole.attacks_several and _ONE_WITH_EACH.fullmatch(plain(raw))
        if restates_attacks or self._spells_out_an_obstacle(raw, found):
            self.flavour.append(raw)
            return
        placer, state, unread, flavour = self.placer, Sentence(), [], []
        state.adds_an_effect = (placer.has_effect or self.whole.is_titled) and any(one.says(DOES) for one in found)
        first_trigger = placer.trigger
        for at, clause in enumerate(found):
            doubt = clause.doubt(self._setting(found[at:]))
            if at and self.whole.is_passive and found[at - 1].says(DOES) and clause.is_a_narrowing_aside:
                doubt = Doubt.CONDITION
            if doubt == Doubt.EXCEPTION and at and found[at - 1].has("EVEN"):
                doubt = Doubt.NAMED
            if doubt and self.whole.attacks_again and not clause.says(DOES) and _NO_MORE.search(clause.text):
                doubt = Doubt.NONE
            kept, trigger = list(state.words), placer.trigger
            if doubt <= Doubt.NAMED and not self._take(clause, state, doubt):
                doubt = Doubt.CONDITION if _governs(clause) else Doubt.ITSELF
            if doubt <= Doubt.NAMED:
                if doubt:
                    unread.append(clause.text)
                elif clause.flavour or not clause.words:
                    flavour.append(clause.text)
                continue
            state.words, placer.trigger = kept, trigger
            if doubt == Doubt.ITSELF:
                state.words += self._terms_of_use(clause)
                unread.append(clause.text)
                continue
            rest = found[at:]
            unread.append("".join(one.text for one in rest))
            if not any(one.says(DOES) for one in rest):
                state.words += [
                    word for one in rest[1:] if one.text.startswith("(") for word in self._terms_of_use(one)
                ]
            if self._is_an_exception(doubt, found, at):
                state.words = [word for word in state.words if not word.says(_WITHHELD)]
                unread, flavour, placer.trigger = [raw], [], first_trigger
                self._stop_what_went_before(raw, found)
            else:
                self.is_in_doubt |= _may_go_on(clause, raw)
            break
        self._keep(raw, state, unread, flavour)

    def _limits_of_its_spells(self, raw: str, found: list[Clause]) -> list[Trait]:
        if named := only_spells(raw, self.whole.schools, is_limited=self.whole.is_limited):
            return named
        does_more = any(clause.says(DOES - {"own"}) for clause in found)
        return fairy_contracts(raw) if "fairy_tamer" in self.whole.schools and not does_more else []

    def _setting(self, rest: list[Clause]) -> Setting:
        if self.placer.trigger or (self.placer.has_effect and not self.whole.is_passive):
            return Setting.AFTER
        if not self.whole.is_passive:
            return Setting.OPENING
        if _leads_to_a_modifier(rest):
            return Setting.MODIFIER
        is_over = (self.placer.has_effect or self.whole.is_titled) and not any(one.says(DOES) for one in rest)
        return Setting.AFTER if is_over else Setting.NATURE

    def _take(self, clause: Clause, state: Sentence, doubt: Doubt) -> bool:
        """A reason's numbers are no rules, and nor are those of a clause that is mostly about something else."""
        if clause.has("REASON") and not clause.says(DOES | {"when", "mp", "hp", "limit"}):
            state.subject = "self" if "後" in clause.text and clause.says(frozenset({"subject"})) else state.subject
            return True
        if doubt and clause.has("UNHELD", "AMOUNT") and not clause.says(DOES | {"when"}):
            state.words += self._terms_of_use(clause)
            return True
        return self.placer.take(clause, state)

    def _terms_of_use(self, clause: Clause) -> list[Word]:
        among = _OF_A_PASSIVE if self.whole.is_passive else _OF_A_USE
        stated = (Word(word.text, [fact for fact in word.facts if fact[0] in among]) for word in clause.words)
        return [word for word in stated if word.facts]

    def _keep(self, raw: str, state: Sentence, unread: list[str], flavour: list[str]) -> None:
        if state.every and not unread and not self.whole.regeneration:
            state.words = [word for word in state.words if not word.says(_WITHHELD)]
            unread = [raw]
        if any(word.says(_APPLIES) for word in state.words):
            self.applied.append(raw)
        elif unread and all(word.get("when") for word in state.words):
            unread, flavour = [raw], []
        if flavour or unread:
            self.descriptions.append(raw)
        if any(word.get("risks") for word in state.words):
            state.words = _without_risks_round(state.words)
        self.words += state.words
        self.spans += [word for word in state.words if word.says(DURATION)]
        self.unread += [one.strip("、, ") for one in unread]
        self.flavour += [raw] if flavour and not (state.words or unread) else ["".join(flavour).strip("、, ")]

    def _spells_out_an_obstacle(self, raw: str, found: list[Clause]) -> bool:
        if not self.whole.obstacles or any(clause.says(frozenset({"lost_with"})) for clause in found):
            return False
        return {*map(int, re.findall(r"\d+", raw))} <= self.whole.obstacles and not re.search("ただし|のみ|場合", raw)

    def _depends_on_the_last(self, raw: str, found: list[Clause]) -> bool:
        if self.placer.is_of_an_attack or (self.unread and self.is_in_doubt and _REFERS_BACK.match(raw)):
            return True
        if self.is_in_doubt and self.whole.is_passive and not self.placer.trigger:
            return _leads_to_a_modifier(found) and not raw.startswith("また")
        return False

    def _is_an_exception(self, doubt: Doubt, found: list[Clause], at: int) -> bool:
        """Whether the clauses from there on take back something that has been said."""
        rest = found[at:]
        if any(one.doubt(Setting.AFTER) == Doubt.EXCEPTION for one in rest):
            return True
        if any(one.says(DOES) for one in rest):
            return False
        is_lost = self.whole.is_passive and any(one.has("LOSE") for one in rest) and "この" in rest[-1].text
        is_trailing = (len(rest) == 1 or rest[0].is_a_narrowing_aside) and at > 0 and found[at - 1].says(DOES)
        is_bounded = re.search(
            "(?:のみ|だけ|限[りっ]).{0,8}(?:有効|発揮|発動|適用|効果|働|得)", "".join(one.text for one in rest)
        )
        return is_lost or is_trailing or bool(is_bounded)

    def _stop_what_went_before(self, raw: str, found: list[Clause]) -> None:
        """A sentence that is only an exception is one to the sentences before it, and to the name."""
        if any(clause.says(DOES - {"heals"}) for clause in found):
            return
        is_standing = self.whole.is_passive and not self.placer.trigger
        is_of_effects = any(one.has("WORKS", "HIT", "HEAL", "IMMUNE", "LOSE", "OTHER") or one.words for one in found)
        if is_of_effects and (_OF_WHAT_WENT_BEFORE.match(raw) if is_standing else self.applied):
            self.is_conditional = True

    def finish(self) -> Text:
        words = [*self.entry.words, *with_own_elements(self._in_order(self._without_idle_triggers()))]
        unread = [*self.unread, *self.placer.guesses]
        if self.is_conditional:
            withheld = _WITHHELD | CHECK if self.whole.is_passive else _WITHHELD
            return Text([word for word in words if not word.says(withheld)], self.applied + unread, True)
        whole, placer = self.whole, self.placer
        is_outward = whole.is_aimed or placer.is_for_others or whole.has_range
        if whole.is_an_attack and (self.applied or whole.has_cap):
            words = [word for word in words if not word.get("timing")]
            words.append(word_of("", timing="declared", weapons="melee"))
        elif whole.is_monsters and not (whole.is_passive or whole.is_declared):
            is_centred = whole.has_radius and whole.is_around and self._does_something(words)
            words += (
                [word_of("", shape="self")]
                if is_centred
                or ((placer.has_effect or placer.names_itself) and not is_outward and self._does_something(words))
                else []
            )
        is_understood = (
            whole.is_titled or (whole.is_declared and whole.has_cap) or any(word.says(_APPLIES) for word in words)
        )
        if not is_understood:
            named = [one for one in unread if not any(plain(one) in plain(raw) for raw in self.descriptions)]
            return Text(
                [word for word in words if not (self.descriptions and word.says(DURATION))],
                [*self.descriptions, *named],
            )
        if not any(word.says(LASTING | {"choice", "key"}) for word in words):
            # Nothing is left to last.
            idle = [word for word in self.spans if word in words]
            words, unread = [word for word in words if word not in idle], [*unread, *(word.text for word in idle)]
        return Text([*words, *(word_of("", note=unseal(one)) for one in self.flavour if one)], unread)

    def _does_something(self, words: list[Word]) -> bool:
        return any(word.says(_APPLIES) for word in words)

    def _without_idle_triggers(self) -> list[Word]:
        """A trigger that no effect follows would take the effects that come before it."""
        words = list(self.words)
        for at in reversed(range(len(words))):
            following = next((word for word in words[at + 1 :] if word.says(EFFECT - {"standing", "risks"})), None)
            is_idle = words[at].get("when") and (following is None or following.get("when"))
            if is_idle and self.applied and not (self.unread or self.whole.is_titled or self.whole.is_declared):
                self.unread.append(words[at].text)
            if is_idle and (self.applied or self.unread or self.descriptions):
                del words[at]
        return words

    def _in_order(self, words: list[Word]) -> list[Word]:
        """A declaration's own modifiers go before any trigger, which takes what follows it."""
        escapes = [word for word in words if word.get("escape")]
        if stated := [word for word in escapes if word.get("escape") != Escape()]:
            words = [word for word in words if word not in escapes or word in stated]
        at = next((at for at, word in enumerate(words) if word.get("when")), len(words))
        late = [word for word in words[at:] if word.get("first")]
        ordered = [*words[:at], *late, *(word for word in words[at:] if not word.get("first"))]
        return [word.get("first") or word for word in ordered]


def _leads_to_a_modifier(found: list[Clause]) -> bool:
    """Whether the first thing that they do is to change a figure, with no trigger before it."""
    first = next((word for clause in found for word in clause.words if word.says(DOES | {"when"})), None)
    return bool(first and first.get("bonus") and first.get("bonus").figure != "damage_taken")


def _governs(clause: Clause) -> bool:
    """Whether what follows the clause depends on it."""
    return any(word.says(frozenset({"when", "refers_to", "attack", "everyone"})) for word in clause.words)


def _may_go_on(condition: Clause, raw: str) -> bool:
    """Whether the next sentence may be under the same condition. `怒ると赤くなる` is taken for flavour."""
    is_of_a_state = re.search("場合|とき|時|間|なると|なら", condition.text)
    return "使" not in raw and bool(condition.has_figures or condition.words or is_of_a_state)


def _without_risks_round(words: list[Word]) -> list[Word]:
    """A risk lasts until the next turn in any case, so the round that the text gives it is not the attack's."""
    after = [word.says(EFFECT - {"risks"} | {"first"}) for word in words]
    return [word for at, word in enumerate(words) if word.get("rounds") != 1 or any(after[at:])]
