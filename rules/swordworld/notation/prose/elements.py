"""An element that prose gives to one effect must not spread to the others."""

from rules.swordworld.notation.nesting import AMOUNT, LASTING
from rules.swordworld.notation.scanning import Word

_ELEMENT = frozenset({"element"})


def with_own_elements(words: list[Word]) -> list[Word]:
    """Beside physical damage that has none, an element is that of its own damage, or of the effect before it."""
    said = [one for word in words for one in word.get("group") or [word]]
    if not any(word.get("harm") == "physical" and word.says(AMOUNT) and not word.get("element") for word in said):
        return words
    placed: list[Word] = []
    for word in words:
        element = word.get("element")
        lasting = next((at for at in reversed(range(len(placed))) if placed[at].says(LASTING)), None)
        if element and word.says(AMOUNT):
            placed.append(_with(word, element))
        elif element and lasting is not None:
            placed[lasting] = _with(placed[lasting], element)
        else:
            placed.append(word)
    return placed


def _with(word: Word, element: str) -> Word:
    return Word(word.text, [*word.without(_ELEMENT).facts, ("own_element", element)])
