"""Making a character: what is asked and rolled, in the book's order."""

from collections.abc import Iterator
from typing import NamedTuple

from rollsheet.rules import (
    Blank,
    Budget,
    Maker,
    Pool,
    Refusal,
    Rolled,
    derive,
    derived_odds,
    name_id,
    number,
    parse,
    quoted,
    short_text,
    squashed,
)

from . import book
from .book import ADULT, DERIVATIVES, HIGHEST, METHODS, OLDEST, PRIMARIES, Method, Stats, Who

MOST_PRIMARIES = 20
RESERVED = ("", "age", "dwarfism", "none", "total")


class Hero(NamedTuple):
    labels: dict[str, str]
    method: Method
    rolled: Stats  # The primaries as they fell, or as they were bought.
    stats: Stats
    copied: bool
    who: Who
    unmodified: Stats  # Before age and dwarfism.


def create(make: Maker) -> Hero:
    options = {id: method.label for id, method in METHODS.items()}
    chosen = make.table.pick_or_dice("method", "Method", options, "2d4+1", compare=True)
    method = METHODS.get(chosen) or Method(chosen, parse(chosen), own=True)
    removed = make.table.several("remove", "Leave out", PRIMARIES, most=len(PRIMARIES) - 1)
    more = make.table_at_any_time.entries(
        "add", "Add", checked_additions, parts=("Primary stat",), group="More primaries"
    )
    labels = make.labels(PRIMARIES | {name_id(name): name for name in more}, removed)
    points = ask_budget(make, len(labels), method)
    who = ask_who(make, method)
    ask_settings_for_play(make)
    copied = make.copied(
        {id: Blank(label, min(1, who.reach[0]), who.reach[-1]) for id, label in labels.items()}
    )

    names = labels
    if copied:
        changes = {id: book.by_age(id, who) + book.by_dwarfism(id, who) for id in labels}
        rolled = primaries = {id: copied[id] - changes[id] for id in labels}
        names = {id: f"Unmodified {name}" if changes[id] else name for id, name in labels.items()}
    elif method.dice:
        rolled = {id: make.roll(id, label, method.dice) for id, label in labels.items()}
        primaries = with_bonus(make, labels, make.placed(labels, list(rolled.values())), method)
    else:
        rolled = bought(make, labels, points)
        primaries = with_bonus(make, labels, rolled, method)

    unmodified = primaries | derive(book.FORMULAS, primaries, names | DERIVATIVES)
    labels |= make.labels(DERIVATIVES, [id for id in DERIVATIVES if id not in unmodified])
    stats = {id: book.modified(id, value, who) for id, value in unmodified.items()}
    stats |= {id: value.ruled("A copied sheet") for id, value in copied.items()}
    return Hero(labels, method, rolled, stats, bool(copied), who, unmodified)


def checked_additions(names: list[str]) -> list[str]:
    if len(PRIMARIES) + len(names) > MOST_PRIMARIES:
        raise Refusal(f"There can be at most {MOST_PRIMARIES} primary stats.")
    ledger = (f"{id}-{row}" for id in book.MIND for row in ("lost", "restored", "target", "months"))
    taken = {squashed(id) for id in (*PRIMARIES, *DERIVATIVES, *ledger, *RESERVED)}
    for name in names:
        if (key := squashed(name_id(short_text(name, "A name")))) in taken:
            raise Refusal(f"The name {quoted(name)} is taken. Choose another.")
        taken.add(key)
    return names


def ask_budget(make: Maker, count: int, method: Method) -> int:
    usual, low, high = book.budgets(count), 2 * count, 9 * count + 1
    return make.table.amount(
        "points", "Budget", usual, low, high, "average", hidden=bool(method.dice)
    )


def ask_who(make: Maker, method: Method) -> Who:
    elderly_after = make.table.number("elderly-after", "Elderly after age", ADULT, OLDEST, 65)
    age = make.player.number("age", "Age", 0, OLDEST, 30, npc_range=(18, 60))
    return Who(age, elderly_after, make.player.yes("dwarfism", "Dwarfism"), method.reach)


def ask_settings_for_play(make: Maker) -> None:
    losses = {"1": "One point", "2": "Two points"}
    ladders = {"separate": "One for each stat", "shared": "One for both"}
    make.table_for_play.pick("sanity-loss", "Sanity lost to a trauma", losses, "1")
    make.table_for_play.pick("therapy-ladder", "Therapy ladder", ladders, "separate")


def bought(make: Maker, labels: dict[str, str], points: int) -> Stats:
    budget = Budget(
        (Pool("The budget", points, tuple(labels)),), low=book.LOWEST, cap=HIGHEST, one_at_cap=True
    )
    levels = make.player.spend(dict(labels), budget, make.seed)
    return {id: number(level, "bought").ruled("Point-buy") for id, level in levels.items()}


def with_bonus(make: Maker, labels: dict[str, str], stats: Stats, method: Method) -> Stats:
    if not method.has_bonus:
        make.player.pick("bonus", "With this method, the +1", {"none": "None"}, "none", hidden=True)
        return stats
    default = make.varied("bonus", list(labels), with_real_dice="none")
    chosen = make.player.pick("bonus", "The +1", labels | {"none": "None"}, default, badge="+1")
    return {id: value.plus(1, "bonus") if id == chosen else value for id, value in stats.items()}


def odds(hero: Hero) -> Iterator[Rolled]:
    dice, count = hero.method.dice, len(hero.rolled)
    total = sum(int(value) for value in hero.rolled.values())
    if not dice:
        yield Rolled("total", "Total", parse(str(total)), total)
        return
    rolled = [Rolled(id, hero.labels[id], dice, int(value)) for id, value in hero.rolled.items()]
    yield from rolled
    yield Rolled("total", "Total", dice, total, rolls=count, kept=count)
    yield from derived_odds(book.FORMULAS, rolled, hero.labels)
