"""A sentence as clauses, each with its facts, and a judgement of the words that no fact used.

A clause with no number and no game term is flavour. One with an unused number, term, condition or negation is named,
and what it may govern is not applied.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import lru_cache

from rules.common.work_limit import checkpoint
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.nesting import BLOW, EFFECT
from rules.swordworld.notation.prose.facts import effects, modifiers, parties, targets, times, triggers, uses
from rules.swordworld.notation.prose.finding import WRITTEN_WORD, Fact, by_token, find_facts
from rules.swordworld.notation.prose.tokens import GLUE, Token, plain, tokens_of
from rules.swordworld.notation.scanning import Word

# A longer sentence is handed back unread.
MAX_SENTENCE = 400
_MOST_TOKENS = 100
_FINDERS = [
    *triggers.EARLY_FINDERS, *uses.FINDERS, *times.FINDERS, *targets.FINDERS, *modifiers.FINDERS, *effects.FINDERS,
    *triggers.FINDERS, *times.LATE_FINDERS, *parties.FINDERS,
]  # fmt: skip
_PLACES = by_token(_FINDERS)
# What an ability does, as against where, when and at what cost.
DOES = (EFFECT | BLOW | {"own", "pierces", "elemental", "heals"}) - {"when"}
# Unused, these change nothing.
_IDLE = GLUE | {
    "BREAK",
    "REASON",
    "BUT",
    "WHO",
    "CAME",
    "SORT",
    "HURT",
    "TOUCH",
    "START",
    "END",
    "EDGED",
    "SHAPE",
    "FIGHT",
}
# Everyday words, which matter only after an effect or just before it.
_EVERYDAY = frozenset(
    {"OR", "UNTIL", "NEXT", "EACH", "EVEN", "AROUND", "SAME", "UP", "DOWN", "LOSE", "REMOVE", "HEAL", "SEAL", "FALL"}
    | {"REST", "MISS", "SPEND", "ESCAPE", "MUST", "HALF", "IGNORE", "FOREVER"}
)
# Terms that a fact beside them accounts for.
_RESTATED = frozenset({"ATTACK", "DAMAGE", "MAGIC", "RANGE_LABEL"})
# An effect beside one of these may be another than it seems. Beside any other unused term, it stands.
_ALTERS = frozenset(
    {"NOT", "AMOUNT", "SIGNED", "TIMES", "AT_LEAST", "AT_MOST", "OUT_OF_REACH", "ROLL", "UNHELD", "IGNORE", "IMMUNE"}
    | {"HALF", "SUCCEED", "ELEMENT", "CREATURE", "CONDITION", "AROUND", "MELEE_AREA", "MUNDANE", "MAGIC_WEAPON", "ZERO"}
    | {"RANGED", "FIGURE", "NTH", "NAME", "PART"}
)
_PARTICLE = lazily("に対(?:する|して?)|によって|において|にとって")
_DEED = lazily("と|[ただ]ら|ば|瞬間|直後|後|あと|拍子")
_NARROWS = lazily(r"では|[中間夜昼時下上内外日頃](?:は|で(?!き))|に対|への|による|から(?:の|受)|用いる|使う")
_ONLY_BY_KIND = lazily("武器(?:による|の|で受ける|から受ける|からの)ダメージ|魔法(?:に対|への)")


class Doubt(IntEnum):
    """How far the words that were not used reach."""

    NONE = 0
    # They are named, and the facts beside them stand.
    NAMED = 1
    # The clause's own effects are not applied.
    ITSELF = 2
    # Nor are those of the rest of the sentence, and perhaps of the next.
    CONDITION = 3
    # Nor are those that it makes an exception to.
    EXCEPTION = 4


class Setting(Enum):
    """What a clause leads up to, which decides how far flavour can be trusted to be only that."""

    # A passive's modifier, where even flavour may say when or against what.
    MODIFIER = auto()
    # A passive's immunity, weakness or trigger.
    NATURE = auto()
    # The first effect of an action.
    OPENING = auto()
    # What follows an effect or a trigger.
    AFTER = auto()


@dataclass
class Clause:
    text: str
    words: list[Word] = field(default_factory=list)
    unused: list[Token] = field(default_factory=list)
    # Each stretch that is no token, with its particles.
    flavour: list[str] = field(default_factory=list)

    def says(self, among: frozenset[str]) -> bool:
        return any(word.says(among) for word in self.words)

    def has(self, *names: str) -> bool:
        return any(token.name in names for token in self.unused)

    @property
    def gives(self) -> bool:
        """Whether its effect is dealt to someone, and not received."""
        return bool(re.search("与え(?!る(?:物理|魔法)?ダメージ|た|られ[なまずた])|(?<!昇|加|少|下|復)させ", self.text))

    @property
    def has_figures(self) -> bool:
        """Whether it speaks of numbers or of the game's terms."""
        return any(token.name not in _IDLE | _EVERYDAY | {"IF", "NOT", "ONLY"} for token in self.unused)

    @property
    def is_a_narrowing_aside(self) -> bool:
        """A bare noun in brackets, such as `(水中)`, may be a condition."""
        is_a_noun = bool(self.flavour) and not self.words and bool(re.fullmatch(r"\([^ぁ-ゖ]{1,8}\)[。、]?", self.text))
        return is_a_noun or (self.text.startswith("(") and self.has("IF", "ONLY") and not self.says(DOES))

    def doubt(self, setting: Setting) -> Doubt:
        does, sets_off = self.says(DOES), any(word.get("when") for word in self.words)
        unused = {token.name for token in self.unused if not self._is_harmless(token)} - _IDLE
        is_strict = setting is Setting.MODIFIER
        if self.has("REASON") and not (does or sets_off):
            is_narrowed = is_strict and (unused & {"IF", "ONLY"} or "では" in self.text)
            return Doubt.CONDITION if is_narrowed else Doubt.NAMED if self.has_figures else Doubt.NONE
        if self.has("EVEN") and not (does or sets_off or "IF" in unused):
            return Doubt.NAMED if self.has_figures and self.flavour else Doubt.NONE
        if self._is_an_exception(unused, does):
            is_flavour = setting is not Setting.AFTER and not (does or self.words or self.has_figures or is_strict)
            return Doubt.NAMED if is_flavour else Doubt.EXCEPTION
        if unused & {"QUALIFIED", "ONLY", "IF"} or ("EACH" in unused and (is_strict or does)):
            return self._of_a_condition(unused, setting)
        if sets_off and (unused & _ALTERS or self._is_of_some_attacks()):
            return Doubt.CONDITION
        if does and (unused & _ALTERS or self._offers_a_choice() or (is_strict and self._is_narrowed())):
            return Doubt.ITSELF
        if does and setting is Setting.NATURE and self._is_by_kind():
            return Doubt.ITSELF
        if does or sets_off:
            return Doubt.NAMED if unused - _RESTATED else Doubt.NONE
        if is_strict and re.search("では、?$", self.text) and self.flavour:
            return Doubt.CONDITION
        is_used = any(not word.get("subject") for word in self.words)
        return Doubt.NAMED if unused - _EVERYDAY - (_RESTATED if is_used else set()) else Doubt.NONE

    def _of_a_condition(self, unused: set[str], setting: Setting) -> Doubt:
        """`酸を吐きかけると` is only the action itself, and what an action opens with is for the GM to allow."""
        is_of_others = bool(re.search("(?:対象|相手|者|敵|味方|仲間|キャラクター)が", self.text))
        is_of_others = "QUALIFIED" in unused or (is_of_others and (self.has_figures or setting is not Setting.OPENING))
        is_only_only = not (self.says(DOES) or "IF" in unused or is_of_others)
        if is_only_only and (setting is not Setting.MODIFIER or self.has("BUT")):
            return Doubt.NAMED
        if setting is Setting.MODIFIER or is_of_others or self.says(DOES):
            return Doubt.CONDITION
        is_a_deed = all(_DEED.fullmatch(token.text) for token in self.unused if token.name in ("IF", "ONLY"))
        if is_a_deed and unused <= _EVERYDAY | {"IF", "ATTACK", "NOT"}:
            return Doubt.NAMED if setting is Setting.NATURE or "NOT" in unused else Doubt.NONE
        is_allowed = setting is Setting.OPENING and not unused & {"ROLL", "AMOUNT", "SUCCEED", "AT_LEAST"}
        return Doubt.NAMED if is_allowed else Doubt.CONDITION

    def _offers_a_choice(self) -> bool:
        return (self.has("OR") and sum(word.says(DOES) for word in self.words) > 1) or "どちらかを" in self.text

    def _is_harmless(self, token: Token) -> bool:
        """Whether it belongs to flavour, as in `目に見えない力で` or `周囲に毒をまき散らして`."""
        if token.name == "IF":
            # `受けたあと` only puts one effect before the next.
            return token.text in ("あと", "後", "直後") and self.says(DOES)
        if token.name not in _EVERYDAY | {"NOT"} or token.name in ("OR", "UNTIL", "EACH", "NEXT", "HALF", "IGNORE"):
            return False
        rest = self.text[token.end :]
        if token.name == "NOT":
            is_of_flavour = any(
                self.text[: token.start].endswith(one[:-1]) or self.text[: token.start].endswith(one)
                for one in self.flavour
            )
            if is_of_flavour and (re.match("に|で|とも|まま", rest) or (token.text == "なかっ" and self.says(DOES))):
                return True
            # Hearsay with no term in it is no rule.
            if not self.words and len(self.unused) == 1 and re.match("らしい|そうだ|そうです|とか|という。", rest):
                return True
            return bool(re.match("(?!者|対象|相手|敵|場合|時|限|間|キャラ)[一-鿿ァ-ヺ]|ほど|よう", rest))
        if token.name == "AROUND":
            return not re.match("の|にいる", rest)
        return any(word.text in rest for word in self.words if word.says(DOES))

    def _is_an_exception(self, unused: set[str], does: bool) -> bool:
        fails = self.has("WORKS", "HIT", "HEAL") and "NOT" in unused and "ても" not in self.text
        is_bounded = "ONLY" in unused and (self.has("WORKS") or self.text.startswith("(") or "得" in self.text)
        return (
            "EXCEPT" in unused
            or fails
            or is_bounded
            or (not does and "IMMUNE" in unused and self.says(frozenset({"subject", "within"})))
        )

    def _is_of_some_attacks(self) -> bool:
        """A trigger cannot be for one element, or for spells."""
        moment = next(word.text for word in self.words if word.get("when"))
        return bool(
            re.search("(?:魔法|属性|[炎水氷風土雷])(?:で|の|による)(?:近接)?(?:攻撃)?$", self.text.partition(moment)[0])
        )

    def _is_narrowed(self) -> bool:
        effect = next(word for word in self.words if word.says(DOES))
        lead = self.text.partition(effect.text)[0]
        is_placed = any(_NARROWS.search(stretch) for stretch in self.flavour if stretch in lead)
        is_of_one_kind = effect.get("bonus") and any(lead.endswith(one) and one.endswith("の") for one in self.flavour)
        return bool(is_placed or is_of_one_kind or self._is_by_kind())

    def _is_by_kind(self) -> bool:
        """A modifier cannot be for weapons alone, for spells, or for one place."""
        is_placed = any(re.search("では|[中間夜昼]は", stretch) for stretch in self.flavour)
        return is_placed or bool(self.says(frozenset({"bonus"})) and _ONLY_BY_KIND.search(self.text))


