"""Reading a stored definition. A part with a mistake is left out, and the rest still works."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from rollsheet import limits
from rollsheet.dice.names import Names
from rollsheet.dice.operations import FUNCTIONS, ROUNDINGS, Op, no_table, table
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import DEFINITION, Draft, PastLimit, Row, decoded
from rollsheet.rules.questions import COPIED, FAVOUR
from rollsheet.rules.rulebook import COUNTER
from rollsheet.rules.system import COUNTERS, METHOD
from rollsheet.text import choose, name_id, name_key, quoted, squashed, whole

from . import checks, derived, methods
from .definition import Definition, Outside, Pick, Place, Typed
from .lookups import rows_of
from .options import Option, options_of

HOUSE_PARTS = ("game", "values", "tables", "counters", "renamed")
_ASKED = ("name", METHOD, "arrange", "spend", FAVOUR, COPIED, DEFINITION)
_MOST = 1_000_000  # For a number that states no range.


def _number(rules: Definition, at: int, row: Row) -> Typed:
    def field(name: str, low: int, high: int, usual: int) -> int:
        with rules.reading(Place("numbers", at, name)):
            return whole(row[name], f"The {name}", low, high) if row[name] else usual
        return usual

    lowest = field("lowest", -limits.NUMBER, limits.NUMBER, 0)
    highest = field("highest", lowest, limits.NUMBER, max(lowest, _MOST))
    default = field("default", lowest, highest, max(lowest, min(0, highest)))
    return Typed(row["name"], lowest, highest, default)


def _asked_rows(rules: Definition, part: str) -> Iterator[tuple[int, str, Row]]:
    for at, id, row in rules.named_rows(part):
        if id in _ASKED:
            why = f"Every game asks for its own {quoted(id)}. Choose another name."
            rules.mistakes[Place(part, at, "name")] = Refusal(why)
        else:
            yield at, id, row


def _gives(rules: Definition, option: Option, ids: dict[str, str]) -> dict[str, int]:
    """`ids` has each name so far, squashed."""
    gives: dict[str, int] = {}
    for name, amount in option.gives:
        if not (id := ids.get(name_key(name))):
            if len(rules.granted) >= (most := limits.GAME_PARTS["numbers"]):
                raise PastLimit(f"Picks can bring in at most {most} numbers of their own.")
            ids[name_key(name)] = id = rules.take(name)
            rules.granted[id] = rules.labels[id] = name
        if id in gives:
            raise Refusal(f"{option.name} has {name} twice.")
        gives[id] = amount
    return gives


def _read_picks(rules: Definition) -> None:
    ids = {squashed(id): id for id in rules.labels}
    for at, id, row in list(_asked_rows(rules, "picks")):
        with rules.reading(Place("picks", at, "options")):
            options = options_of(row["options"])
            gives = {key: _gives(rules, option, ids) for key, option in options.items()}
            labels = {key: option.name for key, option in options.items()}
            rules.picks[id] = Pick(row["name"], labels, gives)


def _tables(rules: Definition) -> Iterator[Op]:
    for at, id, row in rules.named_rows("tables"):
        found = no_table(id, row["name"], f"The table {row['name']} has a mistake in it.")
        with rules.reading(Place("tables", at, "name")):
            if id in (*FUNCTIONS, "if"):
                raise Refusal(f"{id} is a function already. Choose another name.")
        with rules.reading(Place("tables", at, "rows")):
            found = table(id, row["name"], rows_of(row["rows"]))
        if id not in (*FUNCTIONS, "if"):
            yield found


def renamed_key(rules: Definition, key: tuple[str, str]) -> str:
    """How `renamed` lists a name. A counter may share one with a value."""
    return "counters." * bool(key[0]) + rules.given_names[key]


def renamed_keys(rules: Definition) -> dict[str, tuple[str, str]]:
    keys = [key for key in rules.given_names if key[0] in ("", COUNTERS)]
    return {key[1]: key for key in keys} | {name_id(renamed_key(rules, key)): key for key in keys}


def _read_first_names(rules: Definition) -> None:
    """A new name that repeats another's first is numbered, so that the two share no dice."""
    keys, taken = renamed_keys(rules), set()
    listed = ((keys.get(name_id(row["name"])), row["first"]) for row in rules.draft["renamed"])
    firsts = {key: first for key, first in listed if key and name_id(first)}
    for key in dict.fromkeys((*firsts, *keys.values())):
        name = firsts.get(key) or rules.given_names[key]
        spellings = (f"{name} {n}" if n > 1 else name for n in count(1))
        first = next(each for each in spellings if (key[0], name_id(each)) not in taken)
        taken.add((key[0], name_id(first)))
        rules.first_names[key] = first


def _read_heading(rules: Definition) -> None:
    game = rules.draft["game"][0]
    with rules.reading(Place("game", 0, "name")):
        if not (game["name"] or rules.house):
            raise Refusal("The game needs a name.")
    with rules.reading(Place("game", 0, "rounding")):
        options = {id: id for id in ROUNDINGS}
        rules.rounding = choose(game["rounding"] or rules.rounding, options, "Rounding")


def _for_a_house(draft: Draft) -> None:
    if len(draft["counters"]) > limits.HOUSE_COUNTERS:
        raise PastLimit(f"A table can add at most {limits.HOUSE_COUNTERS} counters.", DEFINITION)
    for part, rows in draft.items():
        if part not in HOUSE_PARTS and any(any(row.values()) for row in rows):
            kinds = "values, tables, counters and initiative"
            raise Refusal(f"{part}: A built-in game takes only {kinds}.", DEFINITION)


@lru_cache(maxsize=8)
def read(text: str, outside: Outside | None, rounding: str) -> Definition:
    """With the stats and the rounding of a built-in game, it is that game's house formulas."""
    rules = Definition(decoded(text), outside, rounding)
    if rules.house:
        _for_a_house(rules.draft)
    _read_heading(rules)
    rules.reserve("none", *checks.NAMES, *(name for pair in outside or () for name in pair))
    rules.stats = {id: row["name"] for _, id, row in rules.named_rows("stats")}
    rules.numbers = {id: _number(rules, at, row) for at, id, row in _asked_rows(rules, "numbers")}
    values, tables = rules.named_rows("values"), list(_tables(rules))
    rules.labels = dict(outside or ()) | rules.stats
    rules.labels |= {id: each.label for id, each in rules.numbers.items()}
    rules.labels |= {id: row["name"] for _, id, row in values}
    _read_picks(rules)
    counters = rules.named_rows("counters", COUNTERS)
    pairs = [(spelling, id) for id, label in rules.labels.items() for spelling in (label, id)]
    rules.names = Names(pairs, tables)
    in_play = [(row["name"], COUNTER + row["name"]) for *_, row in counters]
    rules.play_names = Names([*pairs, *in_play], tables)
    methods.read(rules)
    derived.read(rules, values, counters)
    checks.read(rules)
    _read_first_names(rules)
    parts = list(rules.draft)
    rules.mistakes = dict(
        sorted(rules.mistakes.items(), key=lambda each: (parts.index(each[0].part), each[0].row))
    )
    return rules
