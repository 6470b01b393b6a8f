"""Cutting a paste into its abilities, and each one's heading into class, marks and name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from rules.common.work_limit import checkpoint
from rules.swordworld.notation import terms
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.listed_arts import listed_arts, lists_figures
from rules.swordworld.notation.nesting import EFFECT
from rules.swordworld.notation.quoting import SEALED, literal, seal
from rules.swordworld.notation.scanning import Word, word_of
from rules.swordworld.notation.sharing import share_out
from rules.swordworld.notation.terms import any_of, lower, narrow, term
from rules.swordworld.notation.titles import ABOUT_ELEMENTS, LISTS, meaning, usual_meaning
from rules.swordworld.notation.words.lexicon import WORDS, scan
from rules.swordworld.notation.words.patterns import AGAINST, LABEL, OUTCOME, WHEN_LABEL, timings
from rules.swordworld.sheet.vocabulary import TRAITS

_ALL_MARKS = [mark for marks in terms.MARKS.values() for mark in marks]
_WIDE_MARKS = [f"［{mark[1]}］" for mark in _ALL_MARKS if mark.startswith("[")]
_MARKS = rf"(?:{any_of(_ALL_MARKS + _WIDE_MARKS)}[\ufe0e\ufe0f]? ?){{1,6}}"
_BRACKETED = (
    r"(?:【(?P<a>[^【】]{1,900})】|《(?P<b>[^《》]{1,900})》|〈(?P<c>[^〈〉]{1,200})〉"
    r"|[\[［](?P<d>[^\[\]［］]{1,900})[\]］]|(?P<quoted>[「『])(?P<e>[^「」『』]{1,200})[」』])"
)
_CLASS = rf"(?i:(?:{term(terms.ABILITY_KINDS)}[ 　]?)?{term(terms.SCHOOLS)}|{term(terms.ABILITY_KINDS)})"
_LEVEL = r"(?i:(?:lv\.?|level |レベル)?\d{1,2}(?:lv|レベル)?)"
_PREFIX = rf"(?:{_CLASS}[ 　:：]{{0,2}})?(?:{_LEVEL}[ 　]{{0,2}})?"
_HEADING = lazily(
    rf"(?:[・*-] ?)?(?P<early>{_MARKS})?(?P<prefix>{_PREFIX}|[^\s:：。、ぁ-ゖ【《\[［「]{{1,20}}[ 　]?)"
    rf"(?P<marks>{_MARKS})?[:：]?[ 　]?{_BRACKETED}"
)
_MARKED = lazily(rf"(?P<prefix>{_PREFIX})(?P<marks>{_MARKS})[:：]?[ 　]*(?=\S)")
_MARKS_WITHIN = lazily(rf"{_MARKS}(?=\S)")
_CLASSED = lazily(rf"(?!(?:終律|陣率)[:：])(?P<prefix>{_CLASS}[ 　]?{_LEVEL}?)[ 　:：]+(?=\S)")
_SECTION = lazily(rf"[■◆#]* ?(?P<prefix>{_CLASS}[ 　]?{_LEVEL}?)[:：]?")
# Where another ability starts on the same line, as when a paste has lost its line breaks.
_NEXT = lazily(rf"(?<=[\s。])(?=●|(?:{_CLASS}[ 　]?{_LEVEL}?[ 　]?)?(?:{_MARKS}[^\s\d]|{_MARKS}\d回|[【《]|\[))")
_LIST_HEADING = lazily(rf"{_MARKS}(?:練技|賦術|呪歌|魔法適性|戦闘特技)\s")
_LONGEST_HEADING = 1000
_SIBLING = lazily(rf"[、,，&＆] ?(?={_MARKS})")
# After a name in brackets, these make it part of a sentence or a list.
_RUNS_ON = lazily(r"[をのがはにとでもやへ、・【《〈]|から|など|および|だけ|しか|以外|より|まで")
_ONLY_NAMES = lazily(r"(?:[【《][^【】《》]{1,60}[】》][\s、,・]{0,3})+。?")
_NAME_LABEL = lazily(r"(?i:名前|名称|name)[:：=\t][ 　]*(?=\S)")
_IS_LABEL = lazily(rf"(?:{LABEL}|リスク|威力|射程/|部位:.*)")
_IS_NO_NAME = lazily(rf"{_IS_LABEL.pattern}|{WHEN_LABEL}|[-+\dd]+")
_LABELLED = lazily(rf"【?(?:{LABEL}|{WHEN_LABEL}|リスク|威力)(?:[:=】\s]|$)")
_CHECK = lazily(
    rf"[/ ] ?(?:(?:-?\d{{1,3}}(?: ?\(-?\d{{1,3}}\))?|命中力?) ?(?:/|$)|\d{{1,3}} ?\(\d{{1,3}}\)|{AGAINST} ?/"
    rf"|{OUTCOME}(?:$|[\s/:])|魔力 ?\d)"
)
_PROSE = lazily(r"[。「]|[ぁ-ゖ]、|[をはがにで](?![ぁ-ゖ])|ま[すせ]")
_HAS_FIGURES = lazily(r"[/／:： ]*(?:魔力|各|レベル|(?i:lv|ｌｖ)|\d)")
_WIDE = str.maketrans({chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)})
_NAME_END = lazily(r"[\s:。]|(?<!=)「")


@dataclass
class Entry:
    name: str
    part: str | None = None
    # What the heading says: the class, the level and the marks.
    words: list[Word] = field(default_factory=list)
    # What the name says by itself.
    title: tuple[Word, ...] = ()
    # What it says if it stands without brackets and without a text.
    usual: tuple[Word, ...] = ()
    lines: list[str] = field(default_factory=list)
    # Those before it in its heading.
    siblings: list["Entry"] = field(default_factory=list)

    @property
    def is_bare(self) -> bool:
        return not (self.words or self.lines)

    @property
    def names(self) -> list[str]:
        return [one.name for one in (*self.siblings, self)]

    @property
    def is_a_list(self) -> bool:
        return bool(LISTS.fullmatch(self.name)) and not any(word.get("usual_kind") for word in self.words)

    @property
    def is_of_arts(self) -> bool:
        return self.is_a_list and terms.kind_of_class(terms.SCHOOLS.get(self.name)) == "art"


def entries(text: str) -> Iterator[Entry]:
    """Yields each ability of a text, with its quotations sealed."""
    last: Entry | None = None
    found: list[Entry] | None
    part, section, level, after_gap = None, "", "", True
    for line in _pieces(seal(text)):
        checkpoint()
        if not line:
            after_gap = True
            continue
        awaited = bool(last and last.lines and _IS_LABEL.fullmatch(lower(narrow(last.lines[-1]))))
        if line.startswith("●"):
            name = re.sub(r"[(（]コア[^()（）]{0,4}[)）]|^部位[:：]", "", line[1:]).strip(" 　[]［］【】")
            part, found = (None if name in ("全身", "") else name), []
        elif heading := _SECTION.fullmatch(line):
            section, found = heading["prefix"], []
        elif line.isdecimal() and section and not awaited:
            level, found = line, []
        elif (last and last.siblings and (heading := _bracketed(line)) and _inside(heading) in last.names) or (
            last and last.is_a_list and (_ONLY_NAMES.fullmatch(line) or (last.is_of_arts and lists_figures(line)))
        ):
            found = None
        elif not (found := _headed(line, section + level)):
            found = _unheaded(line, section, last, after_gap=after_gap and not awaited)
        after_gap = False
        if found is None and last:
            last.lines.append(line)
            continue
        if last:
            yield from _with_siblings(last)
        for entry in found or []:
            entry.part, level = part, ""
        last = found[-1] if found else None
    if last:
        yield from _with_siblings(last)


def _with_siblings(last: Entry) -> list[Entry]:
    """Returns the abilities of one heading, each with its share of the text under it."""
    if any(lists_figures(line.strip()) for line in last.lines) and last.is_of_arts:
        timing = [word for word in last.words if word.get("timing") not in (None, "passive")]
        arts = listed_arts([line.strip() for line in last.lines])
        words = [*_prefix(last.name), *timing]
        listed = [Entry(name, last.part, words if lines else [], lines=lines) for name, lines in arts.items()]
        return [*last.siblings, *listed]
    group = [*last.siblings, last]
    if last.siblings and last.lines:
        wanting = [at for at, one in enumerate(group) if not one.title]
        own = last.lines[:1] if _CHECK.match(lower(narrow(last.lines[0]))) else []
        shares = share_out(last.names, wanting, last.lines[len(own) :])
        last.lines = own
        for one, share in zip(group, shares, strict=True):
            one.lines = [*one.lines, *share]
    return group


def _pieces(text: str) -> Iterator[str]:
    for whole in re.split(r"\r\n?|\n", text):
        line = whole.strip().strip("\ufeff")
        start, heading_end = 0, _end_of_heading(line)
        is_a_list = bool(_LIST_HEADING.match(line))
        for found in _NEXT.finditer(line):
            at = found.start()
            after, before = line[at : at + _LONGEST_HEADING], line[max(0, at - 9) : at].rstrip()
            if at < heading_end or before[-1:] in ":：、,，&＆" or (is_a_list and after[0] in "【《"):
                continue
            if after[0] == "●" or _bracketed(after) or (_MARKED.match(after) and not _is_words(after)):
                yield line[start:at].strip()
                start, heading_end = at, at + _end_of_heading(after)
                is_a_list = bool(_LIST_HEADING.match(after))
        yield line[start:].strip()


def _end_of_heading(line: str) -> int:
    found = _bracketed(line) or _MARKED.match(line)
    return found.end() + (found.re.pattern == _MARKED.pattern) if found else 0


def _is_words(text: str) -> bool:
    """Whether a mark is followed by figures, and so is one of the words of the ability that it stands in."""
    marked = _MARKED.match(text)
    return bool(marked and marked[0][-1].isspace() and _starts_with_word(text[marked.end() :]))


def _starts_with_word(text: str) -> bool:
    text = narrow(text[:200]).strip()
    return bool(WORDS.match(text, lower(text)))


def _bracketed(line: str) -> re.Match[str] | None:
    found = _HEADING.match(line)
    if not found or _RUNS_ON.match(line, found.end()):
        return None
    name, marked = lower(narrow(_inside(found))), found["marks"] or found["early"]
    if _IS_NO_NAME.fullmatch(name) and not (marked or found["prefix"]):
        return None
    if not re.fullmatch(_PREFIX, found["prefix"]) and (found["early"] or _starts_with_word(found["prefix"])):
        return None
    if found["early"] and found["prefix"] and LISTS.fullmatch(found["prefix"].strip()) and found.end() == len(line):
        return None
    return None if (found["quoted"] and not marked) or f"[{name}]" in _ALL_MARKS else found


def _inside(found: re.Match[str]) -> str:
    return found["a"] or found["b"] or found["c"] or found["d"] or found["e"]


def _headed(line: str, section: str) -> list[Entry]:
    """Returns the abilities that a line with marks or a bracketed name starts."""
    first, *others = _SIBLING.split(line) if _MARKED.match(line) else [line]
    if others and not re.search("[。　]|ま[すせ]", first):
        found = [entry for piece in (first, *others) for entry in _headed(piece, section)]
        found[-1].siblings = found[:-1]
        return found
    if heading := _bracketed(line):
        marks = (heading["early"] or "") + (heading["marks"] or "")
        inside, rest = _inside(heading).strip(), line[heading.end() :]
        if within := _MARKS_WITHIN.match(inside):
            marks, inside = marks + within[0], inside[within.end() :]
        usual = "feat" if heading["b"] else "item" if heading["c"] else "special" if marks else "spell"
        words = [*_prefix(heading["prefix"] or section), *_marks(marks), word_of("", usual_kind=usual)]
        if literal(inside) is not None:
            return [Entry(inside, words=words, lines=[rest])]
        name, check = _without_check(inside)
        return [_titled(name, words, check + " " + rest)]
    if (marked := _MARKED.match(line)) and not _is_words(line):
        return _named(line[marked.end() :], [*_prefix(marked["prefix"]), *_marks(marked["marks"])])
    return []


def _unheaded(line: str, section: str, last: Entry | None, *, after_gap: bool) -> list[Entry] | None:
    """Returns the abilities that a line with a plain name starts, or None if it goes on with the last."""
    if label := _NAME_LABEL.match(line):
        name, *keys = re.split(r"\s(?=\S{1,30}=)", line[label.end() :], maxsplit=1)
        return [_titled(name.strip("【】"), _prefix(section), "".join(keys))]
    if (classed := _CLASSED.match(line)) and not _starts_with_word(line[classed.end() :]):
        return _named(line[classed.end() :], _prefix(classed["prefix"]))
    is_under_a_heading = last and (last.words or last.lines) and not after_gap
    if is_under_a_heading and _PROSE.search(line) and not _CHECK.search(line[:60].translate(_WIDE)):
        return None
    found = _named(line, _prefix(section))
    name, rest = found[-1].name, "".join(found[-1].lines)
    if last is None or (last.is_bare and TRAITS.get(line)):
        return found
    if found[-1].title and (after_gap or not (last.words or last.lines)):
        return found
    if _LABELLED.match(lower(narrow(line[:20]))) or _starts_with_word(line) or not name or len(name) > 30:
        return None
    if _CHECK.match(rest.translate(_WIDE)) and rest[0] in "/／":
        return found
    if _PROSE.search(line) or re.search(r"\d", name):
        return None
    words = list(scan(narrow(rest)))
    is_whole = len(words) > 1 and any(word.says(EFFECT) for word in words) and any(word.get("mp") for word in words)
    return found if after_gap or last.is_bare or is_whole else None


def _named(text: str, words: list[Word]) -> list[Entry]:
    """Reads a name without brackets, and what follows it."""
    plain = text.translate(_WIDE)
    end = _end_of_name(plain[:400])
    name, check = _without_check(text[:end])
    if meaning(name + check) and "=" in narrow(name):
        name, check = name + check, ""
    rest = check + text[end:]
    names = (
        [name]
        if meaning(name + check) or meaning(name) or check or ABOUT_ELEMENTS.match(plain)
        else re.split("[、,，&＆]", name)
    )
    found = [_titled(one.strip(), list(words), "") for one in names[:-1] if one.strip()]
    last = _titled(names[-1].strip(), list(words), rest)
    last.siblings = found
    for one in (*found, last):
        one.usual = usual_meaning(one.name)
    return [*found, last]


def _end_of_name(text: str) -> int:
    """A name ends at a space or a colon, unless it is `終律:春` or `Fire Breath`."""
    if about := ABOUT_ELEMENTS.match(text):
        return about.end()
    for stop in _NAME_END.finditer(text):
        before, after = text[: stop.start()], text[stop.end() :]
        if stop[0] == ":" and (
            meaning(re.split(r"\s", text)[0]) or not (_PROSE.search(after) or _starts_with_word(after))
        ):
            continue
        if (
            stop[0] == " "
            and before[-1:].isascii()
            and before[-1:].isalpha()
            and re.match(r"[A-Z][a-z]|I+\b|of ", after)
        ):
            continue
        if stop[0] == " " and meaning(text):
            break
        if before:
            return stop.start()
    return len(text)


def _without_check(text: str) -> tuple[str, str]:
    """Splits `火の息／7（14）／生命抵抗力／半減` after the name."""
    found = _CHECK.search(lower(text.translate(_WIDE)), 1)
    if found and found[0].startswith(" ") and "(" not in found[0]:
        found = _CHECK.search(lower(text.translate(_WIDE)), found.start() + 1) if "/" in text else None
    return (text[: found.start()].strip(), text[found.start() :]) if found else (text, "")


def _titled(name: str, words: list[Word], rest: str) -> Entry:
    first, *others = re.split("[　。]", rest.strip(), maxsplit=1)
    whole = meaning(f"{name} {first}") if first and _HAS_FIGURES.match(first) else ()
    if whole and whole[0].get("trait") and whole[0].get("trait").name == "spells":
        return Entry(re.sub("[/／]魔力$", "", name), words=words, title=whole, lines=others)
    title = meaning(name)
    stem, *value = re.split("[=＝]", name, maxsplit=1)
    if value and stem.strip():
        name = stem.strip()
        if not title:
            words = [*words, word_of(f"{name}={value[0]}", unknown=True)]
    return Entry(name, words=words, title=title, lines=[rest] if rest.strip() else [])


def _marks(marks: str) -> list[Word]:
    return [Word(marks, timings(narrow(marks)))] if marks else []


@lru_cache(maxsize=256)
def _prefix(text: str) -> list[Word]:
    text = narrow(text).strip(" :")
    found = re.fullmatch(
        rf"(?:({term(terms.ABILITY_KINDS)}) ?)?({term(terms.SCHOOLS)})?"
        r"[ :]*(?:lv\.?|level |レベル)?(\d\d?)?(?:lv|レベル)?",
        lower(text),
    )
    if not found:
        return [word_of(text, unknown=True)]
    kind, school, level = found.groups()
    facts = {
        "kind": kind and terms.ABILITY_KINDS.get(kind),
        "class_": school and terms.SCHOOLS.get(school),
        "level": level and int(level),
    }
    return [Word(text, [pair for pair in facts.items() if pair[1] is not None])] if text else []


def is_plain(name: str) -> bool:
    """Whether the name reads as itself between brackets."""
    odd = re.search(rf'[【】《》\[\]［］"\\=＝●。]|{SEALED}|{_MARKS}', name) or not name.isprintable()
    return not (odd or _without_check(name)[1] or name != name.strip() or _IS_NO_NAME.fullmatch(lower(narrow(name))))
