"""The labelled fields and small tables that a book prints under a spell or an art, put into the notation's words."""

import re
from collections.abc import Callable

from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.quoting import quote, seal, unseal
from rules.swordworld.notation.terms import narrow, term
from rules.swordworld.sheet.vocabulary import CATEGORIES

_GAP = r"[\s/、,]*"
_POINTS = r"(?:[⤴⤵♡] ?[×x]?\d{0,2}){1,9}"
_COST = r"(?:[MH]P ?\d{0,3}[dX]?|\d{1,3}d? ?[MH]P|[赤緑黒白金](?:[×x]?\d)?)"
_CATEGORIES = rf"(?:{term(CATEGORIES)}[、,]?){{1,9}}"
_RANK_VALUE = r"(?:\d{1,2}(?:秒|分|時間)\(\d{1,3}ラウンド\)|\d{1,3}ラウンド|[+-]?\d{1,3}点?)"
_RANKS = lazily(_GAP.join(rf"(?<![A-Z]){rank}(?:ランク)?[:= ]?「?({_RANK_VALUE})」?" for rank in ("B", "A", "S", "SS")))
# The ranks in one row, and their values in the next.
_RANK_ROWS = lazily(
    r"\|?(?:(?:カード)?ランク|カード)?[|\s]{0,4}B[|\s/]+A[|\s/]+S[|\s/]+SS[|\s:]+(?:[一-鿿]{1,4}[|\s]+)?"
    + r"[|\s/]+".join(4 * [f"({_RANK_VALUE})"])
    + r"\|?"
)
_ROLL_VALUE = r"[:=→ ]「?(?:魔力\+)?(\d{1,3})(?:\+魔力)?」?点?"
_ROLLS = lazily(_GAP.join(f"(?:出目)?{rolls}{_ROLL_VALUE}" for rolls in ("2[~-]6", "7[~-]9", "10[~-]12")))
_BY_ROLL = lazily(r"(?:対象に、?)?(?:2d6?を振り、)?(?:その)?出目に応じた(物理|魔法)ダメージを(?:対象に)?与えます。")
_BY_RANK = lazily(
    r"(?:使用した|消費した)?(?:カードの)?ランクに(?:応じ|よっ)[てた](?:だけ)?、?|「?効果[値量]」?点?(?:だけ|の)?"
)
_CHANGES = lazily(
    r"(?P<up>(?:上昇|増加)(?:させ|し))|(?P<down>(?:低下|減少)(?:させ|し))|(?P<less>軽減し|回復(?:させ|し))"
    r"|(?P<modifier>(?:ボーナス|ペナルティ)修正を)|(?P<harm>(?:[^\s、。にを]{1,7}属性の)?(?:物理|魔法|確定)?ダメージを与え)"
)
_SPENT = lazily(
    r"(?:消費した(?:[天地人]の)?(?:命脈点|[HM]P|陣気|点数)|命脈点の消費量|消費(?:点数?|量))(?:の(?:点数|値|数))?"
)
_ANY_AMOUNT = lazily(r"(?:自身の)?(?:任意の|好きな)(?:点数|量|値)の([HM]P)を消費して?、?(?=同じだけ)")
_AS_MUCH = lazily(r"(?:Xと|(?<=PX\n))同じ(?:だけ|点数)、?(?:の|自身の)?([HM]P)を回復")
_WEAPON_ROW = lazily(
    r"用法[: ]\S+(?: (?:必筋|命中|威力|C値|追加D|追加ダメージ)[: ]\S+){2,5}",
)
_AS_A_WEAPON = lazily(rf"[^。\n:]{{0,30}}?({term(CATEGORIES)})?武器として(?:使え|使用でき|扱え|扱い)ます。")
_BULLET = lazily(r"(?<!\S)(?:対象[: ])?弾丸(?:1[つ発個])?(?!\S)")
_BULLETS_POWER = lazily(
    r"[^。\n:]{0,20}「?威力(\d{1,3})(?:/C値(\d\d?))?(?:\+魔力)?」?(?:\+魔力)?点?の魔法ダメージを与えます。"
)
_NOT_OF_A_BULLET = lazily(r"(?<!\S)(?:(?:射程/形状|時間)[: ])?(?:接触(?:/\S*)?|10秒\(1ラウンド\))(?!\S)")


def _noted(found: re.Match[str]) -> str:
    return f"メモ:{seal(quote(unseal(found[0])))}"


def _each(points: str) -> list[tuple[str, int]]:
    return [(sign, int(count or 1)) for sign, count in re.findall(r"([⤴⤵♡]) ?[×x]?(\d*)", points)]


def _counted(points: str, word: str) -> str:
    return " ".join(word.format(*one) for one in _each(points))


