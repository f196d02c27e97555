"""A record beside its saved copy, and an entry's earlier versions."""

from collections.abc import Sequence

from ..backups import Cause, Saved, Version
from ..compare import Relation
from ..differences import differences
from ..errors import Refusal
from ..fields import Json
from ..merging import adds_log
from ..records import Record
from ..versions import holding_log

_IS = {
    "same": "the same as",
    "older": "an older copy of",
    "newer": "a newer copy of",
    "different": "a different version of",
}
_CHOICES = {
    "same": {"open": "Open my copy"},
    "newer": {"update": "Update my copy", "both": "Keep both", "open": "Open my copy"},
    "older": {"open": "Open my copy", "both": "Keep both"},
    "different": {"both": "Keep both", "open": "Open my copy", "replace": "Replace my copy"},
}
_CAUSES: dict[Cause, str] = {
    "update": "Before an update",
    "restore": "Before a restore",
    "table": "Before the table's revision",
    "dice": "Before other dice",
    "summary": "Before the summary",
    "back": "Before going back",
    "party": "Before a change to the party",
    "other": "From another copy",
}


def differences_view(saved: Record, other: Record) -> list[str]:
    """A saved copy that cannot be worked out must not stop the other from being shown."""
    try:
        return differences(saved, other)
    except Refusal as refusal:
        return [str(refusal)]


def copy_view(saved: Saved, other: Record, relation: Relation) -> Json:
    """`updates` says that the saved copy can take all of this and lose nothing."""
    more_log = relation in ("same", "older") and adds_log(saved, Saved(other))
    choices = _CHOICES[relation] | ({"update": "Add its log to my copy"} if more_log else {})
    return {
        "opens": relation == "same",
        "updates": relation == "newer" or (relation == "same" and more_log),
        "is": _IS[relation],
        "choices": list(choices.items()),
        "differences": [] if relation == "same" else differences_view(saved.record, other),
    }


def versions_view(current: Record, earlier: Sequence[Version]) -> list[Json]:
    return [
        {
            "cause": _CAUSES[version.cause],
            "holdsLog": holds,
            "differences": differences_view(current, version.record),
        }
        for version, holds in zip(earlier, holding_log(current, earlier), strict=True)
    ]
