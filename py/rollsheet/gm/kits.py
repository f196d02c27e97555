"""A batch's kit: reading it as typed, and giving it to one NPC."""

import re
from collections.abc import Callable, Iterator, Mapping

from rollsheet import limits
from rollsheet.character.sheet import Sheet
from rollsheet.dice.formulas import Formula, parse
from rollsheet.dice.rolls import Wanted, seeded
from rollsheet.dice.tree import is_test
from rollsheet.errors import Refusal
from rollsheet.formats.records import Kit
from rollsheet.formats.writing import Counter, Line
from rollsheet.rules.line_kinds import ATTRIBUTES, GEAR, SKILLS, by_list, level_of, list_of
from rollsheet.rules.lines import described
from rollsheet.rules.own_names import known_as
from rollsheet.rules.questions import Form
from rollsheet.rules.state import State
from rollsheet.rules.turn import Turn
from rollsheet.text import one_line, quoted, short_text

COUNTERS = "kit.counters"
_LISTS = {"kit.skills": SKILLS, "kit.gear": GEAR}
FIELDS = {**_LISTS, COUNTERS: "Counters"}


def _field_of(line: Line) -> str:
    return "kit.skills" if list_of(line) == SKILLS else "kit.gear"


def _level_dice(line: Line) -> str:
    return "" if line.text or list_of(line) not in (SKILLS, ATTRIBUTES) else line.roll


def _state(sample: Sheet, lines: Mapping[str, Line]) -> State:
    """In which the kit's skills have some level, for a formula to name."""
    levelled = {
        name: line._replace(text="1", roll="") if _level_dice(line) else line
        for name, line in lines.items()
    }
    return sample.state._replace(lines=levelled)


def _rollable(name: str, line: Line, stat_named: Callable[[str], str]) -> Line:
    """What follows a skill's dice is its stat, as it is after a level."""
    if list_of(line) != SKILLS or level_of(line.text) is not None:
        return line
    if line.roll and line.text:
        if line.stat or not (stat := stat_named(line.text)):
            raise Refusal(f"In {name}, {quoted(line.text)} is no stat. Put notes under {GEAR}.")
        return line._replace(text="", stat=stat)
    if not line.roll and re.search(r"\d ?(?:[-–]|to) ?\d+$", f"{name} {line.text}".strip()):
        raise Refusal(f"Give {quoted(name)} one level, or dice: 1d4+1 is 2 to 5.")
    return line


def _lines(text: str, usual: str, others: Mapping[str, Line], sample: Sheet) -> dict[str, Line]:
    from rollsheet.rules.pasting import read_paste, vocabulary  # noqa: PLC0415 (loaded late)

    turn = Turn(_state(sample, others), Form({}), seeded(""), sample.book)
    read = read_paste(text, Line(list=usual), turn)[0] if one_line(text) else {}
    stat = vocabulary.Vocabulary(turn).stat
    return {
        name: _rollable(name, line, stat)._replace(cost=0, payer="") for name, line in read.items()
    }


def _counter(phrase: str, sample: Sheet, state: State) -> tuple[str, str]:
    """Its name is the fewest words that leave a formula."""
    why = Refusal(f"Give {quoted(phrase)} a number or dice, such as Health 2d6+6.")
    marked = re.search(r"\s*[:=\t]\s*", phrase)
    for gap in [marked] if marked else list(re.finditer(" +", phrase))[: limits.NESTING]:
        name, rest = phrase[: gap.start()], phrase[gap.end() :]
        plain = level_of(rest)
        try:
            formula = parse(rest if plain is None else str(plain), sample.book.names(state))
        except Refusal as refusal:
            why = refusal if marked or re.match("[0-9(]", rest) else why
            continue
        if name and not is_test(formula.root):
            return short_text(name, "A counter's name"), str(formula.tidied)
    raise why


