"""From a game file, which is TOML, to a draft. Whatever is out of place is refused by its key."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from typing import Any
from unicodedata import normalize

from rollsheet import limits
from rollsheet.dice.names import plain
from rollsheet.dice.nearest import nearest
from rollsheet.dice.printing import in_quotes
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import FIELDS, Draft, Row, check_size, draft_of, row_of
from rollsheet.own.lookups import KEY
from rollsheet.own.methods import KINDS
from rollsheet.own.options import Option
from rollsheet.text import listed, one_line, quoted, squashed

_PARTS = (
    "stats",
    "methods",
    "numbers",
    "picks",
    "values",
    "tables",
    "counters",
    "check",
    "renamed",
)
_STRINGS = re.compile(r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#.*""")
_MOST_DOTS = 500  # tomllib needs memory for the square of the parts of a key.


class Entry:
    """A piece of the file, with the key that leads to it."""

    def __init__(self, data: Any, key: str = "") -> None:
        self.data, self.key = data, key

    def refusal(self, why: str) -> Refusal:
        return Refusal(f"{one_line(self.key)[:200]}: {why}")

    def under(self, name: str, data: object) -> "Entry":
        return Entry(data, f"{self.key}.{name}" if self.key else name)

    def items(self) -> list[tuple[str, "Entry"]]:
        if not isinstance(self.data, dict):
            raise self.refusal("This must be a table, of names and what each stands for.")
        return [(name, self.under(name, data)) for name, data in self.data.items()]

    def array(self) -> list["Entry"]:
        if not isinstance(self.data, list):
            raise self.refusal("This must be a list, in square brackets.")
        return [Entry(data, self.key) for data in self.data]

    def fields(self, known: Iterable[str]) -> dict[str, "Entry"]:
        """In any letter case."""
        names, found = list(known), {}
        for name, entry in self.items():
            if (field := squashed(name)) not in names or field in found:
                near = field not in found and nearest(name[: limits.TEXT], names)
                hint = (
                    f"Did you mean {near}?" if near else f"It can have {listed(names)}, once each."
                )
                raise entry.refusal(f"There is no such key here. {hint}")
            found[field] = entry
        return found

    @property
    def text(self) -> str:
        if isinstance(self.data, bool) or not isinstance(self.data, str | int | float):
            raise self.refusal("This must be a number, or text in quotes.")
        if isinstance(self.data, int) and abs(self.data) >= limits.VALUE:
            raise self.refusal(f"A number must be under {limits.VALUE:,}.")
        return normalize("NFC", str(self.data))

    @property
    def joined(self) -> str:
        """A list, as it is typed in the page."""
        return (
            ", ".join(each.text for each in self.array())
            if isinstance(self.data, list)
            else self.text
        )

    @property
    def flag(self) -> str:
        if not isinstance(self.data, bool):
            raise self.refusal("This must be true or false.")
        return "yes" * self.data

    def texts(self, known: Iterable[str], alone: str = "") -> dict[str, str]:
        """Anything but a table is the field `alone`."""
        if alone and not isinstance(self.data, dict):
            return {alone: self.text}
        return {field: entry.text for field, entry in self.fields(known).items()}


def _method(entry: Entry) -> Row:
    name = entry.data.get("name") if isinstance(entry.data, dict) else None
    entry = entry.under(name, entry.data) if isinstance(name, str) else entry
    fields = entry.fields(field for field in FIELDS["methods"] if field != "kind")
    if len(kinds := [kind for kind in KINDS if kind in fields]) != 1:
        raise entry.refusal("A method has one of dice, values and points.")
    row = {"kind": kinds[0]}
    for field, each in fields.items():
        if field not in ("name", *KINDS[kinds[0]]):
            raise each.refusal(f"This does not go with {kinds[0]}.")
        row[field] = (
            each.flag if field == "assign" else each.joined if field == "values" else each.text
        )
    return row


def _amount(entry: Entry) -> int:
    if not re.fullmatch("[-+]?[0-9]{1,12}", plain(entry.text)):
        raise entry.refusal("A pick gives whole numbers only.")
    return int(plain(entry.text))


def _options(entry: Entry) -> Iterator[Option]:
    if isinstance(entry.data, list):
        yield from (Option(one_line(each.text), ()) for each in entry.array())
        return
    for name, option in entry.items():
        yield Option(_name(name), tuple((_name(to), _amount(n)) for to, n in option.items()))