_FIELDS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (rf"({_COST})[&+・](?={_COST}(?![^\s&+・/]))", r"\1 "),
    (
        r"(?:効果発生条件|陣気コスト|陣気蓄積|前提|限定条件|(?:基礎|追加|消費)楽素|巧奏値)[: ](?:なし|[-―ー0])(?!\S)",
        "",
    ),
    (r"(?:適用[: ])?1回の魔法行使(?!\S)", ""),
    (rf"消費楽素[: ]?({_POINTS})", lambda found: _counted(found[1], "{}{}")),
    (rf"効果発生条件[: ]?({_POINTS})", lambda found: _counted(found[1], "条件:{}{}")),
    (rf"基礎楽素[: ]?({_POINTS})", lambda found: _counted(found[1], "{}+{}")),
    (
        rf"巧奏値[: ]?(\d\d?){_GAP}追加楽素[: ]?({_POINTS})",
        lambda found: _counted(found[2], f"{{}}+{{}}(巧奏値{found[1]})"),
    ),
    (r"陣気コスト[: ]?(\d\d?)点?", r"陣気\1"),
    (r"陣気蓄積[: ]?\+?(\d\d?)点?", r"陣気+\1"),
    # Beside a category, 近接 would let in every other melee weapon.
    (rf"(?s)限定条件[: ]({_CATEGORIES})(?!\S)(.{{0,200}}?)(?:適用[: ])?1回の近接攻撃", r"\1\2"),
    (rf"限定条件[: ](?=(?:{term(CATEGORIES)}|2H|両手武器|刃武器|[、,]){{1,18}}(?!\S))", ""),
    (r"(?<!\S)(?:(?:前提|歌唱|ペット|系統|ランク|対応|マギスフィア|必要名誉点):\S+|使用:\S+技能)", _noted),
]
_COMPILED = [(lazily(pattern), word) for pattern, word in _FIELDS]
# Most entries have none of this.
_MAY_HAVE = lazily(
    r"[&+・](?:[MH]P|\dd? ?[MH]P|[赤緑黒白金])|楽素|陣気|条件|魔法行使|SS|10[~-]12|消費[しの点量]|用法|弾丸"
    r"|前提|歌唱|ペット|系統|ランク|対応|マギスフィア|名誉点|使用:"
)


def in_words(lines: list[str]) -> list[str]:
    """Returns the lines as they are, unless they have such a field or table."""
    written = narrow("\n".join(lines))
    if not _MAY_HAVE.search(written):
        return lines
    text = written
    for pattern, word in _COMPILED:
        text = pattern.sub(word, text)
    for table in (_with_ranks, _with_rolls, _with_weapon, _with_bullet):
        text = table(text)
    text = _with_x(text)
    return lines if text == written else text.split("\n")


def _with_x(text: str) -> str:
    """What was spent is X."""
    text = _SPENT.sub("X", _ANY_AMOUNT.sub("術者 \\1X\n", text, count=1))
    return _AS_MUCH.sub("\\1をX点回復", text)


def _cut(text: str, found: re.Match[str], put: str = "") -> str:
    return text[: found.start()] + put + text[found.end() :]


def _with_ranks(text: str) -> str:
    """Puts `B:+1 A:+2 S:+4 SS:+8` into the one sentence that lacks its amount."""
    if not (table := _RANKS.search(text) or _RANK_ROWS.search(text)):
        return text
    values = [re.findall(r"[+-]?\d+", value)[-1] for value in table.groups()]
    if all("ラウンド" in value for value in table.groups()):
        return re.sub(r"(?:時間[: ])?(?:ランク|効果)参照", "", _cut(text, table, f"\n{'/'.join(values)}ラウンド\n"))
    rest = _BY_RANK.sub("", _cut(text, table, "\n"))
    changes = [one for one in _CHANGES.finditer(rest) if not re.search(r"\d」?点?の?$", rest[: one.start()])]
    if len(changes) != 1 or any("ラウンド" in value for value in table.groups()):
        return text
    change = changes[0]
    sign = "-" if change["down"] or "ペナルティ" in change[0] else "+" if change["up"] or change["modifier"] else ""
    amounts = "/".join(sign + value.lstrip("+-") for value in values)
    after = (
        "し" if change["up"] or change["down"] else "の" if change["modifier"] else "点の" if change["harm"] else "点"
    )
    return _cut(rest, change, amounts + after + ("" if after == "し" else change[0]))


def _with_rolls(text: str) -> str:
    """A druid's `2~6:… 7~9:… 10~12:…`, with the sentence that leads to it."""
    if not (table := _ROLLS.search(text)):
        return text
    text = _cut(text, table, f"\n2d:{'/'.join(table.groups())}\n")
    return _BY_ROLL.sub("\\1\n", text, count=1)


def _with_weapon(text: str) -> str:
    """A row of a weapon's figures. Its grip and the Strength that it needs are only noted."""
    if not (row := _WEAPON_ROW.search(text)):
        return text
    cells = dict(re.findall(r"([^\s:]+)[: ](\S+)", row[0].replace("追加D", "追加ダメージ")))
    noted = " ".join(f"{label}:{cells.pop(label)}" for label in ("用法", "必筋") if label in cells)
    figures = [label + value for label, value in cells.items() if value not in ("-", "―", "0", "なし")]
    said = _AS_A_WEAPON.search(text)
    category = [said[1]] if said and said[1] else []
    word = f"\n武器獲得({' '.join(category + figures)}) メモ:{seal(quote(unseal(noted)))}\n"
    return _AS_A_WEAPON.sub("", _cut(text, row, word), count=1)


def _with_bullet(text: str) -> str:
    """A spell whose target is a bullet loads its caster's gun."""
    if not (_BULLET.search(text) and (power := _BULLETS_POWER.search(text))):
        return text
    critical = f"/C値{int(power[2]) - 10:+}" if power[2] else ""
    text = _cut(text, power, f"弾丸:威力{power[1]}{critical}\n")
    return _NOT_OF_A_BULLET.sub("", _BULLET.sub("術者", text, count=1))
