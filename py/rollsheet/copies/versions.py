"""An entry's earlier versions: which are kept, and going back to one."""

from collections.abc import Iterable, Iterator, Sequence

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.formats.ancestry import descended, new_branch, played_in
from rollsheet.formats.backups import Marks, Version
from rollsheet.formats.records import Record, family, in_place_of, replaced

from .logs import rows_held


def holding_log(current: Record, earlier: Sequence[Version]) -> Iterator[bool]:
    """For each, the latest first: whether it has rows of the log that nothing later has."""
    held = rows_held(current)
    for version in earlier:
        rows = rows_held(version.record)
        yield not rows <= held
        held |= rows


def kept(current: Record, marks: Marks, versions: Iterable[Version]) -> tuple[Version, ...]:
    """The latest first, each once. Those that hold log are outside the limit."""
    seen, earlier = [(replaced(current, id=""), marks)], []
    for version in sorted(versions, key=lambda version: -version.until):
        if (content := (replaced(version.record, id=""), version.marks)) not in seen:
            seen.append(content)
            earlier.append(version)
    others = [at for at, holds in enumerate(holding_log(current, earlier)) if not holds]
    return tuple(each for at, each in enumerate(earlier) if at not in others[limits.EARLIER :])


def gone_back(current: Record, to: Record, entropy: str) -> Record:
    """A new change on top, so that no restore and no link quietly undoes it."""
    if family(to) != family(current):
        raise Refusal("That is not a version of this.")
    # On the same branch, the play that is left behind would pass for play that came after.
    shorter = played_in(to) < played_in(current)
    branch = new_branch(entropy) if shorter else current.branch
    return descended(current, replaced(in_place_of(current, to), branch=branch))
