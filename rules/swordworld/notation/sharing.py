"""Several names under one heading share its text: each sentence goes to the name that it quotes."""

import re
from collections.abc import Sequence

from rules.swordworld.notation.lazy_patterns import lazily

_OF_EACH = lazily("どちらも|いずれも|両方|双方|ともに|どれも|各能力|共通")
_ABOUT = (
    r"(?:の(?:場合|効果|[ほ方]う?)は?|を(?:使う|使用する|宣言する)(?:と|場合)|を使えば|では|[はでがも]|なら|[:：…\s])"
)
_SENTENCE = lazily("[^。\n]+。?")


def share_out(
    names: Sequence[str], wanting: Sequence[int], lines: Sequence[str], *, are_alike: bool = False
) -> list[list[str]]:
    """Returns each name's lines. `wanting` are the places of those that say nothing by themselves.

    A sentence that quotes none goes on about the last one quoted. Before any is, it is about all that want a text, or,
    if no name is ever quoted and they are not alike, about the last of them.
    """
    name = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    one = rf"(?:[「『【《](?:{name})[」』】》]|(?:{name})(?=[はと:：]))"
    if not any(name in line for name in names for line in lines):
        # Compiling the pattern takes longer than reading most texts.
        one = "(?!)"
    quoted = re.compile(rf"(?:^|(?<=[、，\s]))[・]?({one}(?:[と、・]?{one}){{0,8}})(?:{_ABOUT}、?|(?<=[」』】》]))")
    sentences = [found[0].strip() for line in lines for found in _SENTENCE.finditer(line)]
    everyone = list(wanting) or [len(names) - 1]
    owners = everyone if are_alike or any(map(quoted.search, sentences)) else everyone[-1:]
    shares: list[list[str]] = [[] for _ in names]
    for sentence in sentences:
        lead, *pieces = quoted.split(sentence)
        for owner in everyone if _OF_EACH.search(lead) else owners:
            shares[owner] += [lead] if lead.strip() else []
        # `Aは命中を1点、Bは回避を1点、それぞれ上げる` has one verb for all.
        verb = re.search("、?それぞれ[^、]{1,12}$", sentence)
        for said, text in zip(pieces[::2], pieces[1::2], strict=True):
            owners = [names.index(found) for found in re.findall(name, said)]
            for owner in owners:
                shares[owner].append(text.rstrip("、， ") + (verb[0] if verb and verb[0] not in text else ""))
    return shares
