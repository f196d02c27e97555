"""A game that the page and the command line have never heard of runs through both, unchanged."""

import json
import os
import subprocess
import sys

import pytest

from rollsheet.formats import link
from rollsheet.formats.records import Character


@pytest.fixture
def goats(with_made_up_game):
    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(with_made_up_game / "py")}
        command = [sys.executable, "-m", "rollsheet", *arguments, "--format", "json"]
        return json.loads(subprocess.check_output(command, env=environment))

    return run


def test_the_command_line(goats):
    sheet = goats("roll", "moon-goats", "--dice", "3 4", "--set", "boots=1")
    assert sheet["values"]["bounce"]["value"] == 4
    played = goats("play", sheet["link"], "climb", "--set", "stat=horns", "--dice", "12")
    assert (played["verdict"], played["values"]["bounce"]["value"]) == ("Tumble", 3)
    assert goats("odds", "moon-goats", "--set", "herd=fed")["values"]["total"]["mean"] == "14"


def test_a_character_from_before_a_correction_says_what_changed(goats):
    old = Character("moon-goats", 1, "x", dice={"horns:1d8": "3", "hooves:1d8": "4"})
    (notice,) = goats("show", link.write(old))["notices"]
    assert "corrected" in notice
    assert "Bounce: 2 → 3" in notice


def test_the_page(phone, server, next_release, goats):
    server.root = next_release
    phone.visit().tap("Roll Moon Goats")
    phone.tap("Use my own dice")
    phone.press_dice("3 4")
    phone.tap("Raise Moon boots")
    phone.shows(horns=3, hooves=4, bounce=4)
    phone.unfold("Rules")
    phone.sees("mean 4.5")
    phone.tap("Play")
    phone.field("Roll my own dice").check()
    phone.tap("Roll Horns, 25%")
    phone.press_dice("12")
    phone.sees("Tumble")
    assert goats("show", phone.page.url)["values"]["bounce"]["value"] == 3
