"""A door's cache saves work, and changes no answer."""

import json
from random import Random

import pytest

from rollsheet.character import history, sheet
from rollsheet.door import Door as Rules
from support.door import GAMES, LEAD, Door, Refused, door
from support.strategies import any_action, played


@pytest.fixture
def steps(monkeypatch):
    """Grows by one for each creation that is run, and each row of a log that is replayed."""
    done = []
    for owner, name in ((sheet, "make"), (history.log_rows, "read")):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, real=real: done.append(1) or real(*a))
    return done


def test_one_more_action_replays_one_row_and_opening_a_link_replays_them_all(steps):
    view = played(Random(1), door.roll(LEAD), 30)
    steps.clear()
    view = door.act(view, "check", stat="nerve")
    assert len(steps) == 1
    door.open(view["link"])
    assert len(steps) == 1 + 1 + 31


@pytest.mark.parametrize("game", GAMES)
def test_a_warm_door_answers_as_a_cold_one(game):
    warm, random = Rules(), Random(game)

    def both(text):
        answer = warm.handle(text)
        assert json.loads(answer) == json.loads(Rules().handle(text))
        return answer

    ask = Door(both)
    views = [ask.roll(game, seed=seed) for seed in ("one", "another")]
    for _ in range(120):
        view = random.choice(views[-4:])  # So that logs fork, and characters take turns.
        action, answers = any_action(random, view)
        try:
            views.append(ask.act(view, action, **answers))
        except Refused:
            views.append(ask("summarise", record=view["record"])["view"])
    assert max(view["play"]["played"] for view in views) > 20
