"""Giving each fact of a sentence its place: whose an effect is, what sets it off, and whether the model can hold it."""

import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from rules.abilities import model
from rules.abilities.model import Bonus, Scope, Trait
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.nesting import AMOUNT, DURATION, EFFECT, TARGETS, Triggered, is_penalty
from rules.swordworld.notation.prose.bonuses import is_elemental_damage, is_more_damage, scoped
from rules.swordworld.notation.prose.clauses import DOES, Clause
from rules.swordworld.notation.prose.outline import Outline
from rules.swordworld.notation.scanning import Word, word_of
from rules.swordworld.notation.words.patterns import NO_CRITICAL

# What facts say about other facts.
_HINTS = frozenset(
    {"subject", "is_topic", "side", "within", "every", "roughly_every", "own", "attack", "in_reach", "everyone", "risk"}
    | {"spares_user", "may", "next_only", "named_check", "refers_to", "is_guess", "is_ambiguous", "regains", "heals"}
    | {
        "pierces",
        "elemental",
        "is_aimed_area",
        "unreduced",
        "twin",
        "is_lost",
        "weak_to",
        "of_healing",
        "is_bearers_turn",
        "if_passive",
    }
)
_GUARDED = ("evasion", "fortitude", "willpower", "resistance", "defence", "magic_defence", "damage_taken")
_OWN_NATURE = ("immune", "no_criticals", "takes_half")
_BY_KIND = frozenset({"kinds", "except_kinds"})
_WHILE = frozenset({"hp_percent", "hp_points", "while_condition"})
_SORT_OF_DAMAGE = frozenset({"dice", "power", "element", "heal", "pool", "harm"})
_AT_MOST = lazily("だけ|のみ|まで")
_MORE = lazily("さらに|更に|追加")


@dataclass
class Sentence:
    """What the facts so far say about the next one."""

    subject: str | None = None
    within: Scope | None = None
    every: str | None = None
    is_risk: bool = False
    lasts: bool = False
    has_trigger: bool = False
    # It has an effect, and so has the ability without it.
    adds_an_effect: bool = False
    words: list[Word] = field(default_factory=list)


