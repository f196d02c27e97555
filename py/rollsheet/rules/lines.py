"""The actions that write a player's own lines: one at a time, or many from pasted text."""

import json
from collections.abc import Mapping

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.formats.fields import damaged, parse_json, typed
from rollsheet.formats.writing import Line, lines_to_json, read_line
from rollsheet.text import counted, quoted

from . import purchases
from .free_rolls import ask_formula, rollable
from .line_kinds import LISTS, known_list, list_of
from .own_names import ask_existing, ask_name, check_room, rename_line, without
from .rulebook import Rulebook
from .state import State
from .system import Action
from .turn import Outcome, Turn

_NO_STAT = "none"
_PLACES = {"up": "Up", "down": "Down", "top": "To the top", "bottom": "To the bottom"}
_NAMED_IN_LOG = 12


def described(line: Line, book: Rulebook, state: State) -> str:
    """All but its name, its list and its price, as it could be typed."""
    stat = book.stats(state).get(line.stat) if line.stat else None
    dice = book.spelled(line.roll, state)
    parts = line.text, f"({stat.label})" if stat else "", "" if dice in line.text.split() else dice
    return " ".join(filter(None, parts))


def in_full(line: Line, book: Rulebook, state: State) -> str:
    parts = described(line, book, state), purchases.price(line)
    return ", for ".join(filter(None, parts))


def _write(turn: Turn, written: Mapping[str, Line]) -> None:
    lines = {**turn.state.lines, **written}
    check_room(len(lines), limits.LINES, "lines")
    if not turn.stored:
        texts = (f"{name}{line.text}{line.roll}{line.list}" for name, line in lines.items())
        if len("".join(texts).encode()) > limits.LINES_BYTES:
            most = f"{limits.LINES_BYTES:,} bytes"
            raise Refusal(f"A character's lines can hold {most} in all. Shorten some first.")
    turn.state = turn.state._replace(lines=lines)


def _ask_stat(turn: Turn, blank: str) -> str:
    if turn.stored:  # A change of creation may have removed it.
        return turn.ask.text("stat", "Based on", most=1_000)
    stat = turn.ask.pick(
        "stat", "Based on", {_NO_STAT: blank} | turn.book.checkable(turn.state), _NO_STAT
    )
    return "" if stat == _NO_STAT else stat


def _ask_list(turn: Turn, hint: str = "") -> str:
    def tidy(name: str) -> str:
        return name if turn.stored else known_list(name, turn.state.lines) or name

    own = dict.fromkeys(line.list for line in turn.state.lines.values() if line.list)
    return turn.ask.text(
        "list", "List", tidy=tidy, hint=hint, usual=tuple(dict.fromkeys((*LISTS, *own)))
    )


def _as_answers(turn: Turn, old: Line) -> dict[str, str]:
    """A name alone clears the text, and anything more leaves what it does not mention."""
    answers = {"list": old.list, "cost": str(old.cost or "")}
    if old.stat in turn.book.checkable(turn.state):
        answers["stat"] = old.stat
    if old.payer in turn.state.counters:
        answers["from"] = old.payer
    return answers | ({"text": old.text} if len(turn.form.given) > 1 else {})


def _ask_price(turn: Turn, line: Line, old: Line) -> Line:
    hidden = not (purchases.has_budget(turn.state) or old.cost)
    cost = turn.ask.optional_number("cost", "Cost", 0, limits.NUMBER, hidden=hidden) or 0
    if cost and cost != old.cost:
        turn.start_from({"from": purchases.usual_payer(turn, line)})
    payer = purchases.ask_payer(turn, "Nothing", line._replace(cost=cost))
    if cost and not payer:
        payer = old.payer if cost == old.cost else purchases.usual_payer(turn, line)
    return line._replace(cost=cost, payer=payer if cost else "")


def _line(turn: Turn) -> Outcome:
    lines = turn.state.lines
    name = ask_name(turn, lines, "A skill, an attribute or a piece of gear")
    old = lines.get(name, Line())
    if name in lines and not turn.stored:
        turn.start_from(_as_answers(turn, old))
    text, stat = turn.ask.text("text", "Level or note"), _ask_stat(turn, "No stat")
    roll = ask_formula(turn, "roll", "Its own dice", rollable, "", old.roll)
    new = Line(text, stat, str(roll or ""))
    own_list = _ask_list(turn, f"Blank puts it in {list_of(new)}")
    new = _ask_price(turn, new._replace(list=own_list), old)
    purchases.require_payer(name, new)
    same = (new.cost, new.payer) == (old.cost, old.payer)
    refund = purchases.ask_refund(turn, old, hidden=same)
    paid = ""
    if not same or (old.cost and old.payer in turn.state.counters and not refund):
        paid = purchases.settle(turn, [new], [old] if refund else [], "cost")
        if not refund and new.payer == old.payer:
            new = new._replace(cost=min(limits.NUMBER, old.cost + new.cost))
    _write(turn, {name: new})
    replaces = f"This replaces {quoted(old.text)}." if old.text not in ("", text) else ""
    turn.expect(f"{replaces} {paid}".strip())
    detail = ". ".join(filter(None, (described(new, turn.book, turn.state), paid)))
    return Outcome(f"{'Changed' if name in lines else 'Added'} {name}", detail)


