"""browser/test_shipped_python.py runs the same data in Pyodide."""

import pytest

from support import known
from support.door import door


@pytest.mark.parametrize("case", known.WORKED["character"], ids=lambda case: case["name"])
def test_worked_character(case):
    known.check_character(door, case)


@pytest.mark.parametrize("case", known.WORKED["odds"])
def test_worked_odds(case):
    known.check_odds(door, case)


@pytest.mark.parametrize("pinned", known.PINNED, ids=lambda pinned: pinned["about"])
def test_pinned_link(pinned):
    known.check_pinned(door, pinned)