def _table_row(key: str, entry: Entry) -> str:
    if not KEY.fullmatch(plain(key := one_line(key))):
        raise entry.refusal("A table's key is a whole number, or a range such as 6-8.")
    result = one_line(entry.text)
    plainly = result and not re.search(r'["|]|^[,;:=]|[,;]$', result)
    return f"{key}: {result if plainly else in_quotes(result)}"


def _passage(entry: Entry, lines: Iterable[object]) -> str:
    """A file may have it as it would be typed in the page."""
    return entry.text if isinstance(entry.data, str) else "\n".join(map(str, lines))


def _rows(entry: Entry) -> Iterator[str]:
    yield from (_table_row(*row) for row in entry.items())


def _name(key: str) -> str:
    return one_line(normalize("NFC", key))


def _values(entry: Entry) -> Iterator[Row]:
    for name, each in entry.items():
        section = isinstance(each.data, dict)
        for own, formula in each.items() if section else [(name, each)]:
            yield {"name": _name(own), "formula": formula.text, "section": _name(name) * section}


def _check(entry: Entry) -> Draft:
    fields = entry.fields((*FIELDS["check"], "outcomes", "failures"))
    outcomes = {_name(name): test.text for name, test in fields.pop("outcomes", Entry({})).items()}
    failures = fields.pop("failures", Entry([]))
    failing = [one_line(each.text) for each in failures.array()]
    for name in (name for name in failing if name not in outcomes):
        raise failures.refusal(f"There is no outcome called {quoted(name)}.")
    return {
        "check": [{f: each.joined if f == "buttons" else each.text for f, each in fields.items()}],
        "outcomes": [
            {"name": name, "test": test, "fails": "yes" * (name in failing)}
            for name, test in outcomes.items()
        ],
    }


def _draft(top: dict[str, Entry]) -> Draft:
    def named(part: str) -> list[tuple[str, Entry]]:
        return [(_name(name), each) for name, each in top.get(part, Entry({})).items()]

    def own_fields(part: str, alone: str) -> list[Row]:
        return [{"name": name} | each.texts(FIELDS[part][1:], alone) for name, each in named(part)]

    return {
        "game": [{field: top[field].text for field in FIELDS["game"] if field in top}],
        "stats": [{"name": each.text} for each in top.get("stats", Entry([])).array()],
        "methods": list(map(_method, top.get("methods", Entry([])).array())),
        "numbers": own_fields("numbers", "default"),
        "picks": [{"name": n, "options": _passage(e, _options(e))} for n, e in named("picks")],
        "values": list(_values(top.get("values", Entry({})))),
        "tables": [{"name": n, "rows": _passage(e, _rows(e))} for n, e in named("tables")],
        "counters": own_fields("counters", "max"),
        **_check(top.get("check", Entry({}))),
        "renamed": [{"name": name, "first": each.text} for name, each in named("renamed")],
    }


def _parsed(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    if any(
        line.count(".") > _MOST_DOTS and _STRINGS.sub("", line).count(".") > _MOST_DOTS
        for line in lines
    ):
        raise Refusal("This game file has a key with far too many dots in it.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        at = re.search(r"line ([0-9]+), column", str(error))
        line = f" That line is {quoted(lines[int(at[1]) - 1])}." if at else ""
        raise Refusal(
            f"This game file is not valid TOML: {one_line(str(error))[:200]}.{line}"
        ) from None
    except (ValueError, RecursionError):
        raise Refusal(
            "This game file has a number that is too long, or brackets too deep."
        ) from None


def draft_in(content: bytes) -> Draft:
    """Its size is that of its text in UTF-8, however it was saved."""
    check_size(len(content), 8 * limits.GAME_FILE)
    text = re.sub("\r\n?", "\n", content.decode(json.detect_encoding(content), "replace"))
    # As it is when it has been copied from a chat or a web page.
    text = re.sub(r"(?m)^```.*", "", text.replace("\xa0", " "))
    check_size(len(text.encode()))
    parts = _draft(Entry(_parsed(text)).fields((*FIELDS["game"], *_PARTS)))
    if "\ufffd" in str(parts):
        raise Refusal("Some letters in this game file cannot be read. Save it again as UTF-8.")
    return draft_of(
        {part: [row_of(part, row) for row in rows] for part, rows in draft_of(parts).items()}
    )
