"""What becomes of lines, counters and the log when a character's creation changes."""

from rollsheet.errors import Refusal

from .sheet import Sheet
from .summaries import carried, rewritten, summary_of


def restarted(before: Sheet, made: Sheet) -> Sheet:
    """With an empty log, and all that was written."""
    summary = carried(before.state, before.book, made.book)
    return Sheet(made.record._replace(summary=summary, log=()))


def with_writing(before: Sheet, made: Sheet) -> tuple[Sheet, bool]:
    """`made`, with what was written on `before`, and whether it has to be a copy."""
    if not before.record.played:
        return made, False
    if before.in_play:
        return restarted(before, made), True
    if summary := before.record.summary:
        state = rewritten(before.history.start, before.book, made.book)
        summary = summary_of(state, made.book, summary.entries, summary.digest, writing=True)
    sheet = Sheet(made.record._replace(summary=summary))
    try:
        _ = sheet.history
    except Refusal:  # A row names a stat that is gone.
        return restarted(before, made), True
    return sheet, False
