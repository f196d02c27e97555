"""Reading the formulas of values and counters: their order, their circles and their text."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter

from rollsheet.dice.formulas import Formula, parse
from rollsheet.dice.handfuls import Handfuls
from rollsheet.dice.names import Names
from rollsheet.dice.operations import Op, Wording
from rollsheet.dice.tree import Call, If, Labelled, Name, Node, has_dice, is_test
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import Row
from rollsheet.text import quoted

from .definition import Counted, Definition, Derived, Place

Rows = Sequence[tuple[int, str, Row]]
_ROLLED = {"max": "Full {}", "start": "Starting {}"}


def first_text(table: Op) -> Wording | None:
    return next((each for each in (table.rows or {}).values() if isinstance(each, Wording)), None)


def _text_in(rules: Definition, node: Node) -> str:
    """The name of any text that it can come to. Text anywhere else is refused."""
    passed_on = node.parts[isinstance(node, If) :] if isinstance(node, If | Labelled) else ()
    found = ""
    for part in node.parts:
        if (text := _text_in(rules, part)) and part not in passed_on:
            raise _not_a_number(text)
        found = found or text
    if isinstance(node, Name) and node.key in rules.worded:
        return rules.labels[node.key]
    if isinstance(node, Call) and (row := first_text(node.op)) is not None:
        return f"{node.op.shown}, with its row {quoted(row.text)},"
    return found


def _not_a_number(name: str) -> Refusal:
    return Refusal(f"{name} can be text, which can be shown but cannot be used as a number.")


def numeric(rules: Definition, text: str, names: Names) -> Formula:
    formula = parse(text, names, rules.rounding)
    if worded := _text_in(rules, formula.root):
        raise _not_a_number(worded)
    return formula


def _ordered(rules: Definition, places: dict[str, Place]) -> list[str]:
    """A circle is broken at the value that comes first."""
    while True:
        needs = {
            id: [key for key in each.handfuls.formula.needs if key in places]
            if each.handfuls
            else []
            for id, each in rules.values.items()
        }
        try:
            return list(TopologicalSorter(needs).static_order())
        except CycleError as error:
            circle: list[str] = error.args[1][:0:-1]
        at = circle.index(first := min(circle, key=places.__getitem__))
        path = " → ".join(rules.labels[id] for id in (*circle[at:], *circle[:at], first))
        rules.mistakes[places[first]] = Refusal(f"This goes in a circle: {path}.")
        rules.values[first] = rules.values[first]._replace(handfuls=None)


def _read_values(rules: Definition, rows: Rows) -> None:
    places = {id: Place("values", at, "formula") for at, id, _ in rows}
    for _, id, row in rows:
        rules.values[id] = blank = Derived(row["name"], None, row["section"])
        with rules.reading(places[id]):
            formula = parse(row["formula"], rules.names, rules.rounding)
            rules.values[id] = blank._replace(handfuls=Handfuls(formula))
    rules.order = _ordered(rules, places)
    for id in rules.order:
        each = rules.values[id]
        rules.values[id] = each._replace(handfuls=None)
        with rules.reading(places[id]):
            if each.handfuls and _text_in(rules, each.handfuls.formula.root):
                rules.worded.add(id)
            rules.values[id] = each
    for at, row in enumerate(rules.draft["picks"]):
        gives = (
            gives
            for p in rules.picks.values()
            if p.label == row["name"]
            for gives in p.gives.values()
        )
        for id in sorted(rules.worded.intersection(id for each in gives for id in each)):
            rules.mistakes[Place("picks", at, "options")] = _not_a_number(rules.labels[id])


def _for_a_counter(rules: Definition, id: str, row: Row, field: str) -> Formula:
    """What a stored counter could not work out by itself becomes a value of its own."""
    formula = numeric(rules, row[field], rules.names)
    if not (has_dice(formula.root) or is_test(formula.root) or (rules.house and formula.tables)):
        return formula
    key, label = f"{id}:{field}", _ROLLED[field].format(row["name"])
    rules.values[key] = Derived(label, Handfuls(formula), "Behind the counters", True)
    rules.labels[key] = label
    rules.order = [*rules.order, key]
    return Formula(Name(key))


def read(rules: Definition, values: Rows, counters: Rows) -> None:
    _read_values(rules, values)
    for at, id, row in counters:
        found = {}
        for field in filter(row.get, _ROLLED):
            with rules.reading(Place("counters", at, field)):
                found[field] = _for_a_counter(rules, id, row, field)
        rules.counters[row["name"]] = Counted(found.get("max"), found.get("start"))
