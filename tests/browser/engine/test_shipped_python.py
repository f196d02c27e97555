"""The exact library that users get, which has only the modules that the build saw in use."""

import json

import pytest

from rollsheet.door import operations
from rollsheet.formats import link
from support import known
from support.door import LEAD, Refused, values
from support.games import game, own_table
from support.operations import Recorded, every_operation


@pytest.fixture
def shipped(phone):
    return phone.visit().door()


def test_the_worked_answers_and_the_pinned_links(shipped):
    for case in known.WORKED["character"]:
        known.check_character(shipped, case)
    for pinned in known.PINNED:
        known.check_pinned(shipped, pinned)
    for case in known.WORKED["odds"]:
        known.check_odds(shipped, case)


def without_links(reply):
    """Deflate's bytes may differ between builds."""
    text = json.dumps(reply)
    for found in link.find_all(text):
        text = text.replace(found, repr(link.read(found)))
    return text


def test_every_operation_answers_as_cpython_does(shipped):
    here = Recorded()
    for theirs, ours in zip(every_operation(shipped), every_operation(here), strict=True):
        assert without_links(theirs) == without_links(ours)
    assert {request["op"] for request, _ in here.answered} == set(dict(operations()))


def test_deep_nesting_is_refused_and_does_not_overflow_the_stack(shipped):
    with pytest.raises(Refused, match="damaged"):
        shipped.open(link.seal(f"{LEAD}/{link.pack(b'[' * 900_000)}"))
    with pytest.raises(Refused, match="not a Rollsheet export"):
        shipped.read_file('{"a":' * 200_000)


def test_the_deepest_and_longest_formulas_fit_a_browsers_stack(shipped):
    deepest = "0or 1and not 0<0+1*-(" * 20 + "1d2" + ")" * 20
    chosen = "if(1d2>1,1," * 19 + "(1d2)d2" + ")" * 19
    for formula in (deepest, chosen, "+".join("1" * 250), "2d450kh1-3d450kl2"):
        assert shipped("throw", formula=formula)
        assert shipped("compare-odds", formulas=[formula])["charts"]["exactly"]


@pytest.mark.parametrize(
    "step",
    ["V{0} + 1", "abs(" * 19 + "V{0} + 1" + ")" * 19, "if(V{0} > 0, V{0} + 1, 0)", "V{0} + 1d1"],
)
def test_the_longest_chain_of_values_fits_a_browsers_stack(shipped, step):
    chain = "\n".join(f"V{n + 1} = '{step.format(n)}'" for n in range(149))
    table = own_table(game(f"[values]\nV0 = '1d2'\n{chain}"), shipped)
    view = shipped("roll", table=table["record"])["view"]
    assert values(view)["v149"] == values(view)["v0"] + 149
    found = shipped("spreads", record=view["record"], stats=list(values(view)))
    assert [each["low"] for each in found] == list(range(1, len(found) + 1)) != [1]
