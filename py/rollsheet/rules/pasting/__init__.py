"""Reading lines as people write them: a list, a stat block's lists, or rows from a spreadsheet."""

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.formats.writing import Line
from rollsheet.text import quoted, short_text

from .. import purchases
from ..line_kinds import ATTRIBUTES, GEAR, OTHER, level_of, list_of
from ..own_names import caseless
from ..turn import Turn
from .rows import Rows, rows_in
from .vocabulary import Vocabulary


def read_paste(text: str, usual: Line, turn: Turn) -> tuple[dict[str, Line], list[tuple[str, str]]]:
    """The lines by name, and what was left out, with why. `usual` is what the form says of all."""
    rows, lines = Rows(Vocabulary(turn), usual.list), dict[str, Line]()
    known = {caseless(name): (name, line) for name, line in turn.state.lines.items()}
    for typed, read in rows.read(rows_in(text)):
        if not (name := short_text(typed, f"The name {quoted(typed)}")):
            continue
        name, old = known.get(caseless(name), (name, None))
        if old and _is_another(read, old, name in lines):
            name = short_text(f"{name} ({list_of(read).lower()})", f"The name {quoted(name)}")
            name, old = known.get(caseless(name), (name, None))
        if name in lines:
            raise Refusal(f"{typed} is there twice. Keep one, or give the other another name.")
        if len(lines) == limits.LINES:
            raise Refusal(f"A character can have at most {limits.LINES} lines.")
        line = _completed(read, old, usual, turn)
        if line.cost and not (line.payer or purchases.has_budget(turn.state)):
            rows.left_out.append((f"{name}'s cost", "there is no counter to pay it from"))
            line = line._replace(cost=0)
        for part in (line.text, line.list):
            short_text(part, f"What is written for {name}")
        lines[name], known[caseless(name)] = line, (name, line)
    if not lines:
        raise Refusal("There is no line in that. Write one such as Handgun 4.")
    return lines, [(row, f"left out: {why}") for row, why in rows.left_out]


def _is_another(new: Line, old: Line, pasted_too: bool) -> bool:
    """A sword in Gear is not the skill Sword."""
    return bool(new.list or pasted_too) and list_of(old) not in (list_of(new), OTHER)


def _completed(new: Line, old: Line | None, usual: Line, turn: Turn) -> Line:
    if old:
        new = old._replace(**{part: value for part, value in new._asdict().items() if value})
    if not new.stat and level_of(new.text) is not None and list_of(new) not in (GEAR, ATTRIBUTES):
        new = new._replace(stat=usual.stat)
    payer = new.payer or usual.payer or purchases.usual_payer(turn, new)
    return new._replace(payer=payer if new.cost else "")