class Placer:
    """Holds what earlier sentences have said. Its methods return False for what the model cannot hold."""

    def __init__(self, whole: Outline) -> None:
        self.whole = whole
        self.trigger: str | None = None
        self.names_itself = self.names_another = self.is_for_others = self.has_effect = self.has_dealt = (
            self.is_of_an_attack
        ) = False
        self.conditions: set[str] = set()
        # Words that are applied in their likelier sense, and named.
        self.guesses: list[str] = []

    def take(self, clause: Clause, state: Sentence) -> bool:
        """Adds a clause's words to the sentence."""
        whole = self.whole
        if whole.is_declared and not self.trigger:
            state.subject = None
        for word in clause.words:
            state.every = word.get("every") or state.every or word.get("roughly_every")
            state.lasts |= word.says(DURATION)
        if whole.is_a_rider and not self.trigger and clause.says(DOES) and not clause.says(frozenset({"own"})):
            self._take_trigger(word_of("", when=("hit", 0)), "hit", state)
            self.guesses.append(clause.text)
        for word in clause.words:
            self._take_subject(word, clause, state)
            if not (self._take_reach(word, clause, state) and self._take_hint(word, clause, state)):
                return False
            own = self._spelt_out(word, state).without(_HINTS)
            if whole.has_aura and own.get("range") and not whole.has_radius:
                own = word_of(own.text, radius=own.get("range"))
            if whole.is_passive and own.says(TARGETS):
                if self.trigger and not whole.attacks_again and own.get("aimed") and _AT_MOST.search(own.text):
                    self.guesses.append(clause.text)
                own = own.without(frozenset({"shape", "aimed", "range"}) if whole.has_aura else TARGETS - _BY_KIND)
            if twin := word.get("twin"):
                own = word_of(
                    own.text,
                    group=[
                        word_of("", group=[own]),
                        word_of("", group=[Word("", [*twin, *own.without(frozenset(dict(twin))).facts])]),
                    ],
                )
            if own.says(EFFECT | {"drains"}):
                if not self._take_effect(own, word, clause, state):
                    return False
            elif own.facts:
                state.words.append(own)
        return True

    def _take_subject(self, word: Word, clause: Clause, state: Sentence) -> None:
        is_anothers = (word.get("subject") or state.subject) == "other" and not self.whole.is_declared
        is_anothers = is_anothers and word.text not in ("リスク", "代償", "反動")
        state.subject = "self" if word.get("risk") and not is_anothers else state.subject
        state.is_risk = (state.is_risk or bool(word.get("risk"))) and not is_anothers
        is_in_passing = not (
            word.get("is_topic") or word.says(TARGETS) or word.get("side") == "allies" or clause.says(DOES)
        )
        self.names_itself |= word.get("subject") == "self"
        self.names_another |= word.get("subject") == "other"
        if state.subject != "attacker" and not (is_in_passing and word.get("subject") == "other"):
            state.subject = word.get("subject") or state.subject

    def _take_reach(self, word: Word, clause: Clause, state: Sentence) -> bool:
        whole, side = self.whole, word.get("side")
        if word.get("everyone") and not (whole.has_area or whole.has_cap):
            if side == "allies" or (side == "foes" and not whole.is_passive):
                group = {"group_of": "allies"} if side == "allies" else {"group_of": "everyone", "spares": "friends"}
                state.words.append(word_of(word.text, **group))
            return side is not None and not whole.is_passive
        if word.get("everyone") and whole.has_radius and not whole.has_cap:
            state.words.append(word_of(word.text, most=0))
        is_said_of_targets = clause.says(DOES | TARGETS | {"everyone"}) or (
            word.get("is_topic") and not self.has_effect
        )
        if side and whole.has_area and (is_said_of_targets or re.search("だけ|のみ|以外|除|ない|ません|ず", word.text)):
            state.words.append(word_of(word.text, spares="friends" if side == "foes" else "enemies"))
        # An area around the user that harms spares the user in any case.
        if word.get("spares_user") and whole.has_area and not (whole.is_harmful and whole.is_around):
            state.words.append(word_of(word.text, spares="self"))
        if word.get("in_reach") and not (whole.is_declared or whole.is_passive or whole.has_range):
            state.words.append(word_of(word.text, range=0))
        return True

    def _take_hint(self, word: Word, clause: Clause, state: Sentence) -> bool:
        whole = self.whole
        if word.get("attack") and not (whole.is_declared or whole.deals_damage or self.trigger or whole.is_titled):
            # What follows may be about that attack.
            self.is_of_an_attack = not whole.has_check
            return whole.has_check
        if word.says(_WHILE) and state.adds_an_effect:
            return False
        if word.get("unless") and not whole.has_trigger:
            return False
        if word.get("rounds") and whole.is_passive and not (self.trigger or whole.has_aura):
            return False
        if (within := word.get("within")) and not (
            within.kinds and clause.flavour and not clause.says(DOES | {"when"})
        ):
            if whole.is_declared and within.weapons and not self.trigger:
                state.words.append(word_of(word.text, weapons=within.weapons[0]))
            else:
                old = state.within or Scope()
                state.within = Scope(within.weapons or old.weapons, kinds=within.kinds or old.kinds)
        if word.get("next_only") and not (whole.is_declared or whole.deals_damage or whole.is_passive):
            state.words.append(word_of(word.text, once=True))
        if word.get("may") and not whole.is_titled and whole.is_passive and whole.has_trigger:
            state.words.append(word_of(word.text, optional=True))
        if word.get("named_check") and not whole.names_its_check:
            state.words.append(Word(word.text, word.get("named_check")))
        # An effect can only go by the turn of whoever is under it.
        if word.get("is_ambiguous") or (
            word.get("is_bearers_turn") and (self.trigger or (whole.is_aimed and not whole.is_passive))
        ):
            self.guesses.append(word.text)
        if own := [("trait", value) for about, value in word.facts if about == "own"]:
            if self.trigger and not state.lasts:
                return False
            if state.lasts or (whole.is_declared and own[0][1].name != "knows"):
                state.words.append(Word(word.text, own))
            elif whole.schools:
                state.words.append(listed_in(word))
            else:
                state.words.append(word_of(word.text, standing=[Word(word.text, own)], implied=True))
        return word.get("refers_to") in (None, *self.conditions) and not (word.get("heals") and not whole.regeneration)

    def _spelt_out(self, word: Word, state: Sentence) -> Word:
        """Returns what a word means that depends on the ability: `防護点を無視` is of its own damage, if it has any."""
        whole = self.whole
        if word.get("critical") == NO_CRITICAL and not word.says(AMOUNT):
            is_taken = state.subject == "attacker" or (
                whole.is_passive and not whole.deals_damage and not state.subject
            )
            return word_of(word.text, trait=Trait("no_criticals")) if is_taken else word
        if (limit := word.get("limit")) and whole.is_passive and (limit.per, limit.rounds) == ("rounds", 1):
            self.guesses += [] if whole.attacks_again else [word.text]
            return Word("", [])
        if word.get("flat") and not word.says(_SORT_OF_DAMAGE) and self.trigger == "high_damage_roll":
            return word_of(word.text, bonus=Bonus("damage", word.get("flat")))
        is_paid = word.get("is_lost") and state.subject == "self" and not whole.is_passive and not state.every
        if is_paid and word.get("flat") and not word.get("dice"):
            return word_of(
                word.text, **{word.get("pool"): word.get("flat") if word.get("pool") == "mp" else str(word.get("flat"))}
            )
        if (bonus := word.get("bonus")) and whole.weak_to and not bonus.scope and "打撃点" not in word.text:
            is_a_weakness = (
                bonus.figure in ("damage", "damage_taken") and not is_penalty(bonus) and "与" not in word.text
            )
            return (
                word_of(word.text, bonus=Bonus("damage_taken", bonus.amount, scope=Scope(elements=whole.weak_to)))
                if is_a_weakness
                else word
            )
        if bonus and self.trigger in ("hit", "wound") and is_elemental_damage(bonus, word.text) and not state.lasts:
            return word_of(word.text, flat=bonus.amount, element=bonus.scope.elements[0])
        if word.get("mp") and whole.lists_others:
            return word_of(word.text, unknown=True)
        if word.get("if_passive") and whole.is_passive and not self.trigger:
            return word_of(word.text, **word.get("if_passive"))
        if word.get("pierces"):
            if not whole.deals_damage:
                return word_of(word.text, trait=Trait("ignores_defence"))
            return word_of(word.text, unknown=True) if whole.deals_physical else Word("", [])
        if element := word.get("elemental"):
            is_of_attacks = not (whole.deals_damage or whole.has_check)
            return (
                word_of(word.text, trait=Trait("elemental", element)) if is_of_attacks else word_of("", element=element)
            )
        if word.says(AMOUNT) and whole.is_unreduced and not (word.get("heal") or word.get("harm")):
            return Word(word.text, [*word.facts, ("harm", "fixed")])
        if word.get("heals") or word.get("of_healing"):
            return whole.regeneration if state.every and whole.regeneration and not whole.heals else Word("", [])
        if word.get("is_guess") and whole.names_its_shape:
            return Word("", [])
        return word

    def _take_effect(self, word: Word, found: Word, clause: Clause, state: Sentence) -> bool:
        whole = self.whole
        if when := word.get("when"):
            return self._take_trigger(word, when[0], state)
        if word.get("drains") and not word.says(AMOUNT):
            return self._take_drain(word, found.get("regains"), state)
        if word.says(AMOUNT) and not state.every and _follows_a_span(found, clause):
            return False
        if state.within and state.within.weapons and word.get("trait") and word.get("trait").name in _OWN_NATURE:
            return False
        if state.within and state.within.kinds and not word.get("bonus"):
            if whole.is_declared or self.has_effect:
                return False
            state.words.append(Word(word.text, [("kinds", kind) for kind in state.within.kinds]))
        word = scoped(word, state.within)
        if state.subject == "attacker":
            return self._take_attackers(word, state)
        if state.subject == "part":
            # It spells out the heading's 攻撃障害.
            return word.says(frozenset({"bonus", "trait"})) and whole.is_titled
        # After a trigger, a modifier is the victim's only if the text says so.
        is_victims = self.trigger and not state.is_risk and state.subject != "self"
        is_victims = is_victims and (state.has_trigger or state.subject == "other" or clause.gives)
        is_victims = is_victims and not (self.trigger == "hit" and is_more_damage(word))
        if whole.is_declared and not is_victims and word.get("bonus"):
            return self._take_declared(word, state)
        return self._take_outcome(word, clause, state)

    def _take_declared(self, word: Word, state: Sentence) -> bool:
        is_risk = state.is_risk and not all(one.figure not in _GUARDED for _, one in word.facts)
        is_risk = is_risk or all(one.figure in _GUARDED and is_penalty(one) for _, one in word.facts)
        if state.is_risk and state.lasts:
            is_risk = True
        state.words.append(word_of(word.text, risks=[word]) if is_risk else word_of(word.text, first=word))
        self.has_effect = True
        return not (is_risk and state.subject == "other" and not state.is_risk)

    def _take_outcome(self, word: Word, clause: Clause, state: Sentence) -> bool:
        whole, trait = self.whole, word.get("trait")
        is_harm = word.says(AMOUNT) and not word.get("heal")
        is_own = state.subject == "self" and not clause.gives and (not is_harm or "受け" in clause.text)
        if whole.is_declared and not self.trigger and not trait:
            if not (word.get("condition") or is_harm) or is_own:
                return False
            # A declaration's damage and conditions go to whoever is hit.
            self._take_trigger(word_of("", when=("hit", 0)), "hit", state)
        if self.trigger in ("hit", "wound") and is_more_damage(word) and not state.has_trigger and not state.subject:
            return False
        if whole.is_passive and not self.trigger:
            is_periodic = state.every and word.says(AMOUNT) and (word.get("heal") or is_own or whole.has_aura)
            is_held = word.says(frozenset({"bonus", "trait"})) and not (clause.gives and state.subject != "self")
            if whole.has_aura and state.every and not word.says(AMOUNT):
                self.trigger, state.every = state.every, None
                # In brackets, the duration is that of the effect and not of the aura.
                state.words[:0] = [word_of("", when=(self.trigger, 0)), word_of("(", sign="(")]
            elif (
                not (is_periodic or (is_held and not state.every))
                or (state.subject == "other" and not whole.has_aura)
                or (is_held and whole.has_aura and state.subject == "other")
            ):
                return False
        elif trait and trait.name in _OWN_NATURE and not state.lasts:
            state.words.append(word_of(word.text, standing=[word]))
            return state.subject != "other"
        elif self.trigger and (word.get("heal") or is_own) and not is_more_damage(word):
            return False
        elif (is_own or state.is_risk) and whole.is_aimed and not self.trigger:
            state.words.append(word_of(word.text, risks=[word]))
            return bool(word.get("bonus")) and is_penalty(word.get("bonus"))
        elif self.trigger == "fall" and not whole.has_aura:
            return False
        self.is_for_others |= state.subject == "other" or (clause.gives and not self.names_itself)
        helps = word.get("heal") or (
            word.get("bonus") and is_penalty(word.get("bonus")) == (word.get("bonus").figure == "damage_taken")
        )
        self.is_for_others |= self.names_another and not (helps or self.has_effect or state.subject == "self")
        self.has_effect = True
        if condition := word.get("condition"):
            if condition in self.conditions:
                return True
            self.conditions.add(condition)
        if state.every and word.says(AMOUNT):
            word, state.every = _each(state.every, word), None
        elif condition == "prone" or (word.says(AMOUNT) and self.has_dealt and _MORE.search(clause.text)):
            word = word_of(word.text, group=[word])
        self.has_dealt |= word.says(AMOUNT)
        state.words.append(word)
        return True

    def _take_attackers(self, word: Word, state: Sentence) -> bool:
        """A penalty to hit the bearer is the same as a bonus to its evasion."""
        bonus, trait = word.get("bonus"), word.get("trait")
        if (trait and trait.name in _OWN_NATURE) or (bonus and bonus.figure == "damage_taken"):
            state.words.append(word)
        elif bonus and len(word.facts) == 1 and bonus.figure == "accuracy" and not bonus.plus:
            state.words.append(word_of(word.text, bonus=replace(bonus, figure="evasion", amount=-bonus.amount)))
        else:
            return False
        self.has_effect = True
        return not self.trigger

    def _take_trigger(self, word: Word, moment: str, state: Sentence) -> bool:
        whole, within = self.whole, state.within or Scope()
        if "ranged" in within.weapons or (within.kinds and not whole.is_passive):
            return False
        # Whoever attacks the bearer is not the bearer's victim.
        if state.subject == "attacker" and moment in ("hit", "wound"):
            return False
        state.words += [word_of(word.text, kinds=kind) for kind in within.kinds]
        state.subject, state.within = None, None
        if not (whole.is_passive or whole.is_declared or (state.lasts and not whole.is_harmful)):
            # Of an action, "if it hits" is only its own success.
            if moment == "wound" and self.has_dealt:
                state.words.append(word_of(word.text, operation=model.IfWounded()))
            return moment in ("hit", "wound")
        if (moment, self.trigger) in ((moment, moment), ("struck", "wounded"), ("hit", "wound")):
            state.has_trigger = True
            return True
        if state.words and state.words[-1].get("when"):
            state.words.pop()
        self.trigger, state.has_trigger = moment, True
        state.words.append(word)
        return True

    def _take_drain(self, word: Word, pool: str, state: Sentence) -> bool:
        if self.whole.deals_damage:
            state.words.append(word)
            return pool == self.whole.pool
        if pool != "hp" or self.trigger in ("struck", "wounded") or "受け" in word.text:
            return False
        steals = word_of(word.text, trait=Trait("life_steal"))
        if state.has_trigger and not self.has_effect:
            state.words, self.trigger = [one for one in state.words if not one.get("when")], None
        state.words.append(word_of(word.text, standing=[steals]) if self.whole.is_passive else steals)
        return self.whole.is_passive or self.whole.is_declared


def listed_in(word: Word) -> Word:
    """Returns what a word adds to a heading's list of spells, whose spells need no naming one by one."""
    traits = [trait for about, trait in word.facts if about == "own" and trait.name != "knows"]
    return word_of(word.text, listed=traits) if traits else Word("", [])


def _follows_a_span(amount: Word, clause: Clause) -> bool:
    """Whether it is `3ラウンドの間、5点のダメージ`, which does not say when."""
    return any(word.get("rounds") for word in clause.words[: clause.words.index(amount)])


def _each(moment: str, word: Word) -> Word:
    return word_of(word.text, trigger=Triggered(moment, 0, [word], bracketed=True))