def _counters(text: str, sample: Sheet, state: State) -> dict[str, str]:
    from rollsheet.rules.pasting import phrases, rows  # noqa: PLC0415 (a first sheet does not wait)

    found: dict[str, str] = {}
    for row in rows.rows_in(text):
        for phrase in phrases.phrases(row.strip().lstrip("-*• "), is_list=True):
            name, formula = _counter(phrase, sample, state)
            if known_as(name, found):
                raise Refusal(f"{name} is there twice. Keep one, or give the other another name.")
            found[known_as(name, state.counters) or name] = formula
            if (
                len(found) > limits.HOUSE_COUNTERS
                or len({*found, *state.counters}) > limits.COUNTERS
            ):
                most = f"{limits.HOUSE_COUNTERS} counters, and {limits.COUNTERS} with the game's"
                raise Refusal(f"A kit can have at most {most}.")
    return found


def changed(kit: Kit | None, typed: Mapping[str, str], sample: Sheet) -> Kit | None:
    """Each field that is typed replaces its part of the kit."""
    kit = kit or Kit()
    lines = {name: line for name, line in kit.lines if _field_of(line) not in typed}
    counters = dict(kit.counters)
    for id in (id for id in FIELDS if id in typed):
        try:
            if id == COUNTERS:
                counters = _counters(typed[id], sample, _state(sample, lines))
            else:
                lines |= _lines(typed[id], _LISTS[id], lines, sample)
            if len(lines) > limits.KIT:
                raise Refusal(f"A kit can have at most {limits.KIT} lines.")
        except Refusal as refusal:
            raise Refusal(str(refusal), id) from None
    in_order = tuple(pair for own in by_list(lines).values() for pair in own.items())
    return Kit(in_order, tuple(counters.items())) if lines or counters else None


def _rows(kit: Kit, sample: Sheet) -> Iterator[tuple[str, str]]:
    book, state = sample.book, sample.state
    for title, lines in by_list(dict(kit.lines)).items():
        if title not in _LISTS.values():
            yield "kit.gear", f"{title}:"
        for name, line in lines.items():
            if _level_dice(line):
                line = line._replace(text=book.spelled(line.roll, state), roll="")  # noqa: PLW2901
            note = line.text and level_of(line.text) is None and title != SKILLS
            yield (
                _field_of(line),
                f"{name}{':' * bool(note)} {described(line, book, state)}".strip(),
            )
    for name, formula in kit.counters:
        yield COUNTERS, f"{name}: {book.spelled(formula, state)}"


def as_typed(kit: Kit | None, sample: Sheet) -> dict[str, str]:
    """By field. Typing this gives the same kit."""
    rows = list(_rows(kit, sample)) if kit else []
    return {id: "\n".join(text for field, text in rows if field == id) for id in FIELDS}


def given(kit: Kit, npc: Sheet) -> State:
    """Each die is named after its line, so a change to the kit moves no other.

    Whatever cannot be worked out for this NPC, as when a stat is gone, is 0.
    """
    book, dice, state = npc.book, seeded(npc.record.seed), npc.state

    def rolled(name: str, formula: Formula) -> int:
        try:
            total = dice(Wanted(name, name, formula, book.values(formula, state))).total
        except Refusal:
            return 0
        return max(-limits.NUMBER, min(limits.NUMBER, total))

    for name, line in kit.lines:
        level = _level_dice(line) and str(rolled(f"kit line:{name}", book.formula(line.roll)))
        own = line._replace(text=level, roll="") if level else line
        state = state._replace(lines={**state.lines, name: own})
    counters = dict(state.counters)
    for name, formula in kit.counters:
        start = rolled(f"kit counter:{name}", book.formula(formula))
        if old := counters.get(name):
            counters[name] = Counter(start, old.max and str(start), old.base)
        elif len(counters) < limits.COUNTERS:
            counters[name] = Counter(start, str(start))
    return state._replace(counters=counters)
