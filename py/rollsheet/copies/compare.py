"""How copies relate. The page, a restore, the party and the command line all ask here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from rollsheet.formats.ancestry import choices_of, digest, fingerprint, played_in
from rollsheet.formats.records import Character, Record, family

from .logs import cut_to, same_play

# What the other copy is to the saved one.
Relation = Literal["same", "older", "newer", "different"]
_SUREST_FIRST: tuple[Relation, ...] = ("same", "older", "newer", "different")
Key = tuple[object, ...]
# How many copies with one thing in common are tried. It keeps a restore of thousands in step with
# their number, and the worst that a miss can do is to keep both.
_LOOK_ALIKES = 20


class Copy:
    """A record, with what comparing it needs worked out once."""

    def __init__(self, record: Record, formerly: Iterable[Record] = ()) -> None:
        self.record = record
        self.family = family(record)
        self.choices = choices_of(record)
        self.mark = fingerprint(record)
        self.played = played_in(record)
        self.former_marks = {fingerprint(each) for each in formerly}

    @property
    def untouched(self) -> bool:
        """Anyone with the seed, or in the seat, could have made this very version."""
        return not (self.record.past or self.played or self.record.name)

    @property
    def traits(self) -> list[Key]:
        """What is left to recognise a copy by, when it has no id."""
        marks = (self.mark, *self.record.past)
        return [(*self.family, each) for each in (*marks, ("name", self.record.name))]


def _descends(later: Copy, earlier: Copy) -> bool:
    mine, theirs = earlier.record, later.record
    if earlier.untouched and mine.id and theirs.id and mine.id != theirs.id:
        return False
    return earlier.mark in theirs.past or (
        earlier.played < later.played and _played_on(later, earlier)
    )


def _played_on(later: Copy, earlier: Copy) -> bool:
    """Whether all that was chosen is the same, and the one log starts with the other."""
    mine, theirs, played = earlier.record, later.record, earlier.played
    if earlier.choices != later.choices or digest(mine, played) != digest(theirs, played):
        return False
    if played and isinstance(mine, Character) and isinstance(theirs, Character):
        return same_play(mine, cut_to(theirs, played))
    return True


def _relation(saved: Copy, other: Copy) -> Relation:
    if saved.family != other.family:
        return "different"
    if saved.mark == other.mark:
        return "same" if _played_on(other, saved) else "different"
    if _descends(other, saved):
        return "newer"
    return "older" if _descends(saved, other) or other.mark in saved.former_marks else "different"


def relation(saved: Record, other: Record) -> Relation:
    """Newer needs proof that a copy holds all of the other. Without proof, they are different."""
    return _relation(Copy(saved), Copy(other))


class Match(NamedTuple):
    at: int
    relation: Relation
    distance: tuple[int, ...]  # The least is the likeliest to be the copy that was meant.


def _match(at: int, saved: Copy, other: Copy) -> Match:
    found = _relation(saved, other)
    later, earlier = (other, saved) if found == "newer" else (saved, other)
    past = later.record.past
    steps = len(past) - past.index(earlier.mark) if earlier.mark in past else 0
    gap, another_id = abs(later.played - earlier.played), saved.record.id != other.record.id
    # A twin made by Keep both has an id of its own, and its next version must still find it.
    order = (gap, steps, another_id) if found == "newer" else (another_id, gap, steps)
    return Match(at, found, (_SUREST_FIRST.index(found), *order))


def _id_of(copy: Copy) -> Key:
    return "id", *copy.family, copy.record.id


class Shelf:
    """Saved copies, indexed so that finding the relatives of one more takes no search."""

    def __init__(self, copies: Sequence[Copy]) -> None:
        self.copies = copies
        self._index: dict[Key, list[int]] = defaultdict(list)
        for at, copy in enumerate(copies):
            record = copy.record
            keys: list[Key] = [("is", copy.mark), ("chose", copy.choices)]
            keys += [("was", mark) for mark in (*record.past, *copy.former_marks)]
            keys += [_id_of(copy)] if record.id else []
            keys += [("like", bool(record.id), *trait) for trait in copy.traits]
            for key in keys:
                self._index[key].append(at)

    def _find(self, keys: Iterable[Key]) -> Iterable[int]:
        return (at for key in keys for at in self._index.get(key, [])[:_LOOK_ALIKES])

    def proven(self, other: Copy) -> list[Match]:
        """Those that it is the same as, or older or newer than, the closest first."""
        keys: list[Key] = [("is", mark) for mark in (other.mark, *other.record.past)]
        keys += [("was", other.mark), ("chose", other.choices), _id_of(other)]
        places = set(self._find(keys))
        matches = (_match(at, self.copies[at], other) for at in sorted(places))
        proven = (match for match in matches if match.relation != "different")
        return sorted(proven, key=lambda match: match.distance)

    def kin(self, other: Copy) -> Iterable[int]:
        """Those that claim to be the same thing: by id or, where one has none, by its traits."""
        with_id = (False,) if other.record.id else (True, False)
        keys = [("like", has, *trait) for has in with_id for trait in other.traits]
        return self._find([_id_of(other), *keys])

    def closest(self, other: Copy) -> Match | None:
        kin = (Match(at, "different", ()) for at in self.kin(other))
        return next(iter(self.proven(other) or kin), None)
