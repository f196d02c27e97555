import doctest
import re
import shlex
from pathlib import Path

import pytest

from rollsheet import systems
from rollsheet.rules.rulings import rules_page
from sitebuild.paths import ROOT
from support.door import GAMES, door

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_every_example_command_runs(rollsheet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "".join(page.read_text("utf-8") for page in PAGES)
    examples = re.findall(r"^rollsheet (.*?)(?: > (\S+))?$", text, re.MULTILINE)
    assert len(examples) >= 10
    for arguments, file in examples:
        ran = rollsheet(*shlex.split(arguments))
        assert (ran.status, ran.err) == (0, ""), arguments
        Path(file or "out").write_text(ran.out, "utf-8")


def test_every_python_example_gives_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/python.md").read_text("utf-8").replace("\n```\n", "\n\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried) == (0, text.count("\n>>> "))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r'(?:\]\(|src=")([^)"#:]+)[)"#]', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_rules_page_names_every_setting_and_action(game):
    view, page = door.roll(game), rules_page(systems.load(game).package)
    names = {question["id"].partition(".")[0] for question in view["questions"]}
    names |= {action["id"] for action in view["play"]["actions"] + view["play"]["rare"]}
    names -= {"roll", "new-session"}
    assert [name for name in names if f"`{name}" not in page] == []
