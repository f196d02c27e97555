"""What release 1.0 itself wrote, in data/format-1. browser/test_upgrading.py has its library."""

import json

import pytest

from rollsheet.formats import link
from support import known
from support.device import Device, outcomes
from support.door import door

BACKUP = (known.FORMAT_1 / "backup.json").read_text("utf-8")
ENTRIES = [entry for entry in json.loads(BACKUP)["entries"] if entry["record"] != 5]


@pytest.mark.parametrize("pinned", [each for each in known.FORMAT_1_SHEETS if each["link"]])
def test_its_links_open_whole(pinned):
    known.check_pinned(door, pinned)


def test_its_backup_restores_whole_and_once():
    device = Device()
    assert outcomes(device.restore(BACKUP)) == ["added"] * 8
    assert outcomes(device.restore(BACKUP)) == ["unchanged"] * 8
    known.check_format_1(list(device.entries.values()))


def test_its_download_of_a_row_restores_with_its_notes():
    device = Device()
    device.restore((known.FORMAT_1 / "download.json").read_text("utf-8"))
    assert device.entries[device.key]["notes"] == "Owes Bo 5 gold\nLies about it"


def test_what_is_written_now_keeps_the_header_by_which_it_asks_for_an_update():
    for entry in ENTRIES:
        view = door("view", record=entry["record"])["view"]
        assert view["record"]["format"] == 2
        if text := view["link"]:
            assert text == link.seal(text.partition("/")[2], version=2)
