"""Abilities in messages and files, written in the notation."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.calls import Button, File
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, lines, plain
from rules.common.work_limit import checkpoint
from rules.engine.library import AnyAbility
from rules.games import LibraryAbility, write_ability, write_heading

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


def ability_line(say: Catalogue, ability: AnyAbility, unread: Sequence[str] = ()) -> Markup:
    """An entry of a list, with the words that were not understood under it."""
    words = [say("library-word", word=word) for word in unread]
    return lines([f"- {escape(written(say, ability))}", say("library-unread", words=words) if unread else None])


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
