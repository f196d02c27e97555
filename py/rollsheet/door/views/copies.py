"""A record beside its saved copy, and an entry's earlier versions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet.copies.compare import Relation
from rollsheet.copies.differences import in_marks
from rollsheet.copies.merging import adds_log
from rollsheet.copies.versions import holding_log
from rollsheet.errors import Refusal
from rollsheet.formats.ancestry import played_in
from rollsheet.formats.backups import Cause, Saved
from rollsheet.formats.records import Record
from rollsheet.gm.differences import differences
from rollsheet.text import counted

if TYPE_CHECKING:
    from rollsheet.door import shapes

_IS = {
    "same": "the same as",
    "older": "an older copy of",
    "newer": "a newer copy of",
    "different": "a different version of",
}
_CHOICES: dict[Relation, dict[shapes.Choice, str]] = {
    "same": {"open": "Open my copy"},
    "newer": {"update": "Update my copy", "both": "Keep both", "open": "Open my copy"},
    "older": {"open": "Open my copy", "both": "Keep both", "revert": "Go back to this"},
    "different": {"both": "Keep both", "open": "Open my copy", "replace": "Replace my copy"},
}
_WENT_BACK = {
    "newer": "It has less play, because it was taken back to an earlier version.",
    "older": "It has more play, because your copy was since taken back to an earlier version.",
}
_CAUSES: dict[Cause, str] = {
    "update": "Before an update",
    "restore": "Before a restore",
    "table": "Before the table's revision",
    "dice": "Before other dice",
    "summary": "Before the summary",
    "back": "Before going back",
    "party": "Before a change to the party",
    "fight": "Before a fight's wounds",
    "other": "From another copy",
}


def differences_view(saved: Record, other: Record) -> list[str]:
    """A saved copy that cannot be worked out must not stop the other from being shown."""
    try:
        return differences(saved, other)
    except Refusal as refusal:
        return [str(refusal)]


def copy_view(key: str, saved: Saved, other: Record, relation: Relation) -> shapes.Relative:
    more_log = relation in ("same", "older") and adds_log(saved, Saved(other))
    choices = dict(_CHOICES[relation])
    if more_log:
        choices["update"] = "Add its log to my copy"
    more = played_in(other) - played_in(saved.record)
    went_back = (relation == "newer" and more < 0) or (relation == "older" and more > 0)
    # Under another name it may be a player's own, made from a character that is kept to hand out.
    expected = relation == "newer" and not went_back and saved.record.name in ("", other.name)
    return {
        "key": key,
        "opens": relation == "same",
        "updates": expected or (relation == "same" and more_log),
        "remark": _WENT_BACK[relation] if went_back else "",
        "what": _IS[relation],
        "choices": list(choices.items()),
        "differences": [] if relation == "same" else differences_view(saved.record, other),
    }


def versions_view(entry: Saved) -> list[shapes.VersionView]:
    current, earlier = entry.record, entry.earlier
    return [
        {
            "cause": _CAUSES[old.cause],
            "play": counted(played_in(old.record), "action") if played_in(old.record) else "",
            "holdsLog": holds,
            "differences": differences_view(current, old.record) + in_marks(entry.marks, old.marks),
        }
        for old, holds in zip(earlier, holding_log(current, earlier), strict=True)
    ]
