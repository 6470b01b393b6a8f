"""Reading abilities from a paste, a sheet's line or a monster's text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from rules.abilities.model import Ability, Trait
from rules.common.names import MAX_NAME
from rules.swordworld.notation.accounting import contradictory_times, unaccounted
from rules.swordworld.notation.building import build
from rules.swordworld.notation.entries import Entry, entries
from rules.swordworld.notation.layouts import in_words
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.nesting import AMOUNT, CHECK, DURATION, EFFECT, TARGETS, nest
from rules.swordworld.notation.prose.branches import read_with_branches
from rules.swordworld.notation.quoting import literal, seal, unseal
from rules.swordworld.notation.restatements import is_restated
from rules.swordworld.notation.scanning import Word, word_of
from rules.swordworld.notation.terms import kind_of_class, narrow
from rules.swordworld.notation.words.keys import ability_of_keys
from rules.swordworld.notation.words.lexicon import scan
from rules.swordworld.notation.writer import write_figures

_OF_A_BOOK = frozenset({"class_", "kind"})
_OBSTACLES = ("obstacle", "untargetable")
_NAMED_PART = lazily(r"部位:([^\]」はのをへに、。\s]{1,20})[\]」]?(?:は|へ|に|の回避|を)")


class Reading(NamedTuple):
    ability: Ability
    # The part that has it, by its ●section.
    part: str | None = None
    # Each word or sentence that is not applied. They are in the ability's note too.
    unread: tuple[str, ...] = ()


def read_abilities(text: str) -> list[Reading]:
    """Returns every ability in the text. A bare name is an ability with no use and an empty passive."""
    return [read_entry(entry) for entry in entries(text)]


def read_entry(entry: Entry) -> Reading:
    contradictions = contradictory_times("\n".join(entry.lines))
    if any(word.says(_OF_A_BOOK) or word.get("usual_kind") for word in entry.words):
        entry.lines = in_words(entry.lines)
    text = read_with_branches(entry)
    usual = entry.usual if entry.words and not (entry.title or entry.lines) else ()
    lacks_figures = any(word.get("doubtful") for word in usual)
    title = () if text.is_conditional or lacks_figures else entry.title or usual
    words = _with_title(_with_extra_damage(_without_keys(text.words)), title, entry.siblings)
    words = [*words, word_of("", usual_kind="spell")] if _is_a_spell(words) else words
    name = literal(entry.name) or unseal(entry.name)
    ability, unused = build(_valid_name(name), words)
    cut = [name] if len(name) > MAX_NAME else []
    named = [*text.unread, *unused, *contradictions]
    theirs = [word.text for one in entry.siblings for word in one.title]
    named += unaccounted("\n".join([*(word.text for word in title), *entry.lines]), ability, [*named, *theirs])
    kept = dict.fromkeys([*cut, *(unseal(one) for one in named if one)])
    note = " ".join(filter(None, (ability.note, *kept)))
    unread = tuple(one for one in kept if not is_restated(one, ability))
    # With no note, it is still only a name, and takes its figures from the library.
    unread = unread or ((name,) if lacks_figures else ())
    reading = Reading(replace(ability, note=note), entry.part and unseal(entry.part), unread)
    is_an_obstacle = any(trait.name in _OBSTACLES for trait in ability.passive.traits)
    return _for_whom_it_shields(reading, entry) if is_an_obstacle else reading


def _for_whom_it_shields(reading: Reading, entry: Entry) -> Reading:
    """攻撃障害 stands in the section of the part that is in the way, and belongs to the part behind it."""
    ability, section = reading.ability, reading.part
    named = {unseal(name) for name in _NAMED_PART.findall(narrow(" ".join(entry.lines)))} - {*ability.lost_with}
    if len(named) == 1:
        shielded = named.pop()
    elif section is None or section == "頭部" or (ability.lost_with and section not in ability.lost_with):
        return reading
    else:
        shielded = None
    shields = ability.lost_with or ((section,) if section and section != shielded else ())
    return Reading(replace(ability, lost_with=shields), shielded, reading.unread)


def _is_a_spell(words: list[Word]) -> bool:
    """Whether it costs MP, and has neither marks nor brackets to say what else it is."""
    return any(word.get("mp") for word in words) and not any(
        word.get("timing") or word.get("usual_kind") for word in words
    )


def _without_keys(words: list[Word]) -> list[Word]:
    """Puts the notation's words in the place of any `key=value`."""
    if not (keys := [word.text for word in words if word.get("key")]):
        return words
    kinds = [word.get("kind") or kind_of_class(word.get("class_")) or word.get("usual_kind") for word in words]
    ability, refused = ability_of_keys(keys, next(filter(None, kinds), "spell"))
    said = [word for word in scan(seal(write_figures(ability))) if not (word.get("aimed") or word.get("most") == 0)]
    if any(word.get("timing") for word in words):
        said = [word for word in said if not word.get("timing")]
    return [*(word for word in words if not word.get("key")), *said, *(word_of(key, unknown=True) for key in refused)]


