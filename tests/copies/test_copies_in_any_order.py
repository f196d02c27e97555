"""Three devices and a GM's party pass one character around, beside a model of what each one did."""

from collections import defaultdict
from copy import deepcopy
from itertools import count
from typing import NamedTuple

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rollsheet.copies import compare
from support.device import LINKS, Device, lines, outcomes
from support.door import LEAD, door

START = door.roll(LEAD, {"name": "Start"})
PARTY = 3
devices, picks, kinds = st.integers(0, 2), st.integers(0, 11), st.sampled_from(list(LINKS))
changes = st.sampled_from(["line", "line", "name", "undo"])
evenings = st.lists(changes, min_size=1, max_size=3)


class Change(NamedTuple):
    number: int
    kind: str  # "name", "line" or "undo"
    text: str = ""


def play_in(history):
    return [(change.kind, change.text) for change in history if change.kind != "name"]


def names_in(history):
    return [change.text for change in history if change.kind == "name"]


def holds(history, other):
    same_start = play_in(history)[: len(play_in(other))] == play_in(other)
    return same_start and set(names_in(other)) <= set(names_in(history))


def check_sheet(view, history):
    written = []
    for kind, text in play_in(history):
        written = [*written, text] if kind == "line" else written[:-1]
    assert (view["card"]["name"], lines(view)) == (["Start", *names_in(history)][-1], written)
    assert view["play"]["played"] == len(play_in(history))


def log_rows(entry):
    """By their place in the log, from the entry and its earlier versions."""
    records = [entry["record"], *(version["record"] for version in entry["earlier"])]
    characters = [each for record in records for each in record.get("members", [record])]
    return {
        row
        for each in characters
        for row in enumerate(each.get("log", []), each.get("summary", {}).get("entries", 0))
    }


class Group(RuleBasedStateMachine):
    """`histories` is the truth about each saved row, and `had` all that a device has ever held."""

    def __init__(self):
        super().__init__()
        self.devices = [Device(START), Device(), Device(), Device(door("new-party")["view"])]
        self.histories = {self.devices[0].key: ()}
        self.members = []
        self.had, self.rows, self.notes = defaultdict(set), defaultdict(set), defaultdict(set)
        self.links, self.backups, self.numbers = [], [], count()
        self.known = {}

    def row(self, device, pick):
        keys = list(self.devices[device].entries)
        return keys[pick % len(keys)] if keys else None

    def changeable(self, device, pick):
        """The device and the row that a change is made to."""
        return device, self.row(device, pick)

    def took(self, device, key, history):
        """A row holds what came in, or else still what it held. Its sheet says which."""
        self.had[device].add(history)
        if key not in self.histories or not holds(self.histories[key], history):
            self.histories[key] = history

    @initialize(others=st.sets(st.integers(1, PARTY)))
    def hand_it_out(self, others):
        for to in sorted(others):
            self.send(0, 0, "now", to)

    @rule(device=devices, pick=picks, changes=evenings, kind=kinds, to=st.integers(0, PARTY))
    def play_an_evening(self, device, pick, changes, kind, to):
        for each in changes:
            device = self.change(device, pick, each)
        self.nothing_is_lost()
        self.send(device, pick, kind, to)

    @rule(device=devices, pick=picks, kind=changes)
    def change_one_thing(self, device, pick, kind):
        self.change(device, pick, kind)

    def change(self, device, pick, kind):
        device, key = self.changeable(device, pick)
        if not key or (kind == "undo" and not self.devices[device].view(key)["play"]["canUndo"]):
            return device
        number = next(self.numbers)
        text = "" if kind == "undo" else f"{kind} {number}"
        if kind == "name":
            self.devices[device].set(key, name=text)
        else:
            self.devices[device].edit("act", key, action=kind, set={"name": text} if text else {})
        self.histories[key] += (Change(number, kind, text),)
        return device

    @rule(device=devices, pick=picks)
    def note(self, device, pick):
        if key := self.row(device, pick):
            note = f"note-{next(self.numbers)}"
            self.devices[device].entries[key]["notes"] += f" {note}"
            self.notes[device].add(note)

    def shared(self, device, pick, kind):
        if key := self.row(device, pick):
            history = self.histories[key]
            if kind == "first":
                history = tuple(change for change in history if change.kind == "name")
            self.links.append((self.devices[device].share(kind, key), history))
        return key

    @rule(device=devices, pick=picks, kind=kinds, to=st.integers(0, PARTY))
    def send(self, device, pick, kind, to):
        if self.shared(device, pick, kind):
            self.receive(to, *self.links[-1])

    @precondition(lambda self: self.links)
    @rule(to=st.integers(0, PARTY), pick=picks, choice=st.sampled_from(["update", "both"]))
    def open_any_link(self, to, pick, choice):
        self.receive(to, *self.links[pick % len(self.links)], choice)

    def receive(self, device, link, history, choice=None):
        if device != PARTY:
            return self.took(device, self.devices[device].open(link, choice), history)
        gm = self.devices[PARTY]
        before = gm.entries[gm.key]["record"].get("members", [])
        after = gm.edit("change-party", links=link)["view"]["record"]["members"]
        self.had[PARTY].add(history)
        self.members += [history] * (len(after) - len(before))
        for at, (old, new) in enumerate(zip(before, after, strict=False)):
            if old != new and not holds(self.members[at], history):
                self.members[at] = history
        return None

    @rule(device=devices)
    def back_up(self, device):
        own = self.devices[device]
        self.backups.append(
            (own.back_up(), [self.histories[key] for key in own.entries], deepcopy(own.saved()))
        )

    @precondition(lambda self: self.backups)
    @rule(device=devices, pick=picks)
    def restore(self, device, pick):
        text, histories, entries = self.backups[pick % len(self.backups)]
        own = self.devices[device]
        was_empty = not own.entries
        for placed, history, entry in zip(own.restore(text), histories, entries, strict=True):
            self.took(device, placed["key"], history)
            self.rows[device] |= log_rows(entry)
            self.notes[device] |= set(entry["notes"].split()) - {"From", "another", "copy:"}
        if was_empty:
            assert [e | {"key": 0} for e in own.saved()] == [e | {"key": 0} for e in entries]
        assert set(outcomes(own.restore(text))) <= {"unchanged"}

    def check(self, record, history):
        if self.known.get(history) != record:
            check_sheet(door("view", record=record)["view"], history)
            self.known[history] = record

    @invariant()
    def nothing_is_lost(self):
        for device, own in enumerate(self.devices):
            entries = own.entries.values()
            if device == PARTY:
                records, histories = own.entries[own.key]["record"].get("members", []), self.members
            else:
                records = [entry["record"] for entry in entries]
                histories = [self.histories[key] for key in own.entries]
            for record, history in zip(records, histories, strict=True):
                self.check(record, history)
            self.had[device] |= set(histories)
            for had in self.had[device]:
                assert any(holds(history, had) for history in histories)
            rows = {row for entry in entries for row in log_rows(entry)}
            assert self.rows[device] <= rows
            self.rows[device] = rows
            assert self.notes[device] <= {
                word for entry in entries for word in entry["notes"].split()
            }


