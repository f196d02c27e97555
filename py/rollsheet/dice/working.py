"""A value's working in words, read from the same tree that gave the number."""

from collections.abc import Callable

from .hands import Thrown
from .operations import ATOM, MINUS, NOT, OVER, SIGN, TEST, Exact, Wording
from .values import Value

Draw = Callable[[Thrown], str]


def shown(exact: Exact | str) -> str:
    if isinstance(exact, Wording | str):
        return exact if isinstance(exact, str) else exact.text
    return str(exact).replace("-", "−")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def verdict(passed: bool | None) -> str:
    return "" if passed is None else "Pass" if passed else "Fail"


def in_words(thrown: Thrown) -> str:
    """As in "4d6ro1!kh3 [1→4, 6!+2, 3 dropped, 5]"."""
    hand, totals, dropped = thrown.hand, thrown.totals, thrown.dropped
    if not (thrown.faces or dropped or hand.counts):
        return f"{thrown.text} {list(totals)}".replace("-", "−")
    dice = list(map(str, totals))
    for at, (replaced, added) in enumerate(thrown.faces):
        if replaced or added != [totals[at]]:
            dice[at] = "→".join([*map(str, replaced), "!+".join(map(str, added))])
            dice[at] += f" as {totals[at]}" if sum(added) != totals[at] else ""
    for at, total in enumerate(totals):
        if at in dropped:
            dice[at] += " dropped"
        elif hand.counts and hand.counts.holds(total):
            dice[at] += "✓"
    return f"{thrown.text} [{', '.join(dice)}]".replace("-", "−")


def steps(value: Value, draw: Draw = in_words) -> list[str]:
    """One line for each sum, and one for each rounding, limit or test between them."""
    lines: list[str] = []
    _finish(value, lines, draw)
    return lines


def working(value: Value) -> str:
    lines: list[str] = []
    _finish(value, lines, in_words)
    return "; ".join(lines)


def _finish(value: Value, lines: list[str], draw: Draw) -> None:
    while value.kind in ("ruling", "roll"):
        value = value.parts[0]
    text, binding = _formula(value, lines, draw)
    if value.kind in ("number", "name") or (text.isdecimal() and binding != _DONE):
        lines.append(text)
    elif binding != _DONE:
        lines.append(f"{text} = {shown(value.exact)}")


# The binding of a result that has just had a line of its own.
_DONE = ATOM + 1


def _formula(value: Value, lines: list[str], draw: Draw) -> tuple[str, int]:
    """The text of a formula and how tightly it binds. Finished steps go to `lines`."""
    kind, parts, detail = value.kind, value.parts, value.detail
    if kind == "text":
        return detail, ATOM
    if kind == "dice":
        for computed in parts:
            _finish(computed, lines, draw)
        return draw(detail), ATOM
    if kind == "chain" and (binding := detail[0].binding) > TEST:
        text = _operand(parts[0], binding, lines, draw)
        for at, op in enumerate(detail, 1):
            part, own = _formula(parts[at], lines, draw)
            bracketed = own < binding or (own == binding and (op is MINUS or op is OVER))
            text = f"{text} {op.shown} ({part})" if bracketed else f"{text} {op.shown} {part}"
        return text, binding
    if kind in ("ruling", "roll"):
        return _formula(parts[0], lines, draw)
    result = shown(value.exact)
    if kind == "number":
        return f"{result} ({detail})" if detail else result, ATOM
    if kind == "name":
        return f"{detail} {result}", ATOM
    if kind == "label":
        text = _operand(parts[0], ATOM, lines, draw)
        return f"{text} ({detail})" if detail else text, ATOM
    if kind == "call" and detail.binding == SIGN:
        return f"−{_operand(parts[0], ATOM, lines, draw)}", SIGN
    if kind == "call" and detail.binding != NOT:
        arguments = ", ".join([_formula(part, lines, draw)[0] for part in parts])
        if not detail.rows:
            return f"{detail.shown}({arguments})", ATOM
        lines.append(f"{detail.shown}({arguments}) = {result}")
        return result, _DONE
    if kind == "if":
        _finish(parts[0], lines, draw)
        text, binding = _formula(parts[1], lines, draw)
        return text, min(binding, ATOM)
    if kind == "step":
        _finish(parts[0], lines, draw)
        lines.append(f"{detail}: {result}")
    else:
        lines.append(f"{_test(value, lines, draw)}: {verdict(bool(value.exact))}")
    return result, _DONE


def _operand(value: Value, needs: int, lines: list[str], draw: Draw) -> str:
    text, binding = _formula(value, lines, draw)
    return text if binding >= needs else f"({text})"


def _test(value: Value, lines: list[str], draw: Draw) -> str:
    """Each side is worked out on a line of its own, so that its total shows."""
    sides, joins_tests = [], value.kind == "call" or value.detail[0].binding < TEST
    for part in value.parts:
        if part.kind in ("number", "name", "text"):
            sides.append(_formula(part, lines, draw)[0])
        else:
            _finish(part, lines, draw)
            sides.append((joins_tests and verdict(part.passed)) or shown(part.exact))
    return f"not {sides[0]}" if value.kind == "call" else f" {value.detail[0].shown} ".join(sides)
