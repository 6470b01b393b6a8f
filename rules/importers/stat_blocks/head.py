"""The head of a stat block: its title, labelled figures and table of parts."""

import re
from dataclasses import dataclass, field

from rules.common.work_limit import checkpoint
from rules.importers.draft import Row
from rules.importers.stat_blocks.labels import PART_KEYS, PART_NAMES, WORDY, close_up, labels_in

_FIGURE = re.compile(r"[-+(]?\d.*|[-×?∞/]*|なし|必中|特殊|none", re.IGNORECASE)
_TITLE = re.compile(r"(?:(\d{1,2})\+? )?(.*?)(?: ?\((?:lv\.?|レベル) ?(\d{1,2})\)|(?:lv\.?|レベル)(\d{1,2}))?", re.I)
_DECORATION = " \t|#*・●○■□◆◇★☆▼"
# So many labels of parts, one under another, are a table's headings. Fewer are labels with no value.
_LEAST_COLUMNS = 4


@dataclass
class Head:
    facts: Row = field(default_factory=dict)
    parts: list[Row] = field(default_factory=list)
    # Text that has no place yet. It may be the title, or the name of the part that follows.
    loose: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    titled: bool = False
    # The further monsters of a table that has one in each row.
    others: list["Head"] = field(default_factory=list)

    def put(self, key: str, value: str) -> None:
        if "/" in key:
            for one, share in zip(key.split("/"), value.split("/", 1), strict=False):
                self.put(one, share)
            return
        if key != "level":
            self.take_title(named=key in ("name", "species"))
        if key in PART_KEYS:
            if not self.parts or key in self.parts[-1]:
                self.begin_part(named=key in PART_NAMES)
            self.parts[-1][key] = value
        elif self.facts.setdefault(key, value) != value and key not in ("flavour", "fortitude", "willpower"):
            self.unread.append(value)
        if self.titled:
            self.give_up_on_loose()

    def begin_part(self, *, named: bool) -> None:
        title = self.loose.pop() if self.loose and not named else ""
        self.parts.append({"title": title.strip(_DECORATION + ":")})

    def give_up_on_loose(self) -> None:
        self.unread += self.loose
        self.loose = []

    def take_title(self, *, named: bool = False) -> None:
        """The title is what comes just before the first label, unless that label gives the name."""
        is_first, self.titled = not self.titled, True
        if named or not is_first:
            return
        levels = [text for text in self.loose[-2:] if re.fullmatch(r"\d{1,2}\+?", text)]
        self.loose = [text for text in self.loose if text not in levels]
        title = _TITLE.fullmatch(self.loose.pop().strip(_DECORATION)) if self.loose else None
        if title:
            name = title[2].strip()
            self.facts["name"] = name[1:-1] if name[:1] + name[-1:] in ("【】", "[]", "「」", "《》") else name
            levels += filter(None, (title[1], title[3], title[4]))
        if levels:
            self.facts.setdefault("level", levels[0].rstrip("+"))


def read_head(texts: list[str]) -> Head:
    joined = re.sub(r"(?<=\d)\n(?=\(\d+\))", "", "\n".join(filter(str.strip, map(close_up, texts))))
    head, lines = Head(), joined.split("\n")[::-1]
    while lines:
        checkpoint()
        if columns := _take_columns(lines):
            body = []
            while lines and not _starts_with_label(lines[-1]):
                body.append(lines.pop())
            _read_table(head, columns, body)
        else:
            _read_line(head, lines)
    head.give_up_on_loose()
    return head


def _starts_with_label(line: str) -> bool:
    labels = labels_in(line.lstrip("| \t"))
    return bool(labels) and not labels[0].start


def _only_labels(line: str) -> list[str]:
    """The keys of a line that has labels and nothing else."""
    labels = labels_in(line)
    between = zip([0, *(one.end for one in labels)], [*(one.start for one in labels), len(line)], strict=True)
    return [] if ":" in line or any(line[a:b].strip("| \t") for a, b in between) else [one.key for one in labels]


def _take_columns(lines: list[str]) -> list[str]:
    """Takes a table's headings off the lines, which are in reverse order, if they come next."""
    if len(columns := _only_labels(lines[-1])) > 1:
        lines.pop()
        return columns
    columns = []
    for line in reversed(lines):
        keys = _only_labels(line)
        if len(keys) != 1 or keys[0] in columns or keys[0] not in PART_KEYS | {"level", "fortitude", "willpower"}:
            break
        columns += keys
    if len(PART_KEYS.intersection(columns)) < _LEAST_COLUMNS:
        return []
    del lines[-len(columns) :]
    return columns


