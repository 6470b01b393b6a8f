"""Abilities in messages and files, written in the notation."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from msgspec.structs import replace

from bot.calls import Button, File
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, lines, plain
from rules.common.work_limit import checkpoint
from rules.engine.library import AnyAbility
from rules.games import LibraryAbility, usable_part, write_ability, write_heading

# What one message can show, and a phone in a swipe or two.
_MOST_CHARACTERS, _MOST_ENTRIES = 1700, 15


def written(say: Catalogue, ability: AnyAbility) -> str:
    assert isinstance(ability, LibraryAbility)
    checkpoint()
    if ability.kind == "feat" and say.is_term(ability.name):
        # A built-in one goes by its key.
        ability = replace(ability, name=plain(say.term(ability.name)))
    return write_ability(ability, say.language)


def heading_of(say: Catalogue, blank: AnyAbility) -> str:
    assert isinstance(blank, LibraryAbility)
    return write_heading(blank, say.language)


def _unusable(say: Catalogue, ability: AnyAbility) -> list[str]:
    """The words for the parts that its game has no rule for."""
    assert isinstance(ability, LibraryAbility)
    if (usable := usable_part(ability)) == ability:
        return []
    whole, kept = (written(say, one).replace("】", "】 ", 1).split() for one in (ability, usable))
    changes = SequenceMatcher(None, whole, kept, autojunk=False).get_opcodes()
    return [" ".join(whole[start:end]) for change, start, end, _, _ in changes if change in ("delete", "replace")]


def ability_line(say: Catalogue, ability: AnyAbility, unread: Sequence[str] = ()) -> Markup:
    """An entry of a list, with the words that were not understood, or cannot be used, under it."""
    told: list[str] = [f"- {escape(written(say, ability))}"]
    for message, words in (("library-unread", unread), ("library-beyond-zones", _unusable(say, ability))):
        if words:
            told.append(say(message, words=[say("library-word", word=word) for word in words]))
    return lines(told)


def blank_button(say: Catalogue, blank: AnyAbility, **options: str) -> Button:
    """It opens the form for a name that has no figures."""
    return Button(
        f"📝 {blank.name}", "library blank", {"name": blank.name, "heading": heading_of(say, blank), **options}
    )


def fitting(entries: Iterable[str], beside: Iterable[str] = ()) -> list[str]:
    """The first entries, as many as one message has room for beside that other text."""
    shown: list[str] = []
    room = _MOST_CHARACTERS - sum(map(len, beside))
    for entry in entries:
        if (room := room - len(entry) - 1) < 0 or len(shown) == _MOST_ENTRIES:
            break
        shown.append(entry)
    return shown


def group_of(ability: AnyAbility) -> str:
    return ability.class_ or ability.kind


def group_name(say: Catalogue, group: str) -> str:
    return plain(say.format(f"library-kind-{group}", {}) or say.term(group))


def in_book_order(abilities: Iterable[LibraryAbility]) -> list[LibraryAbility]:
    return sorted(abilities, key=lambda one: (not one.class_, group_of(one), one.level or 0, one.name))


def export_file(say: Catalogue, stem: str, abilities: Iterable[LibraryAbility]) -> File:
    """A file that /library add reads back as the same abilities."""
    return File(f"{stem}.txt", "".join(f"{written(say, one)}\n" for one in in_book_order(abilities)).encode())
