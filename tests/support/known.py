"""The worked answers and the pinned links, and the one runner that every Python is held to."""

import json
import tomllib
from pathlib import Path

import pytest

from .door import Refused, counters, door, latest, lines, stats, texts, values

DATA = Path(__file__).parents[1] / "data"
WORKED = tomllib.loads((DATA / "worked-answers.toml").read_text(encoding="utf-8"))
PINNED = [json.loads(line) for line in (DATA / "links.jsonl").read_text("utf-8").splitlines()]
FORMAT_1 = DATA / "format-1"
FORMAT_1_SHEETS = list(map(json.loads, (FORMAT_1 / "sheets.jsonl").read_text("utf-8").splitlines()))


def check_sheet(view, expected):
    found = stats(view)
    for key, field in (("values", "value"), ("exact", "exact"), ("asides", "aside")):
        assert {id: found[id][field] for id in expected.get(key, {})} == expected.get(key, {})
    for id, faces in expected.get("dropped", {}).items():
        assert [die["face"] for die in found[id]["dice"] if die["dropped"]] == faces


def check_character(door, case):
    view = door.roll(case["system"], case.get("set"), case.get("dice"))
    check_sheet(view, case)
    for step in case.get("then", []):
        action, answers = step["action"], step.get("set", {})
        if "chance" in step:
            preview = door("preview", record=view["record"], action=action, set=texts(answers))
            assert preview["chance"] == step["chance"]
        if "refused" in step:
            with pytest.raises(Refused, match=step["refused"]):
                door.act(view, action, step.get("dice"), **answers)
            continue
        view = door.act(view, action, step.get("dice"), **answers)
        check_sheet(view, step)
        assert latest(view)["verdict"] == step.get("verdict", latest(view)["verdict"])
    assert values(door.open(view["link"])) == values(view)


def check_odds(door, case):
    methods = door("odds", record=door.roll(case["system"], case.get("set"))["record"])
    (spreads,) = (method["spreads"] for method in methods if method["current"])
    (spread,) = (each for each in spreads if each["label"] == case["of"])
    assert [spread["low"], spread["high"]] == case["range"]
    assert float(spread["mean"]) == pytest.approx(case["mean"], abs=0.0051)


def sheet_of(door, link):
    """All of what a link shows that must never change."""
    view = door.open(link)
    if view["kind"] == "batch":
        rows = range(1, view["size"] + 1)
        npcs = [door("npc", record=view["record"], row=row)["view"] for row in rows]
        described = [[npc["card"]["name"], npc["particulars"], values(npc)] for npc in npcs]
        return {"name": view["card"]["name"], "npcs": described}
    if view["kind"] == "table":
        seats = [door("roll", table=view["record"], seat=seat)["view"] for seat in view["seats"]]
        return {"name": view["card"]["name"], "seats": [values(seat) for seat in seats]}
    own = {"counters": counters(view), "lines": lines(view), "entries": view["play"]["played"]}
    return {"name": view["card"]["name"], "seed": view["seed"], "values": values(view)} | own


def check_pinned(door, pinned):
    assert sheet_of(door, pinned["link"]) == pinned["sheet"]


def check_format_1(entries):
    """That these are the entries of format 1's backup, each showing what it showed then."""

    def shown(record):
        view = door("view", record={k: v for k, v in record.items() if k != "hurt"})["view"]
        if view["kind"] != "party":
            return sheet_of(door, view["link"])
        members, table = [each["name"] for each in view["members"]], view["table"]["name"]
        for row in view["rows"]:  # Such as "11 of 12".
            row["values"] = [value and int(str(value).split()[0]) for value in row["values"]]
        return {
            "name": view["card"]["name"],
            "members": members,
            "rows": view["rows"],
            "table": table,
        }

    def whole(entry, sheet):
        record, marks = entry["record"], entry["marks"].items()
        wounds = {row: mark["wounds"] for row, mark in marks if "wounds" in mark}
        wounds |= {row: hurt["lost"]["Wounds"] for row, hurt in record.get("hurt", {}).items()}
        return json.dumps([record["id"], record.get("log"), entry["notes"], wounds, sheet])

    backed_up = json.loads((FORMAT_1 / "backup.json").read_bytes())["entries"][:-1]
    pairs = zip(backed_up, FORMAT_1_SHEETS, strict=True)
    expected = sorted(whole(entry, pinned["sheet"]) for entry, pinned in pairs)
    assert sorted(whole(entry, shown(entry["record"])) for entry in entries) == expected
