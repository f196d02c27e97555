"""Reading the rolls of play from a definition: its check with the outcomes, and initiative."""

from collections import defaultdict
from collections.abc import Iterable

from rollsheet.dice.handfuls import Handfuls
from rollsheet.dice.names import Names
from rollsheet.dice.tree import has_dice, is_test
from rollsheet.errors import Refusal
from rollsheet.rules.rulebook import COUNTER
from rollsheet.text import folded, items, quoted, squashed, whole

from .definition import Check, Definition, Place, Verdict
from .derived import numeric

STAT, SKILL, MODIFIER, TARGET = BEFORE = ("@stat", "@skill", "@modifier", "@target")
TOTAL, NATURAL = AFTER = ("@total", "@natural")
NAMES = (*BEFORE, *AFTER)
OTHERWISE = "else"
FARTHEST = 9_999  # Of a target, from 0.


def names_for(rules: Definition, own: Iterable[str]) -> Names:
    pairs = [*((name, name) for name in own), *rules.play_names.pairs]
    return Names(pairs, rules.play_names.tables.values())


def _verdicts(rules: Definition) -> list[Verdict]:
    rows, names, found = rules.named_rows("outcomes", ":outcomes"), names_for(rules, NAMES), []
    for at, _, row in rows:
        last = at == rows[-1][0]
        with rules.reading(Place("outcomes", at, "test")):
            always = folded(row["test"]) == OTHERWISE
            if always and not last:
                raise Refusal("Nothing can follow an else. Move this outcome to the end.")
            test = None if always else numeric(rules, row["test"], names)
            if test and has_dice(test.root):
                raise Refusal("An outcome cannot roll dice. Put them in the check's roll.")
            found.append(Verdict(row["name"], test, not (last or row["fails"])))
    return found


def _read_buttons(rules: Definition, text: str) -> None:
    """Each item names a section of values, or one value, number or counter."""
    named = defaultdict[str, set[str]](set)
    for id, label in rules.labels.items() if text else ():
        section = rules.values[id].section or "Values" if id in rules.values else ""
        for name in (id, label, section):
            named[squashed(name)].add(id)
    for name in rules.counters:
        named[squashed(name)] = named[squashed(name)] or {COUNTER + name}
    for item in items(text):
        if not (ids := named[squashed(item)] - rules.worded):
            raise Refusal(
                f"No section, counter or value that is a number is called {quoted(item)}."
            )
        rules.buttoned |= ids


def read(rules: Definition) -> None:
    with rules.reading(Place("game", 0, "initiative")):
        if text := rules.draft["game"][0]["initiative"]:
            rules.initiative = numeric(rules, text, rules.play_names)
    row, verdicts, target = rules.draft["check"][0], _verdicts(rules), None
    with rules.reading(Place("check", 0, "target")):
        if row["target"]:
            target = whole(row["target"], "The target", -FARTHEST, FARTHEST)
    with rules.reading(Place("check", 0, "buttons")):
        _read_buttons(rules, row["buttons"])
    with rules.reading(Place("check", 0, "roll")):
        if any(row.values()) or rules.draft["outcomes"]:
            roll = numeric(rules, row["roll"], names_for(rules, BEFORE))
            if not (verdicts or is_test(roll.root)):
                reaches = numeric(rules, f"{TOTAL} >= {TARGET}", names_for(rules, NAMES))
                verdicts = [Verdict("Success", reaches, True), Verdict("Failure", None, False)]
            rules.check = Check(Handfuls(roll), target, tuple(verdicts))
