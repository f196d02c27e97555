"""The stretches of a log that copies hold, and joining them up."""

import zlib
from collections.abc import Iterable
from itertools import accumulate, repeat

from rollsheet import limits
from rollsheet.character.sheet import replay
from rollsheet.errors import Refusal
from rollsheet.formats.ancestry import checksum
from rollsheet.formats.records import Character, Logged, Party, Record, Summary, family


def running(record: Logged) -> list[int]:
    """The checksum of all play before each row of the log, and after the last."""
    start = checksum(record, record.summed)
    return list(
        accumulate(record.log, lambda sum, row: zlib.crc32(f"{row}\n".encode(), sum), initial=start)
    )


def rows_held(*records: Record) -> set[tuple[object, int]]:
    """Something for each row of a log, which two records share only if both hold that row."""
    logs = (
        each
        for record in records
        for each in (record.members if isinstance(record, Party) else [record])
        if isinstance(each, Logged)
    )
    return {row for each in logs for row in zip(repeat(family(each)), running(each)[1:])}


def cut_to(record: Character, played: int) -> Character:
    return record._replace(log=record.log[: played - record.summed])


def _outcome(record: Character) -> Summary | None:
    """Without what format 1 summaries lack, although their logs lead to it."""
    if not (summary := replay(record).summed_up().summary):
        return None
    counters = tuple((name, value) for name, value, *_ in summary.counters)
    return summary._replace(memo={}, evening=None, writing=False, counters=counters)


def same_play(one: Character, other: Character) -> bool:
    """A summary's checksum names a log, but does not vouch for what the summary says it led to."""
    if one.summary == other.summary:
        return one.log == other.log
    try:
        return _outcome(one) == _outcome(other)
    except Refusal:
        return False


def joined(record: Character, others: Iterable[Record]) -> Character:
    """The same version, with as much of its summary turned back into log as the others hold."""
    characters = (other for other in others if isinstance(other, Character))
    for other in sorted(characters, key=lambda other: -other.summed):
        reaches = other.summed < record.summed <= other.played
        if reaches and record.played - other.summed < limits.LOG:
            start = record._replace(summary=other.summary, log=cut_to(other, record.summed).log)
            if same_play(start, record._replace(log=())):
                record = start._replace(log=start.log + record.log)
    return record
