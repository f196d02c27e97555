"""One action in the log, kept as a short row such as "check|stat=nerve|modifier=2|7"."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from .fields import damaged

# One character a face keeps a long log's link short. Others, such as 36 or -1, go in brackets.
_FACES = "0123456789abcdefghijklmnopqrstuvwxyz"
_ENTERED = "!"


class Row(NamedTuple):
    action: str
    answers: Mapping[str, str] = {}
    faces: tuple[int, ...] = ()
    entered: bool = False


def write(row: Row) -> str:
    fields = [row.action]
    for name, answer in row.answers.items():
        fields.append(f"{name}={answer.replace('%', '%25').replace('|', '%7c')}")
    if row.faces:
        faces = "".join(_FACES[n] if 0 <= n < len(_FACES) else f"({n})" for n in row.faces)
        fields.append(_ENTERED * row.entered + faces)
    return "|".join(fields)


def read(text: str) -> Row:
    action, *fields = text.split("|")
    dice = fields.pop() if fields and "=" not in fields[-1] else ""
    if not re.fullmatch(r"!?(?:[0-9a-z]|\(-?[0-9]{1,4}\))*+", dice):
        raise damaged("log")
    pairs = (field.partition("=") for field in fields)
    answers = {name: raw.replace("%7c", "|").replace("%25", "%") for name, _, raw in pairs}
    faces = re.findall(r"\((-?[0-9]+)\)|([0-9a-z])", dice)
    numbers = tuple(int(large) if large else _FACES.index(small) for large, small in faces)
    return Row(action, answers, numbers, dice.startswith(_ENTERED))