def _with_extra_damage(words: list[Word]) -> list[Word]:
    """Beside a power or dice with nothing added, 追加ダメージ is what is added."""
    rolled = next((word for word in words if word.says(AMOUNT)), None)
    extra = next((word for word in words if word.text.startswith("追加ダメージ") and word.get("bonus")), None)
    if not (rolled and extra) or rolled.get("flat") is not None:
        return words
    whole = Word(rolled.text, [*rolled.facts, ("flat", extra.get("bonus").amount)])
    return [whole if word is rolled else word for word in words if word is not extra]


def _valid_name(name: str) -> str:
    name = " ".join(re.sub("[,、，､]", "・", name.replace("\0", "")).split())[:MAX_NAME].strip()
    return re.sub(r"^[#＃](?=[\d\s]+$)", "No.", name) or "?"


def _with_title(words: list[Word], title: Iterable[Word], siblings: list[Entry]) -> list[Word]:
    """Adds what the name says. Its traits always hold, and its figures where the text gives none of that kind."""
    theirs = {value for one in siblings for word in one.title for about, value in word.facts if about == "trait"}
    if theirs:
        words = [Word(word.text, [fact for fact in word.facts if not _is_among(fact, theirs)]) for word in words]
    listed = [trait for word in words for trait in word.get("listed") or ()]
    words = [word for word in words if not word.get("listed")]
    for word in title:
        if word.get("trait"):
            own = [value for about, value in word.facts if about == "trait"]
            traits = Word(word.text, [("trait", trait) for trait in _completed(own, listed)])
            others = Word(word.text, word.facts[len(own) :])
            words = [word_of(word.text, standing=[traits], implied=True), others, *words]
        elif not any(one.says(EFFECT - {"risks", "trait"}) for one in nest(words)):
            words.insert(0, word)
    # ▶2回攻撃 and ▶真語魔法5レベル are marked as actions, but only say what else can be done.
    if any(word.get("implied") for word in words):
        acts = any(word.says(EFFECT - {"standing"} | AMOUNT | CHECK | DURATION | TARGETS | {"mp"}) for word in words)
        words = [Word(word.text, [fact for fact in word.facts if fact[0] != "implied"]) for word in words]
        if not acts:
            return [word_of("", timing="passive"), *(word for word in words if not word.get("timing"))]
    return words


def _completed(traits: list[Trait], listed: list[Trait]) -> list[Trait]:
    """Returns a heading's traits, with the schools, levels and magic power that only its text gives."""
    whole = {(trait.name, trait.subject): trait for trait in traits}
    for trait in listed:
        if not whole.setdefault((trait.name, trait.subject), trait).amount:
            whole[trait.name, trait.subject] = trait
    return list(whole.values())


def _is_among(fact: tuple[str, object], traits: set[object]) -> bool:
    return fact[0] == "trait" and fact[1] in traits
