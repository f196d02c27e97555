import subprocess
import sys

import pytest

from support.door import Refused, door

FIRST_SHEET = """
import json, sys
from rollsheet.door import Door
ask = lambda **fields: json.loads(Door().handle(json.dumps({"entropy": "x", **fields})))["ok"]
ask(op="open", link=ask(op="roll", system="fuzion")["view"]["link"])
print(*sys.modules)
"""


def test_a_first_sheet_imports_only_what_it_needs():
    loaded = set(subprocess.check_output([sys.executable, "-c", FIRST_SHEET], text=True).split())
    unneeded = (
        "copies.merging",
        "gm.parties",
        "door.library",
        "door.shapes",
        "systems.world_of_empire",
    )
    assert "rollsheet.systems.fuzion" in loaded
    assert loaded.isdisjoint(f"rollsheet.{name}" for name in unneeded)


def test_a_request_that_no_module_has_is_refused():
    with pytest.raises(Refused, match='request "fly" is not known'):
        door("fly")
