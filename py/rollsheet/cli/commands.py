"""What each command asks of the library, and what it prints."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator

from rollsheet.api import dice, loading, rolling, sources
from rollsheet.api.characters import Character
from rollsheet.api.fights import Fight
from rollsheet.api.gm import Batch, Table
from rollsheet.api.occasions import fresh
from rollsheet.character import editing, playing
from rollsheet.character.exports import Many, export
from rollsheet.character.odds import odds_of, subject
from rollsheet.character.sheet import Sheet
from rollsheet.dice.real_dice import Entered
from rollsheet.editor import games
from rollsheet.editor.writing_files import as_file
from rollsheet.errors import Refusal
from rollsheet.formats import records
from rollsheet.formats.ancestry import descended, new_branch
from rollsheet.formats.definitions import DEFINITION, OWN
from rollsheet.gm import seats, tables
from rollsheet.rules.questions import COPIED
from rollsheet.text import items, one_line, quoted

from . import dice_reports, reports


def _warn(*messages: str) -> None:
    for message in filter(None, messages):
        print(f"rollsheet: {message}", file=sys.stderr)


def roll(args: Namespace) -> Iterable[str]:
    if args.count:
        if args.seat:
            raise Refusal("--seat goes with --table, for one character.")
        if args.dice is not None:
            raise Refusal("--dice makes one character, so it cannot go with --count.")
        return _npcs(rolling.batch(args.system, args.count, args.seed, args.table, fresh()), args)
    character = rolling.roll(
        args.system,
        seed=args.seed,
        choices=args.set,
        dice=args.dice,
        table=args.table,
        seat=args.seat,
    )
    return export(character.sheet, args.format, brief=args.brief)


def _npcs(batch: Batch, args: Namespace) -> Iterable[str]:
    _warn(*(batch := batch.change(args.set)).notices)
    sheets = Many(_with_progress(batch.roster.npcs(), len(batch)), batch.roster.kinds)
    return export(sheets, args.format, brief=args.brief)


def _with_progress(sheets: Iterator[Sheet], size: int) -> Iterator[Sheet]:
    """When the rows go to the terminal, they are their own progress."""
    watched = sys.stderr.isatty() and not sys.stdout.isatty()
    for done, sheet in enumerate(sheets, 1):
        if watched and (done % 200 == 0 or done == size):
            print(f"\r{done:,} of {size:,} NPCs", end="\n" * (done == size), file=sys.stderr)
        yield sheet


def show(args: Namespace) -> Iterable[str]:
    found, many, *_ = sources.contents(args.source)
    if many:
        listed, left_out = loading.readable_in(found, lambda r: _shown(Character(r), args))
        _warn(*left_out)
        return _listed(listed, args)
    opened = loading.opened(sources.only(found).record)
    if isinstance(opened, Table):
        _warn(*(revised := opened.change(args.set)).notices)
        return reports.table(revised.record, args.format)
    if isinstance(opened, Fight):
        if args.set:
            raise Refusal("A fight is run in the page, and takes no --set.")
        return [opened.export(args.format, brief=args.brief)]
    if isinstance(opened, Batch):
        return _npcs(opened, args)
    return export(_shown(opened, args).sheet, args.format, brief=args.brief)


def _listed(listed: list[Character | Fight], args: Namespace) -> Iterable[str]:
    """The characters, and then the fights."""
    sheets = [each.sheet for each in listed if isinstance(each, Character)]
    fights = [each for each in listed if isinstance(each, Fight)]
    if not fights or (sheets and args.format == "csv"):
        _warn(*(f"{quoted(each.name)} is left out: a fight has other columns." for each in fights))
        return export(sheets, args.format, brief=args.brief)
    return reports.with_fights(sheets, fights, args.format, args.brief)


def _shown(character: Character, args: Namespace) -> Character:
    changed = character.change(args.set) if args.set else character
    _warn(*changed.notices)
    return changed.share(args.share)


def play(args: Namespace) -> Iterable[str]:
    after = Character(args.source).act(args.action, args.set, dice=args.dice)
    shared = after.share(args.share).sheet
    return export(shared, args.format, brief=args.brief, just_now=after.sheet.latest)


def compare(args: Namespace) -> Iterable[str]:
    return reports.comparison(*loading.compare(args.saved, args.other), args.format)


def throw(args: Namespace) -> Iterable[str]:
    thrown = dice.throws(" ".join(args.formula), args.count or 1, args.dice)
    return dice_reports.throws(thrown, args.format, many=bool(args.count))


def _table(game: str, args: Namespace) -> records.Table:
    return rolling.table_for(game, args.table) or rolling.game_of(game)


def odds(args: Namespace) -> Iterable[str]:
    typed = " ".join(args.subject)
    # What has only words in it can be no formula, other than dF.
    if sources.is_file(typed) or re.fullmatch(r"(?!(?i:\s*d\s*f))[^\d%(]+", typed):
        return _game_odds(typed, args)
    if args.set or args.table:
        raise Refusal("--set and --table go with a game, and not with a formula.")
    found = dice_reports.Described("total", " ".join(one_line(typed).split()), dice.odds(typed))
    return dice_reports.odds({"formula": found.label}, [found], args.format)


def _game_odds(game: str, args: Namespace) -> Iterable[str]:
    sample = tables.sound(_table(game, args))
    record = editing.change(sample, editing.gathered(sample, args.set)).sheet.record
    # As with real dice, no default is drawn from a seed.
    sheet = Sheet(Sheet(record).answering(COPIED, "").record, Entered({}))
    values, refused = [], {}
    bought = "spend" in sheet.form.questions
    for value, found in odds_of(sheet, lambda value: not (bought and value.kind == "derived")):
        if isinstance(found, Refusal):
            refused[value.id] = str(found)
            _warn(f"{value.label} is left out. {found}")
        else:
            values.append(dice_reports.Described(value.id, value.label, found))
    about = {"system": sheet.system.id, "for": subject(sheet), "refused": refused}
    return dice_reports.odds(about, values, args.format)


def table(args: Namespace) -> Iterable[str]:
    revision = args.table and sources.is_file(args.system)
    before, occasion = _table(OWN if revision else args.system, args), fresh()
    rules = list(rolling.game_of(args.system).choices.items()) if revision else []
    _warn(*(revised := Table(before).change(rules + args.set)).notices)
    own = {name: text for name, text in (("name", args.name), ("seed", args.seed)) if text}
    made = tables.described(revised.record, own)
    for old, new in args.rename_seat:
        made = seats.renamed(made, seats.named(made, old), new)
    if args.seat:
        made = seats.only(made, args.seat)
    if args.unlock:
        made = tables.unlocking(made, items(",".join(args.unlock)))
    _warn(tables.overruled(made := tables.ready(made, occasion.entropy)))
    if args.table:
        return reports.table(occasion.identified(descended(before, made)), args.format)
    new_table = made._replace(branch=new_branch(occasion.entropy), past=())
    return reports.table(occasion.identified(new_table), args.format)


def gm(args: Namespace) -> Iterable[str]:
    tool = playing.find_tool(tables.sample(rolling.game_of(args.system)).system, args.action)
    return reports.event(
        playing.use_tool(tool, dict(args.set), fresh().dice(args.dice)), args.format
    )


def game(args: Namespace) -> Iterable[str]:
    if isinstance(args.source, str) and not (sources.is_file(args.source) or "#" in args.source):
        return [games.starter_file(args.source).decode()]
    record = sources.only(sources.contents(args.source).found).record
    if not isinstance(record, records.Linked) or DEFINITION not in record.choices:
        raise Refusal("That holds no own game, and no house formulas.")
    rules = records.Table(record.system, record.revision, choices=record.choices)
    return [as_file(games.rules_of(rules))]
