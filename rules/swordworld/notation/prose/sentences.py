"""Cutting the text under a heading into runs of the notation's words and sentences of prose."""

import re
from collections.abc import Iterable, Iterator

from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.nesting import BLOW, DURATION, EFFECT
from rules.swordworld.notation.prose.clauses import MAX_SENTENCE, Setting, clauses
from rules.swordworld.notation.quoting import quote, seal, unseal
from rules.swordworld.notation.scanning import Word
from rules.swordworld.notation.terms import lower, narrow
from rules.swordworld.notation.words.lexicon import scan
from rules.swordworld.notation.words.patterns import LABEL

_SURELY_PROSE = lazily(r"を|ます|ません|[+\-＋－]\d+点?[(（]\d+(?:[RrＲ]|ラウンド)[)）]|^[^\sぁ-ゖ]*+[ぁ-ゖ]\S*。$")
SUMMARY = lazily(r"(?<!\S)概要[:：\s]((?:(?!概要).){0,400}?)(?<!\S)(?=効果[:：\s])", re.DOTALL)
_IS_PROSE = lazily(r"[ぁ-ゖ]|[「【《]|点の|ダメージ.")
_SENTENCE = lazily(r"(?:[^。(（]|[(（][^()（）]{0,80}[)）]|[(（])+。?")
_BRACKETED_LABEL = lazily(rf"【({LABEL}|リスク|威力)】[:：]?")
_BULLET = lazily(rf"^[■◆◇※*・](?={LABEL}|リスク|威力)", re.MULTILINE)
_LABEL_ALONE = lazily(rf"(?:{LABEL}|リスク|威力):?")
_TERMS_OF_USE = frozenset({"mp", "hp", "limit"})
# What prose has no way to say. Such a word counts wherever it stands between spaces.
_ONLY_AS_WORDS = frozenset({"cards", "counters", "needs", "key", "note", "herb", "operation"})


def sentences(lines: Iterable[str]) -> Iterator[list[Word] | str]:
    """Yields each run of words, and each sentence of prose. A label alone on a line gets the next line."""
    label = ""
    # A summary only repeats the effect, less exactly.
    text = SUMMARY.sub(lambda found: f"メモ:{seal(quote(unseal(found[1].strip())))}\n", "\n".join(lines))
    for line in _BULLET.sub("", _BRACKETED_LABEL.sub(r"\1:", text)).split("\n"):
        plain = lower(narrow(line)).strip() if len(line) < 12 else ""
        if _LABEL_ALONE.fullmatch(plain) or plain == "射程/":
            label = plain.strip(":") + ":"
            continue
        line, label = (line if _LABEL_ALONE.match(narrow(line[:8])) else label + line), ""
        for found in _SENTENCE.finditer(line):
            for sentence in re.split(r"(?<=[a-z]\.) ", found[0].strip()):
                yield from _words_then_prose(sentence)


def _reads_as_prose(line: str, unknown: list[str]) -> bool:
    """Whether figures that are not the notation's, such as `回数:1日3回`, leave nothing unread as prose."""
    if not unknown or not all(re.search(r"\d", one) and not one.isascii() for one in unknown):
        return False
    return all(clause.words and not clause.doubt(Setting.AFTER) for clause in clauses(line))


def _as_terms_of_use(word: Word) -> list[Word]:
    """Returns the word, or if it is not the notation's but is a cost or a limit, such as `消費MP:4`, what it says."""
    if word.get("unknown") and _reads_as_prose(word.text, [word.text]):
        said = [one for clause in clauses(word.text) for one in clause.words]
        if all(one.says(_TERMS_OF_USE) for one in said):
            return said
    return [word]


def _words_then_prose(sentence: str) -> Iterator[list[Word] | str]:
    """Figures that lead a sentence, as a heading's check does, stand whatever becomes of it."""
    words = list(scan(narrow(sentence.rstrip("。")))) if not _SURELY_PROSE.search(sentence) else []
    unknown = [word.text for word in words if word.get("unknown")]
    is_prose = any(map(_IS_PROSE.search, unknown)) or bool(unknown and sentence.endswith("。"))
    # A risk that says how long it lasts, as in `リスク:回避-2(1ラウンド)`.
    is_prose |= any(word.get("risk") for word in words[:1]) and any(word.get("rounds") == 1 for word in words)
    if words and not (is_prose or _reads_as_prose(sentence, unknown)):
        yield [said for word in words for said in _as_terms_of_use(word)]
        return
    start = 0
    for gap in re.finditer(r"\s+|(?<=[減滅縮中])[:：]", sentence[:MAX_SENTENCE]):
        piece = list(scan(narrow(sentence[start : gap.start()])))
        if any(word.says(EFFECT | BLOW | DURATION | {"unknown", "risk"}) for word in piece):
            break
        start = gap.end()
    if start:
        yield list(scan(narrow(sentence[:start])))
    prose = []
    for chunk in sentence[start:].split(" "):
        said = list(scan(narrow(chunk.rstrip("。")))) if len(chunk) < len(sentence) else []
        if said and all(word.says(_ONLY_AS_WORDS) for word in said):
            yield said
        else:
            prose.append(chunk)
    yield " ".join(prose)
