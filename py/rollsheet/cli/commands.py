"""What each command does. Randomness and files enter here, and nowhere in the rules."""

import os
import secrets
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from rollsheet import limits, systems
from rollsheet.character import editing, playing
from rollsheet.character.exports import Many, export
from rollsheet.character.sharing import shared_record
from rollsheet.character.sheet import Sheet, replay
from rollsheet.copies.compare import relation
from rollsheet.dice.draws import new_id
from rollsheet.dice.rolls import Entered, Listed, Source, seeded
from rollsheet.errors import Refusal
from rollsheet.formats import files, link
from rollsheet.formats.ancestry import descended, fingerprint, new_branch, set_apart
from rollsheet.formats.backups import Saved
from rollsheet.formats.records import Batch, Character, Party, Table, expect, kind_of
from rollsheet.formats.words import readable_seed
from rollsheet.gm import batches, seats, tables
from rollsheet.gm.differences import differences, in_notes
from rollsheet.rules.questions import COPIED
from rollsheet.text import items, quoted, typed_seed, words

from . import reports


def _entropy() -> str:
    return secrets.token_hex(16)


def _warn(*messages: str) -> None:
    for message in filter(None, messages):
        print(f"rollsheet: {message}", file=sys.stderr)


def _table(args: Namespace) -> Table | None:
    if args.table is None:
        return None
    table = expect(_only(_read(args.table).found).record, Table)
    if table.system != systems.named(args.system).id:
        raise Refusal(f"That table plays {table.system}, not {quoted(args.system)}.")
    return table


def _blank_table(args: Namespace) -> Table:
    system = systems.named(args.system)
    return _table(args) or Table(system.id, system.revision)


def _finished(sheet: Sheet) -> Sheet:
    if sheet.unfinished:
        raise Refusal(f"Spend must use every point: {sheet.unfinished}")
    return sheet


def roll(args: Namespace) -> Iterable[str]:
    table, seed = _table(args), typed_seed(args.seed)
    if table and table.seats and not args.count and (seed or not args.seat):
        names = "; ".join(table.seats)
        raise Refusal(f"Each seat has its own dice, so give no --seed, and a --seat from: {names}.")
    if args.seat and (not table or args.count):
        raise Refusal("--seat goes with --table, for one character.")
    seed = seed or readable_seed(_entropy())
    if table:
        sheet = tables.join(table._replace(seats=()) if args.count else table, seed, args.seat)
    else:
        sheet = editing.blank(systems.named(args.system), seed)
    if args.count:
        if args.dice is not None:
            raise Refusal("--dice makes one character, so it cannot go with --count.")
        return _npcs(batches.like(sheet, args.count), args)
    typed = editing.gathered(sheet, args.set)
    dice = None if args.dice is None else Listed(words(args.dice))
    return export(
        _finished(editing.change(sheet, typed, dice).sheet), args.format, brief=args.brief
    )


def _npcs(batch: Batch, args: Namespace) -> Iterable[str]:
    typed = editing.gathered(batches.Roster(batch).sample, args.set, batches.FAVOUR)
    changed, notices = batches.change(batch, typed)
    _warn(*notices)
    roster = batches.Roster(batches.holding(batch, changed, map(int, batch.held)))
    sheets = Many(_with_progress(roster.npcs(), batch.size), roster.kinds)
    return export(sheets, args.format, brief=args.brief)


def _revised(table: Table, args: Namespace) -> Table:
    table, notices = tables.change(table, editing.gathered(tables.sample(table), args.set))
    _warn(*notices)
    return table


def _with_progress(sheets: Iterator[Sheet], size: int) -> Iterator[Sheet]:
    """When the rows go to the terminal, they are their own progress."""
    watched = sys.stderr.isatty() and not sys.stdout.isatty()
    for done, sheet in enumerate(sheets, 1):
        if watched and (done % 200 == 0 or done == size):
            print(f"\r{done:,} of {size:,} NPCs", end="\n" * (done == size), file=sys.stderr)
        yield sheet


def _read(source: str) -> files.Contents:
    if source != "-" and not os.path.exists(source):  # noqa: PTH110 (Path raises on a long link)
        if source.strip().lower().endswith((".json", ".txt")):
            raise Refusal(f"There is no file called {quoted(source)}.")
        return files.Contents([Saved(link.read(source))], many=False)
    try:
        with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{quoted(source)} cannot be read: {error.strerror}.") from None
    if len(content) > limits.FILE_BYTES:
        raise Refusal(f"A file can be at most {limits.FILE_BYTES // 1_000_000} MB.")
    return files.read(content)


def _only(found: list[files.Found]) -> Saved:
    if len(found) != 1:
        raise Refusal(f"That holds {len(found):,} entries, and one is needed here.")
    if isinstance(found[0], Refusal):
        raise found[0]
    return found[0]


