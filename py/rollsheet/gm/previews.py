"""What a table's revision does to a character, in words. A new name is told once, as that."""

import re
from collections.abc import Iterator, Mapping

from rollsheet import limits
from rollsheet.character.facts import Facts, changes, counter_facts
from rollsheet.character.renaming import Renaming
from rollsheet.character.sheet import Sheet, value_changes
from rollsheet.formats.definitions import DEFINITION
from rollsheet.own import wording
from rollsheet.text import cut_short


def _new_names(before: Sheet, after: Sheet, renaming: Renaming) -> dict[str, str]:
    old, new = (wording.names(each.record.choices.get(DEFINITION, "")) for each in (before, after))
    old |= {id: stat.label for id, stat in before.stats.items()}
    new |= {id: stat.label for id, stat in after.stats.items()}
    names = {old[id]: new[to] for id, to in renaming.names.items() if id in old and to in new}
    return names | {was: now for was, now in renaming.counters.items() if now not in ("", was)}


def _reworded(facts: Facts, names: Mapping[str, str]) -> Facts:
    """Only for comparing, so a word that is wrongly taken for a name costs one line too many."""
    words = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    pattern = re.compile(rf"(?<!\w)(?:{words})(?!\w)")

    def new(text: str) -> str:
        return pattern.sub(lambda found: names[found[0]], text)

    return {new(label): (new(label), new(said)) for label, said in facts.values()}


def _rule_changes(before: Facts, after: Facts) -> Iterator[str]:
    """Of a table or a pick, only the rows that differ."""
    for id, (label, _) in {**before, **after}.items():
        was, now = (each.get(id, ("", ""))[1].split("; ") for each in (before, after))
        sides = ["; ".join(x for x in a if x not in b) for a, b in ((was, now), (now, was))]
        if any(sides):
            gone, new = (cut_short(side, limits.PROSE) or "none" for side in sides)
            yield f"{label}: {gone} → {new}"


def _standing(sheet: Sheet) -> Facts:
    own = {label: (label, answer) for label, answer in sheet.particulars.items()}
    return own | counter_facts(sheet.book, sheet.state)


def told(before: Sheet, after: Sheet) -> Iterator[str]:
    """First what happens to the character, and then what has changed in the GM's rulebook."""
    renaming = Renaming(before, after)
    names = _new_names(before, after, renaming)
    yield from (f"{was} is now called {now}." for was, now in names.items())
    stats = {renaming.of(id): stat for id, stat in before.stats.items()}
    standing = changes(_reworded(_standing(before), names), _reworded(_standing(after), {}))
    yield from dict.fromkeys([*standing, *value_changes(stats, after.stats)])
    old, new = (wording.facts(each.record.choices.get(DEFINITION, "")) for each in (before, after))
    yield from _rule_changes(_reworded(old, names), _reworded(new, {}))
