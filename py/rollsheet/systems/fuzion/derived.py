"""The derived values: what each needs, and its formula."""

from collections.abc import Callable, Mapping

from rollsheet.rules import Value

Formulas = Mapping[str, tuple[tuple[str, ...], Callable[..., Value]]]

STANDARD: Formulas = {
    "stun": (("body",), lambda body: body * 5),
    "hits": (("body",), lambda body: body * 5),
    "stun-defense": (("constitution",), lambda con: con * 2),
    "recovery": (("strength", "constitution"), lambda strength, con: strength + con),
    "resistance": (("willpower",), lambda will: will * 3),
    "run": (("movement",), lambda move: move * 2),
    "sprint": (("movement",), lambda move: move * 3),
    "swim": (("movement",), lambda move: move * 1),
    "leap": (("movement",), lambda move: move * 1),
}
OPTIONAL: Formulas = {
    "luck": (("intelligence", "reflexes"), lambda intelligence, ref: intelligence + ref),
    "endurance": (("constitution",), lambda con: con * 10),
    "energy-defense": (("constitution",), lambda con: con * 2),
    "speed": (("reflexes",), lambda ref: (ref / 2).rounded_up().ruled("Speed rounds up")),
    "humanity": (("presence",), lambda presence: presence * 10),
}
SETS: dict[str, Formulas] = {"standard": STANDARD, "all": {**STANDARD, **OPTIONAL}, "none": {}}


def derive(formulas: Formulas, of: Mapping[str, Value]) -> dict[str, Value]:
    """A value is left out if it needs a removed characteristic, or one of the GM's has its name."""
    return {
        id: formula(*(of[need] for need in needs))
        for id, (needs, formula) in formulas.items()
        if id not in of and all(need in of for need in needs)
    }