def _stored_lines(text: str, book: Rulebook) -> dict[str, Line]:
    try:
        lines = dict(map(read_line, typed(parse_json(text), list, "lines")))
    except ValueError:
        raise damaged("lines") from None
    for line in lines.values():
        _ = line.roll and book.formula(line.roll)
    return lines


def _ask_lines(turn: Turn) -> dict[str, Line]:
    """The row holds the lines as they were read, so that reading can improve."""
    usual = Line(stat=_ask_stat(turn, "Ask when rolled"), list=_ask_list(turn))
    blank = "As usual" if turn.book.payers else "Nothing"
    usual = usual._replace(payer=purchases.ask_payer(turn, blank, usual))
    found: dict[str, Line] = {}

    def read(text: str) -> str:
        if turn.stored:
            found.update(_stored_lines(text, turn.book))
            return text
        from .pasting import read_paste  # noqa: PLC0415 (a first sheet does not wait for it)

        lines, turn.listing = read_paste(text, usual, turn)
        found.update(lines)
        return json.dumps(lines_to_json(lines), ensure_ascii=False, separators=(",", ":"))

    turn.ask.passage("text", "One to a line", read)
    return found


def _lines(turn: Turn) -> Outcome:
    written, old = _ask_lines(turn), turn.state.lines
    if not turn.stored:
        turn.listing = [
            *turn.listing,
            *((name, _reading(turn, line, old.get(name))) for name, line in written.items()),
        ]
    bought = {
        name: line
        for name, line in written.items()
        if name not in old or (line.cost, line.payer) != (old[name].cost, old[name].payer)
    }
    for name, line in bought.items():
        purchases.require_payer(name, line)
    returned = [old[name] for name in bought if name in old]
    paid = purchases.settle(turn, bought.values(), returned, "text")
    _write(turn, written)
    turn.expect(paid)
    names, more = list(written)[:_NAMED_IN_LOG], len(written) - _NAMED_IN_LOG
    listed = ", ".join(names) + (f" and {more} more" if more > 0 else "")
    return Outcome(f"Wrote {counted(len(written), 'line')}", f"{listed}. {paid}".strip())


def _reading(turn: Turn, line: Line, old: Line | None) -> str:
    stat = turn.book.stats(turn.state).get(line.stat)
    parts = (
        line.text,
        f"on {stat.label}" if stat else "",
        f"rolls {turn.book.spelled(line.roll, turn.state)}" if line.roll else "",
        f"costs {purchases.price(line) if line.payer else line.cost}" if line.cost else "",
        f"in {list_of(line)}",
        f"in place of {described(old, turn.book, turn.state) or 'the old one'}" if old else "",
    )
    return " · ".join(filter(None, parts))


def _move(turn: Turn) -> Outcome:
    """Among the lines of its own list."""
    lines = turn.state.lines
    name = ask_existing(turn, lines, "Line")
    to, own = turn.ask.pick("to", "Where", _PLACES, None), list_of(lines[name])
    order = [each for each, line in lines.items() if list_of(line) == own]
    mates, at = set(order), order.index(name)
    place = {"up": max(0, at - 1), "down": at + 1, "top": 0, "bottom": len(order)}[to]
    order.insert(place, order.pop(at))
    moved = iter(order)
    names = [next(moved) if each in mates else each for each in lines]
    turn.state = turn.state._replace(lines={each: lines[each] for each in names})
    return Outcome(f"Moved {name}", f"It is number {order.index(name) + 1} in {own}.")


def _remove(turn: Turn) -> Outcome:
    lines = turn.state.lines
    name = ask_existing(turn, lines, "Line")
    returned = [lines[name]] if purchases.ask_refund(turn, lines[name]) else []
    paid = purchases.settle(turn, [], returned, "refund")
    turn.expect(paid)
    turn.state = turn.state._replace(lines=without(lines, name))
    detail = ". ".join(filter(None, (described(lines[name], turn.book, turn.state), paid)))
    return Outcome(f"Removed {name}", detail)


ACTIONS = tuple(
    Action(id, label, run, writing=True)
    for id, label, run in (
        ("line", "Write a line", _line),
        ("lines", "Write several lines", _lines),
        ("move-line", "Move a line", _move),
        ("rename-line", "Rename a line", rename_line),
        ("remove-line", "Remove a line", _remove),
    )
)