class GroupWithNoFork(Group):
    """Only the latest version is ever changed, and nobody keeps a second copy by choice."""

    @property
    def latest(self):
        return max(self.histories.values(), key=len)

    def changeable(self, device, pick):
        # Each change may take two of the dozen places in the ancestry.
        if sum(1 + (change.kind == "name") for change in self.latest) > 10:
            return device, None
        for each in (device, 0, 1, 2):
            for key in self.devices[each].entries:
                if self.histories[key] == self.latest:
                    return each, key
        raise AssertionError("The latest version is lost.")

    def shared(self, device, pick, kind):
        """A name given after play began, but without that play, would be a fork of its own."""
        key = self.row(device, pick)
        order = [change.kind == "name" for change in self.histories.get(key, ())]
        return super().shared(device, pick, kind if order == sorted(order, reverse=True) else "now")

    def receive(self, device, link, history, choice=None):
        return super().receive(device, link, history)

    @invariant()
    def there_is_one_row(self):
        assert max(len(own.entries) for own in self.devices) == 1
        assert len(self.members) <= 1


QUICK = settings(stateful_step_count=40)


@pytest.mark.parametrize("group", [Group, GroupWithNoFork])
def test_nothing_is_lost_and_a_history_with_no_fork_is_one_row(group):
    run_state_machine_as_test(group, settings=QUICK)


def longer_log_wins(saved, other):
    """Format 1's rule."""
    shared = min(saved.played, other.played)
    sums = {compare.digest(copy.record, shared) for copy in (saved, other)} - {None}
    if len(sums) > 1:
        return "different"
    if saved.played != other.played:
        return "newer" if other.played > saved.played else "older"
    return "same" if saved.choices == other.choices else "different"


@pytest.mark.parametrize("group", [Group, GroupWithNoFork])
def test_both_properties_fail_if_the_longer_log_counts_as_newer(group, monkeypatch):
    monkeypatch.setattr(compare, "_relation", longer_log_wins)
    until_it_fails = settings(
        QUICK, max_examples=2000, phases=[Phase.generate], report_multiple_bugs=False
    )
    with pytest.raises(AssertionError):
        run_state_machine_as_test(group, settings=until_it_fails)
