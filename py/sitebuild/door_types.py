"""The page's types for the door, as TypeScript, written from the door's Python types."""

import json
from collections.abc import Mapping, Sequence
from types import NoneType, UnionType
from typing import (
    Annotated,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from rollsheet.api.occasions import Occasion
from rollsheet.door import operations, shapes
from rollsheet.door.requests import Operation

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}
_ALIASES = {name: getattr(shapes, name) for name in ("View", "Choice", "Source", "Reply", "Asking")}


class Writer:
    """Each TypedDict that it meets becomes an interface of the same name."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def write(self, kind: object) -> str:
        kind = shapes.SENT_AS.get(kind, kind)
        origin, arguments = get_origin(kind), get_args(kind)
        if isinstance(kind, type) and is_typeddict(kind):
            return self._interface(kind)
        if origin is Annotated:
            return self.write(arguments[1])
        if origin is NotRequired:
            return self.write(arguments[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        parts = [self.write(argument) for argument in arguments]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(parts))
        if origin in (list, Sequence):
            return f"Array<{parts[0]}>"
        if origin in (dict, Mapping):
            return f"Record<{', '.join(parts)}>"
        return f"[{', '.join(parts)}]" if origin is tuple else _PLAIN[kind]

    def _interface(self, kind: type[object]) -> str:
        name, optional = kind.__name__, vars(kind)["__optional_keys__"]
        if name not in self.interfaces:
            self.interfaces[name] = ""  # In case it holds itself.
            fields = get_type_hints(kind, include_extras=True).items()
            lines = (
                f"  {key}{'?' * (key in optional)}: {self.write(each)};\n" for key, each in fields
            )
            about = f"/** {kind.__doc__} */\n" if kind.__doc__ else ""
            self.interfaces[name] = f"{about}interface {name} {{\n{''.join(lines)}}}\n"
        return name

    def operation(self, function: Operation) -> str:
        """The page adds the occasion to every request by itself."""
        hints = get_type_hints(function, localns={"shapes": shapes}, include_extras=True)
        answer, optional = self.write(hints.pop("return")), function.__kwdefaults__ or {}
        fields = (
            f"{name}{'?' * (name in optional)}: {self.write(kind)}"
            for name, kind in hints.items()
            if kind is not Occasion
        )
        return f"{{ request: {{ {'; '.join(fields)} }}; answer: {answer} }}"


def views() -> str:
    """The shapes that the page stores."""
    (writer := Writer()).write(shapes.View)
    return "".join(writer.interfaces.values())


def declarations() -> str:
    writer = Writer()
    writer.write(shapes.Game)
    aliases = [f"type {name} = {writer.write(kind)};\n" for name, kind in _ALIASES.items()]
    lines = (f'  "{op}": {writer.operation(each)};\n' for op, each in operations())
    table = f"interface Operations {{\n{''.join(lines)}}}\n"
    note = "// Written by the build, from py/rollsheet/door.\n"
    return "\n".join([note, table, *aliases, *writer.interfaces.values()])
