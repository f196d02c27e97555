"""A request's fields, each checked against the type that its operation declares for it."""

from binascii import a2b_base64
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Never

from rollsheet.api.occasions import Occasion
from rollsheet.character.moves import Move
from rollsheet.errors import Refusal
from rollsheet.formats.backups import Saved, read_marks, read_saved
from rollsheet.formats.fields import Json, Reader, bounded, damaged, parse_json, typed
from rollsheet.formats.records import Batch, Character, Fight, Party, R, Table, expect, from_json

Operation = Callable[..., object]
Answers = Mapping[str, str]
Library = Mapping[str, Saved]  # By key.
EMPTY: Mapping[str, Never] = MappingProxyType({})


def parse(request: str) -> Json:
    try:
        return typed(parse_json(request), dict, "request")
    except ValueError:
        raise damaged("request") from None


def arguments(operation: Operation, request: Json) -> Json:
    """A field that is null or missing takes its default. One that is not asked for is ignored."""
    found: Json = {}
    defaults = operation.__kwdefaults__ or {}
    for name, kind in operation.__annotations__.items():
        if kind == "Occasion":
            found[name] = _occasion(request)
        elif name != "return" and (request.get(name) is not None or name not in defaults):
            found[name] = READERS[kind.removesuffix(" | None")](request.get(name), name)
    return found


def _occasion(request: Json) -> Occasion:
    entropy = text(request.get("entropy"), "request")
    if not entropy or not entropy.isascii():
        raise damaged("request")
    return Occasion(entropy, text(request.get("draft") or "", "draft"), by_taps=True)


def text(value: object, name: str) -> str:
    return typed(value, str, name)


def file_in(base64: str) -> bytes:
    try:
        return a2b_base64(base64)
    except ValueError:
        raise damaged("request") from None


def _flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise damaged(name)
    return value


def _answers(value: object, name: str) -> Answers:
    return {id: text(answer, name) for id, answer in typed(value, dict, name).items()}


def _move(value: object, name: str) -> Move:
    tap = _answers(value, name)
    return Move(*(tap.get(field, "") for field in Move._fields))


def _record(kind: type[R], value: object, _: str) -> R:
    return expect(from_json(value), kind)


def _array(value: object, name: str) -> Sequence[object]:
    return typed(value, list, name)


def _library(value: object, name: str) -> Library:
    """An entry that cannot be read is left alone."""
    found = {}
    for data in _array(value, name):
        try:
            found[Reader(data, "library").text("key")] = read_saved(data)
        except Refusal:
            continue
    return found


# By the type as it is written, since the page's Python has annotations only as text.
READERS: dict[str, Callable[[object, str], object]] = {
    "str": text,
    "bool": _flag,
    "int": lambda value, name: bounded(value, name, 0, 2**52),
    "Answers": _answers,
    "Move": _move,
    "Marks": lambda value, _: read_marks(value),
    "Record": lambda value, _: from_json(value),
    "Character": partial(_record, Character),
    "Table": partial(_record, Table),
    "Batch": partial(_record, Batch),
    "Party": partial(_record, Party),
    "Fight": partial(_record, Fight),
    "Saved": lambda value, _: read_saved(value),
    "Library": _library,
    "Sequence[Saved]": lambda value, name: [read_saved(each) for each in _array(value, name)],
    "Sequence[str]": lambda value, name: [text(each, name) for each in _array(value, name)],
    "Sequence[object]": _array,
}
