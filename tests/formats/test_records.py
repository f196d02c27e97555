"""Every field of every record is read back, up to its limit in docs/formats.md and no further."""

import json
import tracemalloc
import zlib
from hashlib import sha256

import pytest

from rollsheet.errors import Refusal
from rollsheet.formats import files, link, log_rows, records
from rollsheet.formats.ancestry import descended, digest, fingerprint, first_rolled
from rollsheet.formats.backups import read_saved, saved_json
from rollsheet.formats.records import from_json, in_place_of, to_json

COMMON = {"format": 2, "id": "ab", "branch": "cd", "past": ["0123abcd"]}
GAME = COMMON | {"system": "fuzion", "revision": 1, "seed": "s", "choices": {"cap": "8"}}
MEMBERSHIP = {"id": "ef", "name": "Friday", "unlocked": ["label"], "seat": "Ann"}
SUMMARY = {
    "entries": 1,
    "digest": 0,
    "tally": {"adjusted.body": -1},
    "settings": {"a": "b"},
    "lines": [["Rope", "50 ft"]],
    "counters": [["Hits", -3]],
    "memo": {"c": "d"},
}
CHARACTER = GAME | {
    "kind": "character",
    "dice": {"body:1d6": "3"},
    "table": MEMBERSHIP,
    "summary": SUMMARY,
    "log": ["undo"],
}
TABLE = GAME | {
    "kind": "table",
    "name": "T",
    "unlocked": ["label"],
    "seats": ["Anne"],
    "seat_keys": {"Anne": "Ann"},
}
BATCH = GAME | {
    "kind": "batch",
    "name": "B",
    "size": 1,
    "table": MEMBERSHIP,
    "rerolls": {"1": 1},
    "held": {"1": {"seed": "t", "choices": {"name": "Bo"}}},
    "names": {"1": "Boss"},
    "hurt": {"1": {"lost": {"Hits": 3}, "down": True}},
    "kit": {"lines": [["Handgun", "", "reflexes", "1d4+2", "Skills"]], "counters": [["Ammo", "9"]]},
}
FIGHT = COMMON | {"kind": "fight", "name": "F", "table": "ab", "log": ["next"]}
PARTY = COMMON | {
    "kind": "party",
    "name": "P",
    "members": [CHARACTER],
    "table": TABLE | {"received": True},
}
MARKS = {"1": {"pinned": True}}
VERSION = {"record": BATCH, "marks": MARKS, "cause": "update", "until": 1_780_000_000_000}
ENTRY = {"record": BATCH, "notes": "n" * 20_000, "marks": MARKS, "updated": 1, "earlier": [VERSION]}


@pytest.mark.parametrize(
    "data", [CHARACTER, TABLE, BATCH, PARTY, FIGHT], ids=lambda data: data["kind"]
)
def test_every_field_comes_back_from_json_and_from_a_link(data):
    record = from_json(data)
    assert set(record._fields) - {"received"} <= set(data)
    assert to_json(record) == data
    assert data in (PARTY, FIGHT) or link.read(link.write(record)) == record


def test_every_field_of_a_backups_entry_comes_back():
    assert saved_json(read_saved(ENTRY)) == ENTRY


def test_what_is_strange_beside_a_record_takes_its_default():
    strange = {"marks": {"x": MARKS["1"], "2": 1}, "until": -1, "cause": "later"}
    saved = read_saved(ENTRY | {"updated": "now", "earlier": [VERSION | strange]})
    assert (saved.updated, *saved.earlier[0][1:]) == (0, {}, "other", 0)


def test_a_version_takes_the_saved_copys_identity():
    saved, other = from_json(TABLE | {"id": "11", "received": True}), from_json(TABLE)
    assert in_place_of(saved, other) == saved


def pairs(count, value):
    return [[f"n{n}", value] for n in range(count)]


@pytest.mark.parametrize(
    ("most", "sized"),
    [
        (100, lambda n: TABLE | {"name": "n" * n}),
        (20, lambda n: TABLE | {"seats": ["s"] * n}),
        (20, lambda n: PARTY | {"members": [CHARACTER] * n}),
        (100_000, lambda n: BATCH | {"size": n}),
        (5_000, lambda n: CHARACTER | {"log": ["undo"] * n}),
        (200, lambda n: CHARACTER | {"summary": SUMMARY | {"lines": pairs(n, "")}}),
        (24, lambda n: CHARACTER | {"summary": SUMMARY | {"counters": pairs(n, 0)}}),
    ],
)
def test_a_limit_is_reached_and_not_passed(most, sized):
    assert isinstance(from_json(sized(most)), records.Record)
    with pytest.raises(Refusal, match=r"at most|cannot be read"):
        from_json(sized(most + 1))


