"""Signs as a Japanese keyboard types them, where ー is both a letter of ダメージ and the minus of ー3."""

import re
import unicodedata
from collections.abc import Container

_KANA = "ぁ-ゖァ-ヺー"
_KANJI = "一-鿿々"
_DASH = re.compile(rf"[−‐‒–—―─━➖ー](?:(?<!ー)|(?<![{_KANA}{_KANJI}].)|(?<=[{_KANJI}].)(?=\s*[\d({{]))")
_WORD_AND_NUMBER = re.compile(r"([^\W\d]{1,20})ー(?=\s*\d)")


def plain_signs(text: str, words: Container[str] = ()) -> str:
    """Returns the text in normal width, with `-` for every dash. After kana ー is a letter, as in `ファイター3`,
    unless it stands between one of `words` and a number."""
    text = _DASH.sub("-", unicodedata.normalize("NFKC", text))
    if not words:
        return text
    return _WORD_AND_NUMBER.sub(lambda found: f"{found[1]}-" if found[1] in words else found[0], text)


def without_fixed_value(text: str) -> str:
    """Returns a check's base from the way that a book prints it: `3` from `3(10)`."""
    return re.sub(r"(?<=\d)\(\d+\)$", "", plain_number(text))


def plain_number(text: str) -> str:
    """Returns the text without spaces, and with a minus for ー before any number: `ダメージー３` as `ダメージ-3`."""
    return re.sub(r"ー(?=\d)", "-", "".join(plain_signs(text).split()))
