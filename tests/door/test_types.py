"""The page's types are the door's. tsc is the judge of both what fits them and what does not."""

import json
import subprocess

import pytest

from rollsheet.door import operations
from rollsheet.door.requests import READERS
from sitebuild import door_types
from sitebuild.paths import node_tool
from support.operations import Recorded, every_operation


@pytest.fixture
def tsc(tmp_path):
    def errors(script):
        (tmp_path / "all.ts").write_text(door_types.declarations() + script, "utf-8")
        command = [node_tool("tsc"), "--noEmit", "--strict", "all.ts"]
        return subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, check=False
        ).stdout

    return errors


def opaque(value):
    """The page sees only a record's kind."""
    return {"kind": value["kind"]} if "format" in value and "kind" in value else value


def test_every_real_answer_has_its_declared_shape(tsc):
    list(every_operation(door := Recorded()))
    lines = (
        f'const answer{n}: Operations["{request["op"]}"]["answer"] = '
        + json.dumps(json.loads(json.dumps(answer), object_hook=opaque))
        for n, (request, answer) in enumerate(door.answered)
    )
    assert {request["op"] for request, _ in door.answered} == set(dict(operations()))
    assert tsc("\n".join(lines)) == ""


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ('const r: Operations["roll"]["request"] = { sistem: "fuzion" }', "'sistem'"),
        (
            'const r: Operations["log"]["request"] = { record: { kind: "" }, last: 1 }',
            "'count' is missing",
        ),
        ('const r: Operations["open"]["request"] = { link: 1 }', "not assignable to type 'string'"),
        ('const f = (a: Operations["act"]["answer"]) => a.view.play', "'play' does not exist"),
        ("const f = (view: CharacterView) => view.play.entries", "'entries' does not exist"),
    ],
)
def test_a_mismatch_fails_the_type_check(tsc, script, error):
    assert error in tsc(script)


def test_every_parameter_has_a_reader_and_every_reader_a_use():
    kinds = {
        kind.removesuffix(" | None")
        for operation in dict(operations()).values()
        for name, kind in operation.__annotations__.items()
        if name != "return"
    }
    assert kinds == {"Occasion", *READERS}