@pytest.mark.parametrize(
    ("data", "part"),
    [
        (CHARACTER | {"id": "xyz"}, "identity"),
        (CHARACTER | {"revision": 0}, "revision"),
        (CHARACTER | {"past": ["0123"]}, "ancestry"),
        (CHARACTER | {"log": ["a\nb"]}, "log"),
        (CHARACTER | {"log": [1]}, "log"),
        (CHARACTER | {"choices": {"cap": 8}}, "choices"),
        (CHARACTER | {"table": []}, "table"),
        (CHARACTER | {"summary": []}, "summary"),
        (CHARACTER | {"summary": SUMMARY | {"entries": 0}}, "entries"),
        (CHARACTER | {"summary": SUMMARY | {"lines": [["", "x"]]}}, "lines"),
        (CHARACTER | {"summary": SUMMARY | {"counters": [["Hits"]]}}, "counters"),
        (CHARACTER | {"summary": SUMMARY | {"counters": [["Hits", True]]}}, "counters"),
        (CHARACTER | {"kind": ""}, "kind"),
        (CHARACTER | {"format": 0}, "format"),
        (BATCH | {"size": 0}, "size"),
        (BATCH | {"rerolls": {"1": 0}}, "rerolls"),
        (BATCH | {"held": {"0": {}}}, "held"),
        (PARTY | {"members": [1]}, "party"),
    ],
)
def test_a_damaged_record_is_refused_by_its_part(data, part):
    with pytest.raises(Refusal, match=f"its {part} cannot be read"):
        from_json(data)


def test_which_files_are_ours_and_which_are_lists():
    one, two = (link.write(from_json(data)) for data in (TABLE, BATCH))
    assert files.read(json.dumps({"link": one}).encode()).found[0].record == from_json(TABLE)
    assert [files.read(text.encode()).many for text in (one, f"{one} {two}")] == [False, True]
    for data in ({"name": "Vex"}, [1], {"rollsheet": "backup"}):
        with pytest.raises(Refusal, match="not a Rollsheet export"):
            files.read(json.dumps(data).encode())


def test_fifty_links_can_be_pasted_and_so_can_a_file_with_its_byte_order_mark():
    links = [link.write(from_json(TABLE | {"name": str(n)})) for n in range(50)]
    assert len(files.read_pasted(" ".join(links)).found) == 50
    assert files.read_pasted("\ufeff" + json.dumps(ENTRY)).found == [read_saved(ENTRY)]
    with pytest.raises(Refusal, match="cut short"):
        files.read_pasted("Here: #r2")


def test_a_fingerprint_is_as_the_format_says():
    """Worked out here from docs/formats.md, for a log that goes on from a summary."""
    log, past = ["undo", "redo"], ["00000002", "00000005"]
    data = {"kind": "character", "system": "fuzion", "revision": 1, "seed": "s", "branch": "b"}
    summary = {"entries": 3, "digest": 7}
    record = from_json(
        data | {"format": 2, "id": "1", "past": past, "summary": summary, "log": log}
    )
    running = zlib.crc32(b"undo\nredo\n", 7)
    text = f"{json.dumps(data, sort_keys=True)}\n5\n{running}\n00000005"
    assert fingerprint(record) == f"{int(sha256(text.encode()).hexdigest()[:8], 16) | 1:08x}"
    assert [digest(record, n) for n in (2, 3, 4, 6)] == [None, 7, zlib.crc32(b"undo\n", 7), None]
    assert first_rolled(record) == from_json(data | {"format": 2, "id": "1", "past": past[:1]})


def test_a_partys_fingerprint_follows_all_that_it_holds():
    changes = [
        {},
        {"name": "Q"},
        {"branch": "e"},
        {"members": []},
        {"table": TABLE | {"name": "U"}},
    ]
    assert len({fingerprint(from_json(PARTY | change)) for change in changes}) == len(changes)


def test_as_first_rolled_is_the_version_that_play_began_from():
    rolled = from_json(GAME | {"kind": "character", "past": ["00000002", "00000004"]})
    assert first_rolled(descended(rolled, rolled._replace(log=("undo",)))) == rolled


def test_a_face_takes_one_digit_up_to_35():
    row = log_rows.Row("roll", {"name": "a|%7c"}, (35, 36, 1000), entered=True)
    assert log_rows.write(row) == "roll|name=a%7c%257c|!z(36)(1000)"
    assert log_rows.read(log_rows.write(row)) == row


@pytest.mark.parametrize(
    ("path", "payload"), [("fuzion/s", PARTY), ("fuzion/s/t", TABLE), ("fuzion/s", [TABLE])]
)
def test_no_link_holds_a_party_a_second_seed_or_a_list(path, payload):
    with pytest.raises(Refusal, match="its content cannot be read"):
        link.read(link.seal(f"{path}/{link.pack(json.dumps(payload).encode())}"))


def test_a_link_is_never_unpacked_far_past_its_limit():
    bomb = link.seal(f"fuzion/s/{link.pack(bytes(40_000_000))}")
    tracemalloc.start()
    try:
        with pytest.raises(link.TooLong):
            link.read(bomb)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_two_links_are_one_too_many():
    with pytest.raises(Refusal, match="holds 2 links"):
        link.read(" ".join(link.write(from_json(data)) for data in (TABLE, BATCH)))


def test_strange_entries_hide_no_others_and_marks_alone_make_a_backup():
    entries = [1, {"record": BATCH, "marks": MARKS}, {"record": TABLE, "earlier": 5}]
    contents = files.read(json.dumps(entries).encode())
    assert [isinstance(each, Refusal) for each in contents.found] == [True, False, True, False]
    assert contents.backup
