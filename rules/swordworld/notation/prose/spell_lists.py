"""A sentence that narrows a monster's list of spells, to some elements of fairy magic or to spells by name."""

import re

from rules.abilities.model import Trait
from rules.swordworld.notation import terms
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.prose.facts.sorts import element_of
from rules.swordworld.notation.prose.tokens import plain
from rules.swordworld.notation.quoting import unseal
from rules.swordworld.notation.terms import narrow, term
from rules.swordworld.notation.words.patterns import ELEMENT

_NAME = lazily("【([^【】]{1,60})】|「([ァ-ヺー・]{2,60})」")
# In a list or before a word for magic, and so not the 水 of 水辺.
_ELEMENT = lazily(
    rf"({ELEMENT}|[光闇])(?=[・、,とや/。) ]|$|の?(?:妖精|魔法|属性|\d)|系|のみ|だけ|しか|に?限|です|および)"
)
_CASTS = "(?:使用|行使|習得|修得|使|唱え|覚え|知)"
_NAMED_SPELLS = lazily(
    rf"(?:この魔物[はが]、?)?(?:(?P<school>{term(terms.SCHOOLS)})(?:は|のうち|の)、?"
    rf"|(?P<lead>{_CASTS}[ぁ-ゖ]{{0,4}}(?:の|魔法)は)、?|(?:使用|習得|使える)?魔法:)?"
    rf"(?P<names>(?:(?:{_NAME.pattern})(?:[と、,・ ]|および){{0,3}}){{1,40}})(?:の\d\d?(?:つ|種類?))?(?:の魔法)?"
    rf"(?:しか{_CASTS}[ぁ-ゖ]{{0,4}}(?P<but>ません|ない)"
    rf"|(?P<only>のみ|だけ|に限(?:ります|る|られます|られる))?(?:です|[をが]?{_CASTS}(?:可能(?:です)?|"
    r"(?:し|い|え|でき|して?い|って?い|てい)?(?:ます|る)|す?る|う))?)。?"
)


def only_spells(sentence: str, schools: set[str | None], *, is_limited: bool) -> list[Trait]:
    """Returns the traits for a sentence that names all the spells of a list. Under 限定, it need not say のみ."""
    found = _NAMED_SPELLS.fullmatch(narrow(sentence).strip())
    if not found or not (is_limited or found["only"] or found["but"] or found["lead"]):
        return []
    limited = {terms.SCHOOLS.get(found["school"])} if found["school"] else schools
    if not limited <= schools:
        return []
    names = (unseal(bracketed or quoted) for bracketed, quoted in _NAME.findall(found["names"]))
    return [
        *(Trait("named_spells_only", one) for one in sorted(limited, key=str)),
        *(Trait("knows", one) for one in names),
    ]


def fairy_contracts(sentence: str) -> list[Trait]:
    """Returns a trait for each element to which a sentence limits fairy magic."""
    text = plain(sentence.replace("」「", "・"))
    is_a_limit = re.search("のみ|だけ|限|しか|属性|魔法|契約", text)
    if not is_a_limit or re.search("以外|除|主に|得意|苦手|が、|好[んみ]|【", text):
        return []
    if re.search("ない|ません|ず[、に]|不可", text) and "しか" not in text:
        return []
    return [Trait("fairy_contract", one) for one in dict.fromkeys(map(element_of, _ELEMENT.findall(text)))]
