"""Random small formulas, each with odds that are worked out here by listing every roll."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import product
from math import ceil, floor, prod

TESTS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
SIGNS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "and": lambda a, b: bool(a and b),
    "or": lambda a, b: bool(a or b),
} | TESTS
FUNCTIONS = {
    "floor": floor,
    "ceil": ceil,
    "round": lambda a: floor(a + Fraction(1, 2)),
    "abs": abs,
    "-": operator.neg,
    "not ": operator.not_,
}


def certain(number):
    return {Fraction(number): Fraction(1)}


def mixed(then, *spreads):
    """`then` gives a spread for each combination of their outcomes."""
    found = Counter()
    for rolls in product(*(spread.items() for spread in spreads)):
        chance = prod(chance for _, chance in rolls)
        for outcome, share in then(*(outcome for outcome, _ in rolls)).items():
            found[outcome] += chance * share
    return found


def applied(function, *spreads):
    return mixed(lambda *outcomes: certain(function(*outcomes)), *spreads)


def evenly(faces):
    return {Fraction(face): Fraction(1, len(faces)) for face in faces}


def _one_die(random, faces):
    """The text of its modifiers, and its spread."""
    text, die, bare = "", evenly(faces), evenly(faces)
    sign, face = random.choice(["=", "<=", ">"]), random.choice(faces[:-1])
    again = [each for each in faces if TESTS[sign](each, face)]
    if (kind := random.choice(["", "", "ro", "rr"])) == "ro":
        die = mixed(lambda first: bare if first in again else certain(first), bare)
    elif kind:
        die = evenly([each for each in faces if each not in again])
    text += kind and f"{kind}{sign}{face}"
    if len(faces) == 2 and random.random() < 0.3:
        more = bare
        for _ in range(19):
            more = mixed(lambda n, more=more: _exploded(n, faces[-1], more), bare)
        text, die = f"{text}!", mixed(lambda n: _exploded(n, faces[-1], more), die)
    if limit := random.choice([None, None, None, "min", "max"]):
        clamp = max if limit == "min" else min
        text, die = f"{text}{limit}{face}", applied(lambda n: clamp(n, face), die)
    return text, die


def _exploded(face, top, more):
    return applied(lambda n: top + n, more) if face == top else certain(face)


def _handful(random, names):
    sides = random.choice([2, 2, 3, 4, "F"])
    faces = [-1, 0, 1] if sides == "F" else list(range(1, sides + 1))
    modifiers, die = _one_die(random, faces)
    most = 2 if "!" in modifiers else 3
    count, counts = str(number := random.randint(1, most)), lambda _: certain(number)
    if random.random() < 0.2:
        count, counts, number = "(1d3-1)", lambda _: evenly([0, 1, 2]), 2
    keep, amount = random.choice(["", "", "kh", "kl", "dh", "dl"]), random.randint(1, number)
    amount -= keep.startswith("d")
    sign, face = random.choice(list(TESTS)), random.choice(faces)
    counted = random.random() < 0.25

    def total(*dice):
        low, high = sorted(dice), sorted(dice, reverse=True)
        kept = {"kh": high[:amount], "kl": low[:amount], "dh": high[amount:], "dl": low[amount:]}
        kept = kept.get(keep, dice)
        return sum(TESTS[sign](each, face) for each in kept) if counted else sum(kept)

    text = f"{count}d{sides}{modifiers}{keep and f'{keep}{amount}'}{f'cs{sign}{face}' * counted}"
    spread = mixed(lambda n: applied(total, *[die] * int(n)), counts(names))
    return text, lambda _: spread


def formula(random, names=(), depth=3):
    """Its text, and a function from the values of the `names` to its spread."""
    kind = random.choice(["dice", "dice", "number", *["name"] * 3 * bool(names)])
    if depth and random.random() < 0.8:
        kind = random.choice(["sign", "sign", "sign", "over", "function", "least", "if", "label"])
    if kind == "dice":
        return _handful(random, names)
    if kind == "number":
        text = random.choice(["0", "1", "2", "3", "1.5", "0.25"])
        return text, lambda _: certain(text)
    if kind == "name":
        name = random.choice(names)
        return name, lambda values: certain(values[name])
    (a, first), (b, second), (c, third) = (formula(random, names, depth - 1) for _ in range(3))
    if kind == "sign":
        sign = random.choice([*"+-*+-*", *SIGNS])
        return f"({a}) {sign} ({b})", lambda v: applied(SIGNS[sign], first(v), second(v))
    if kind == "over":
        over = f"({a}) / (abs({b}) + 1)"
        return over, lambda v: applied(lambda x, y: x / (abs(y) + 1), first(v), second(v))
    if kind == "function":
        name = random.choice(list(FUNCTIONS))
        return f"{name}({a})", lambda v: applied(FUNCTIONS[name], first(v))
    if kind == "least":
        pick = random.choice([min, max])
        return f"{pick.__name__}({a}, {b})", lambda v: applied(pick, first(v), second(v))
    if kind == "if":
        return f"if({a}, {b}, {c})", lambda v: mixed(
            lambda yes: (second if yes else third)(v), applied(bool, first(v))
        )
    return f"({a})[fire]", first


def totals(spread):
    """Rounded down, as a roll is."""
    return {int(total): chance for total, chance in sorted(applied(floor, spread).items())}
