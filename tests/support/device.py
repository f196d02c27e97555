"""A browser's library, as a dict. Like the page, it only carries out what the door says."""

import json
from itertools import count

from .door import door, shared

_clock, _keys = count(1), count(1)
LINKS = {"now": "As they are now", "log": "With the whole log", "first": "As first rolled"}


class Device:
    def __init__(self, *views):
        self.entries, self.drafts = {}, {}
        for view in views:
            self.keep(view["record"])

    @property
    def key(self):
        (key,) = self.entries
        return key

    def saved(self, keys=None):
        return [self.entries[key] | {"key": key} for key in keys or self.entries]

    def view(self, key=None):
        return door("view", record=self.entries[key or self.key]["record"])["view"]

    def names(self):
        return sorted(self.view(key)["card"]["name"] for key in self.entries)

    def keep(self, record, op="keep"):
        record, key = door(op, record=record)["view"]["record"], f"key {next(_keys)}"
        self.entries[key] = {"record": record, "notes": "", "marks": {}, "earlier": []}
        self.entries[key]["updated"] = next(_clock)
        return key

    def edit(self, op, key=None, **fields):
        key = key or self.key
        entry = self.entries[key]
        reply = door(op, record=entry["record"], draft=self.drafts.get(key, ""), **fields)
        before = {"record": entry["record"], "marks": entry["marks"], "until": next(_clock)}
        entry |= {"record": reply["view"]["record"], "updated": next(_clock)}
        if reply["draft"]:
            self.drafts[key] = reply["draft"]
        if reply["cause"]:
            earlier = [before | {"cause": reply["cause"]}, *entry["earlier"]]
            entry["earlier"] = door("keep-earlier", entry=entry | {"earlier": earlier})
        return reply

    def set(self, key=None, **settings):
        return self.edit("change", key, set={id: str(text) for id, text in settings.items()})

    def write(self, name, key=None):
        return self.edit("act", key, action="line", set={"name": name})

    def share(self, kind="now", key=None):
        self.drafts.pop(key or self.key, None)
        view = self.view(key)
        labels = [share["label"] for share in view.get("shares", [])]
        return shared(view, LINKS[kind]) if LINKS[kind] in labels else view["link"]

    def find(self, link):
        return door("find-copy", record=door.open(link)["record"], saved=self.saved())

    def open(self, link, choice=None):
        """Takes the page's first choice, unless told another. Gives the key that it ends on."""
        record, found = door.open(link)["record"], self.find(link)
        if not found:
            return self.keep(record)
        choices = [id for id, _ in found.get("choices", [])]
        if found["opens"]:
            choice = "update" if found["updates"] else "open"
        elif choice not in choices:
            choice = choices[0]
        if choice == "both":
            return self.keep(record, "keep-both")
        if choice != "open":
            replace = choice == "replace" or None
            self._place("update", [{"record": record}], [found["key"]], replace=replace)
        return found["key"]

    def _place(self, op, entries, keys=None, **fields):
        placed = door(op, entries=entries, saved=self.saved(keys), now=next(_clock), **fields)
        for each in placed:
            each["key"] = each["key"] or f"key {next(_keys)}"
            if "entry" in each:
                self.entries[each["key"]] = each["entry"]
        return placed

    def back_up(self):
        self.drafts.clear()
        return backup_of(*self.entries.values())

    def restore(self, text):
        found = door.read_file(text)["found"]
        return self._place("restore", [each for each in found if "record" in each])


def backup_of(*entries, format=2):
    return json.dumps({"rollsheet": "backup", "format": format, "entries": entries})


def outcomes(placed):
    return [each["outcome"] for each in placed]


def lines(view):
    return [line["name"] for own in view["play"]["lists"] for line in own["lines"]]


def as_format_1(view):
    """What the first release stored of it: no ancestry, and no last roll in a summary."""
    record = {k: v for k, v in view["record"].items() if k not in ("past", "branch")}
    if "summary" in record:
        record["summary"] = {k: v for k, v in record["summary"].items() if k != "memo"}
    return door("view", record=record | {"format": 1})["view"]


def summary(view):
    return door.open(shared(view, LINKS["now"]))
