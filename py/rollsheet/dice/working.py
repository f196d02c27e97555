"""A value's working in words, read from the same tree that gave the number."""

from .rolls import Roll
from .values import Exact, Value

_SUM, _PRODUCT, _ATOM = range(3)
_SIGNS = {"+": ("+", _SUM), "-": ("−", _SUM), "*": ("×", _PRODUCT), "/": ("/", _PRODUCT)}


def shown(exact: Exact) -> str:
    return str(exact).replace("-", "−")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def steps(value: Value) -> list[str]:
    """One line for each sum, and one for each rounding or limit between them."""
    lines: list[str] = []
    _finish(value, lines)
    return lines


def working(value: Value) -> str:
    return "; ".join(steps(value))


def _finish(value: Value, lines: list[str]) -> None:
    while value.op == "ruling":
        value = value.parts[0]
    text, _ = _formula(value, lines)
    if value.op in ("number", "name"):
        lines.append(text)
    elif value.op != "step":
        lines.append(f"{text} = {shown(value.exact)}")


def _formula(value: Value, lines: list[str]) -> tuple[str, int]:
    """The text of a formula and how tightly it binds. Finished steps go to `lines`."""
    result, detail = shown(value.exact), value.detail
    if isinstance(detail, Roll):
        return _roll(detail)
    if value.op == "ruling":
        return _formula(value.parts[0], lines)
    if value.op == "step":
        _finish(value.parts[0], lines)
        lines.append(f"{detail}: {result}")
        return result, _ATOM
    if value.op == "name":
        return f"{detail} {result}", _ATOM
    if value.op == "number":
        return f"{result} ({detail})" if detail else result, _ATOM
    sign, binding = _SIGNS[value.op]
    left = _operand(value.parts[0], binding, lines)
    right = _operand(value.parts[1], binding + (value.op in "-/"), lines)
    return f"{left} {sign} {right}", binding


def _operand(value: Value, needs: int, lines: list[str]) -> str:
    text, binding = _formula(value, lines)
    return text if binding >= needs else f"({text})"


def _roll(roll: Roll) -> tuple[str, int]:
    dice = roll.wanted.dice
    if not roll.faces:
        return f"{dice} [entered as {shown(roll.total)}]", _SUM
    terms = []
    for hand, faces in dice.split(roll.faces):
        dropped = hand.dropped(faces)
        texts = [f"{face} dropped" if i in dropped else str(face) for i, face in enumerate(faces)]
        terms.append(f"{'+' if hand.sign > 0 else '−'} {hand} [{', '.join(texts)}]")
    if dice.constant:
        terms.append(f"{'+' if dice.constant > 0 else '−'} {abs(dice.constant)}")
    return " ".join(terms).removeprefix("+ "), _SUM if len(terms) > 1 else _ATOM