@lru_cache(maxsize=1024)
def clauses(sentence: str) -> list[Clause]:
    checkpoint()
    text = plain(sentence[:MAX_SENTENCE])
    tokens = tokens_of(text)
    if len(sentence) > MAX_SENTENCE or len(tokens) > _MOST_TOKENS:
        return [Clause(sentence, unused=[Token("UNHELD", "", 0, 0)])]
    facts, unused = find_facts(text, tokens, _FINDERS, _PLACES)
    ends = [_end_of(token, text) for token in unused if token.name == "BREAK"]
    found, start = [], 0
    for end in [*ends, len(text)]:
        if text[start:end].strip("、。"):
            found.append(_clause(text, start, end, facts, tokens, unused))
        start = max(start, end)
    return found


def _end_of(stop: Token, text: str) -> int:
    """An aside begins with its bracket, and any other clause after the comma."""
    if stop.text == "(":
        return stop.start
    return stop.end + len(re.match("(?:には|[はにのも])?、?", text[stop.end : stop.end + 3])[0])  # type: ignore[index]


def _clause(text: str, start: int, end: int, facts: list[Fact], tokens: list[Token], unused: list[Token]) -> Clause:
    own = [token for token in tokens if start <= token.start < end]
    # A stretch of flavour keeps the particles that bind it to the next term.
    terms = [token for token in own if token.name != "BREAK" and not _PARTICLE.match(token.text)]
    gaps = zip([start, *(token.end for token in terms)], [*(token.start for token in terms), end], strict=True)
    return Clause(
        text[start:end],
        [fact.word for fact in facts if start < fact.end <= end],
        [Token(one.name, one.text, one.start - start, one.end - start) for one in unused if start <= one.start < end],
        [text[left:right] for left, right in gaps if WRITTEN_WORD.search(_PARTICLE.sub("", text[left:right]))],
    )