def _read_line(head: Head, lines: list[str]) -> None:
    """Takes the next line's labels and values. A label that ends the line has its value on the one below."""
    line = lines.pop()
    labels = labels_in(line)
    for at, label in enumerate(labels):
        # A table whose line breaks were lost.
        run = labels[at : at + _LEAST_COLUMNS]
        if len(run) == _LEAST_COLUMNS and label.key in PART_KEYS and _only_labels(line[label.start : run[-1].end]):
            last = max(one.end for one in labels[at : at + 12] if _only_labels(line[label.start : one.end]))
            lines += filter(None, [line[last:].strip(), line[label.start : last], line[: label.start].strip()])
            return
    head.loose += filter(None, [line[: labels[0].start if labels else None].strip("| \t")])
    for label, end in zip(labels, [*(one.start for one in labels[1:]), len(line)], strict=False):
        value = line[label.end : end].strip("| \t,、*")
        if not value and end == len(line) and lines and not _starts_with_label(lines[-1]):
            value = lines.pop().strip("| \t")
        value, *rest = [value] if label.key in WORDY else value.split(None, 1) or [""]
        head.put(label.key, value.removesuffix("/") if end < len(line) else value)
        head.loose += rest


def _cells(line: str, count: int) -> list[str] | None:
    """Those of a line whose cells are ruled off, so that a blank one keeps its place."""
    cells = [cell.strip() for cell in re.split(r"[|\t]", line.removeprefix("|"))]
    return cells[:count] if len(cells) >= count - 1 > 0 and not any(cells[count:]) else None


def _read_table(head: Head, columns: list[str], body: list[str]) -> None:
    ruled = [_cells(line, len(columns)) for line in body]
    rows = [dict(zip(columns, cells, strict=False)) for cells in ruled if cells]
    rest = [line for line, cells in zip(body, ruled, strict=True) if not cells]
    if PART_KEYS.isdisjoint(columns) and not rows and rest and len(words := rest[0].split()) == len(columns):
        rows, rest = [dict(zip(columns, words, strict=True))], rest[1:]
    elif not PART_KEYS.isdisjoint(columns):
        more, rest = _rows_of_words(columns, re.sub(r"[|\t]", " ", " ".join(rest)).split())
        rows += more
    if "name" in columns:
        for row in rows:
            if head.titled and row.get("name"):
                head.others.append(Head())
            _put_row(head.others[-1] if head.others else head, row)
    else:
        _put_levels(head, rows)
    head.loose += rest


def _put_levels(head: Head, rows: list[Row]) -> None:
    """A mount's table has its parts again for each level, and only the first level's are taken."""
    levels = list(dict.fromkeys(row["level"] for row in rows if row.get("level")))
    for row in rows:
        if row.get("level") in levels[1:]:
            head.facts["more_levels"] = True
            break
        _put_row(head, row)


def _put_row(head: Head, row: Row) -> None:
    head.take_title(named="name" in row)
    if not PART_KEYS.isdisjoint(row):
        head.begin_part(named=True)
    for key, value in row.items():
        if key == "level" and value:
            head.facts[key] = value
        elif value or key in PART_KEYS:
            head.put(key, value)


def _rows_of_words(columns: list[str], words: list[str]) -> tuple[list[Row], list[str]]:
    """Rows from cells that only spaces or line breaks part, and the text that makes no row."""
    names = [key for key in columns if key in PART_NAMES | {"name"}]
    levelled = columns[0] == "level"
    figures = [key for key in (columns[1:] if levelled else columns) if key not in names]
    # A last column of MP may be left blank.
    least = len(figures) - 1 if figures[-1:] == ["mp"] else len(figures)
    rows: list[Row] = []
    unread: list[str] = []
    at = 0
    while at < len(words):
        checkpoint()
        start, row = at, {}
        if levelled and words[at].isdecimal():
            row["level"], at = words[at], at + 1
        # なし is a name where a row begins, and a figure anywhere else.
        named = at
        while at < len(words) and (not _FIGURE.fullmatch(words[at]) or (names and at == named)):
            at += 1
        name, first = words[named:at], at
        while at < min(len(words), first + len(figures)) and _FIGURE.fullmatch(words[at]):
            at += 1
        if at - first < least or at == first:
            unread.append(" ".join(words[start:at]))
            if name and at > first:
                rows.append({(names or ["style"])[0]: " ".join(name), "damage": "?"})
            continue
        row |= zip(names, name, strict=True) if len(name) == len(names) else {(names or ["style"])[0]: " ".join(name)}
        rows.append(row | dict(zip(figures, words[first:at], strict=False)))
    return rows, unread