def show(args: Namespace) -> Iterable[str]:
    found, many, *_ = _read(args.source)
    if many:
        return export(_characters(found, args), args.format, brief=args.brief)
    record = _only(found).record
    if isinstance(record, Table):
        return reports.table(descended(record, _revised(record, args)), args.format)
    if isinstance(record, Batch):
        return _npcs(record, args)
    return export(_shown(expect(record, Character), args), args.format, brief=args.brief)


def _shown(record: Character, args: Namespace) -> Sheet:
    sheet = replay(record)
    if args.set:
        typed = editing.gathered(sheet, args.set)
        sheet, notices, copied = editing.change(sheet, typed, seen=True)
        _warn(*notices, "Play had begun, so this is a copy with an empty log." * copied)
        changed = (_finished(sheet) if "spend" in typed else sheet).record
        sheet = Sheet(
            set_apart(changed, fingerprint(record)) if copied else descended(record, changed)
        )
    return Sheet(shared_record(sheet, args.share))


def _characters(found: list[files.Found], args: Namespace) -> list[Sheet]:
    """Anything else is named on standard error, with its link if it has one."""
    sheets, left_out = [], {}
    for number, each in enumerate(found, 1):
        record = each.record if isinstance(each, Saved) else each
        try:
            if isinstance(record, Character):
                sheets.append(_shown(record, args))
            else:
                left_out[number] = _why_left_out(record)
        except Refusal as refusal:
            left_out[number] = str(refusal)
    if found and not sheets:
        raise Refusal(f"That holds no character to show. Entry 1: {left_out[1]}")
    for number, why in left_out.items():
        _warn(f"Entry {number} is left out. {why}")
    return sheets


def _why_left_out(record: Table | Batch | Party | Refusal) -> str:
    if isinstance(record, Table | Batch):
        return f"It is a {kind_of(record)}: {link.write(record)}"
    return "It is a party." if isinstance(record, Party) else str(record)


def _dice_for_play(args: Namespace) -> Source:
    return seeded(_entropy()) if args.dice is None else Listed(words(args.dice))


def play(args: Namespace) -> Iterable[str]:
    """Beside the action's own answers, --set takes what may change in play: names and settings."""
    record = expect(_only(_read(args.source).found).record, Character)
    sheet = replay(record)
    answers, action = editing.gathered(sheet, args.set), playing.action_id(sheet, args.action)
    own = playing.asked_by(sheet, action, answers)
    questions = sheet.form.questions
    changes = {id: answers.pop(id) for id in list(answers) if id in questions and id not in own}
    for id in changes:
        if questions[id].timing == "creation":
            raise Refusal(
                f"{questions[id].label} cannot change in play. Use show --set for a copy."
            )
    sheet = playing.act(editing.change(sheet, changes).sheet, action, answers, _dice_for_play(args))
    sheet = Sheet(descended(record, sheet.record))
    shared = Sheet(shared_record(sheet, args.share))
    return export(shared, args.format, brief=args.brief, just_now=sheet.latest)


def compare(args: Namespace) -> Iterable[str]:
    files_read = _read(args.saved), _read(args.other)
    saved, other = (_only(contents.found) for contents in files_read)
    found = differences(saved.record, other.record)
    if all(contents.backup for contents in files_read):
        found += in_notes(saved.notes, other.notes)
    return reports.comparison(relation(saved.record, other.record), found, args.format)


def odds(args: Namespace) -> Iterable[str]:
    sample = tables.sample(_blank_table(args))
    record = editing.change(sample, editing.gathered(sample, args.set)).sheet.record
    # As with real dice, no default is drawn from a seed.
    return reports.odds(Sheet(Sheet(record).answering(COPIED, "").record, Entered({})), args.format)


def table(args: Namespace) -> Iterable[str]:
    before = _blank_table(args)
    own = {name: text for name, text in (("name", args.name), ("seed", args.seed)) if text}
    made = tables.described(_revised(before, args), own)
    for old, new in args.rename_seat:
        made = seats.renamed(made, seats.named(made, old), new)
    if args.seat:
        made = seats.only(made, args.seat)
    if args.unlock:
        made = tables.unlocking(made, items(",".join(args.unlock)))
    _warn(tables.overruled(made := tables.ready(made, _entropy())))
    made = descended(before, made) if args.table else made._replace(branch=new_branch(_entropy()))
    return reports.table(made._replace(id=made.id or new_id(_entropy())), args.format)


def gm(args: Namespace) -> Iterable[str]:
    tool = playing.find_tool(systems.named(args.system), args.action)
    return reports.event(playing.use_tool(tool, dict(args.set), _dice_for_play(args)), args.format)
