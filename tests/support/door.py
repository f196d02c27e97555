"""Driving the rules as the page does, through any function that takes and gives JSON text."""

import json
from base64 import b64encode
from itertools import count

from rollsheet.door import Door as Rules

_READING = tuple(f'{{"op": "{op}"' for op in ("open", "view", "cards"))


class Refused(Exception):
    def __init__(self, reply):
        super().__init__(reply["refused"])
        self.field, self.dice = reply.get("field"), reply.get("dice")


def cold_for_reading():
    """What is opened is worked out afresh, or a round trip would compare a sheet with itself."""
    warm = Rules()
    return lambda text: (Rules() if text.startswith(_READING) else warm).handle(text)


class Door:
    def __init__(self, handle=None):
        self._handle, self._calls = handle or cold_for_reading(), count()

    def __call__(self, op, **fields):
        request = {"op": op, "entropy": f"test {next(self._calls)}", **fields}
        reply = json.loads(self._handle(json.dumps(request)))
        if "refused" in reply:
            raise Refused(reply)
        return reply["ok"]

    def with_dice(self, op, faces, **fields):
        """Hands over the faces roll by roll, as the rules ask for them."""
        if faces is None:
            return self(op, **fields)
        left, dice = faces.split(), {}
        while True:
            try:
                reply = self(op, dice=dice, **fields)
            except Refused as refusal:
                if not refusal.dice or not left:
                    raise
                roll = next(roll for roll in refusal.dice if not roll["given"])
                wanted = len(roll["sides"])
                dice[roll["key"]], left = " ".join(left[:wanted]), left[wanted:]
            else:
                assert not left, f"unused dice: {left}"
                return reply

    def roll(self, system, settings=None, dice=None, seed="test"):
        view = self("roll", system=system, seed=seed)["view"]
        return self.change(view, settings or {}, dice) if settings or dice else view

    def change(self, view, settings, dice=None):
        return self.with_dice("change", dice, record=view["record"], set=texts(settings))["view"]

    def act(self, view, action, dice=None, **answers):
        fields = {"record": view["record"], "action": action, "set": texts(answers)}
        return self.with_dice("act", dice, **fields)["view"]

    def open(self, link):
        return self("open", link=link)["view"]

    def tap(self, view, id, verb, item, other="", part="set"):
        op = "change" if view["kind"] == "character" else f"change-{view['kind']}"
        move = {"part": part, "id": id, "verb": verb, "item": item, "other": other}
        return self(op, record=view["record"], move=move)["view"]

    def read_file(self, content):
        content = content.encode() if isinstance(content, str) else content
        return self("read-file", base64=b64encode(content).decode())

    def table(self, system, settings=None, seats="", unlocked="", **own):
        record = self("new-table", system=system)["view"]["record"]
        view = self("change-table", record=record, set=texts(settings or {}), own=own)["view"]
        for id, names in (("unlocked", unlocked), ("seats", seats)):
            for name in filter(None, names.split(",")):
                view = self.tap(view, id, "add", name, part="own")
        return view

    def batch(self, system, settings=None, **own):
        record = self("new-batch", system=system, seed="test")["view"]["record"]
        return self("change-batch", record=record, set=texts(settings or {}), own=own)["view"]

    def rows(self, batch):
        return self("rows", record=batch["record"], first=1, last=batch["size"])


def texts(settings):
    return {name: str(value) for name, value in settings.items()}


def stats(view):
    return {stat["id"]: stat for section in view["sections"] for stat in section["stats"]}


def values(view):
    return {id: stat["value"] for id, stat in stats(view).items()}


def question(view, id):
    return next(each for each in view["questions"] if each["id"] == id)


def latest(view):
    return view["play"]["log"][0]


def counters(view):
    return [[each["name"], each["value"]] for each in view["play"]["counters"]]


def lines(view):
    """As the sheet lists them."""
    return [[line["name"], line["text"]] for own in view["play"]["lists"] for line in own["lines"]]


def shared(view, label):
    return next(share["link"] for share in view["shares"] if share["label"] == label)


door = Door()
LEAD, EMPIRE, FUZION = GAMES = ("lead-and-chrome", "world-of-empire", "fuzion")
SIXES = "2 3 " * 8
ELEVENS = "5 6 " * 11 + "7 7  1 2  3 3 4  1 1"
