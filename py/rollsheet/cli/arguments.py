"""The command line's options."""

import argparse
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any, BinaryIO, NoReturn

from rollsheet import __version__, limits
from rollsheet.character.exports import FORMATS
from rollsheet.character.sharing import SHARES
from rollsheet.editor.games import STARTERS
from rollsheet.errors import Refusal
from rollsheet.systems import GAMES
from rollsheet.text import choose, quoted, whole

from . import commands

Command = Callable[[argparse.Namespace], Iterable[str]]


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # So that -1d6+3 and Fudge dice such as -1,0,1 are taken as values, as -1 is.
        self._negative_number_matcher = re.compile("-[^-h]")

    def error(self, message: str) -> NoReturn:
        # argparse takes a Refusal for any ValueError, and would put its own words in its place.
        cause = sys.exception()
        if cause and isinstance(cause.__context__, Refusal):
            raise cause.__context__
        raise Refusal(f"{message}. See {self.prog} --help.")


def _pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise Refusal(f"--set takes NAME=VALUE, such as age=70, not {quoted(text)}.")
    return name, value


def _rename(text: str) -> tuple[str, str]:
    old, equals, new = text.partition("=")
    if not equals:
        raise Refusal(f"--rename-seat takes OLD=NEW, such as An=Ann, not {quoted(text)}.")
    return old, new


def _one_of(options: Mapping[str, str], what: str) -> Callable[[str], str]:
    return lambda text: choose(text, options, what)


def _source(text: str) -> str | BinaryIO:
    return sys.stdin.buffer if text == "-" else text


def _count(text: str) -> int:
    return whole(text, "--count", 1, limits.BATCH)


def parser() -> Parser:
    top = Parser(prog="rollsheet", description="Roll, show and play tabletop characters.")
    top.add_argument("--version", action="version", version=__version__)
    subcommands = top.add_subparsers(
        required=True, metavar="{roll,show,play,compare,throw,odds,table,game,gm}"
    )

    def command(name: str, run: Command, about: str, *, game: bool = False) -> Parser:
        sub = subcommands.add_parser(name, help=about, description=f"{about.capitalize()}.")
        sub.set_defaults(run=run)
        if game:
            sub.add_argument("system", help=f"{', '.join(GAMES)}, or a game file")
        sub.add_argument(
            "--format", type=_one_of(FORMATS, "--format"), default="text", help=", ".join(FORMATS)
        )
        return sub

    roll = command("roll", commands.roll, "roll a character, or a batch of them", game=True)
    roll.add_argument("--seed", default="", help="any text; the same seed gives the same dice")
    roll.add_argument("--count", type=_count, metavar="N", help="roll N named NPCs")
    roll.add_argument("--seat", default="", help="your seat, if the table has seats")

    show = command("show", commands.show, "show a link, a JSON export, a fight or a backup")
    show.add_argument("source", type=_source, metavar="LINK_OR_FILE", help="- reads standard input")

    play = command("play", commands.play, "take an action, and print the new sheet and link")
    play.add_argument("source", type=_source, metavar="LINK")
    play.add_argument("action", help="such as check, roll, adjust or undo")

    compare = command("compare", commands.compare, "say how a copy relates to a saved one")
    compare.add_argument("saved", type=_source, metavar="SAVED", help="a link or a file")
    compare.add_argument(
        "other", type=_source, metavar="OTHER", help="a link or a file, to compare with it"
    )

    throw = command("throw", commands.throw, "throw dice, and show the working")
    throw.add_argument("formula", nargs="+", metavar="FORMULA", help='such as "4d6kh3"')
    throw.add_argument("--count", type=_count, metavar="N", help="throw it N times")

    odds = command("odds", commands.odds, "print the exact odds of a formula or a game")
    odds.add_argument(
        "subject",
        nargs="+",
        metavar="FORMULA_OR_SYSTEM",
        help=f'"4d6kh3", {", ".join(GAMES)}, or a game file',
    )

    table = command("table", commands.table, "make a table link", game=True)
    table.add_argument("--name", default="", help="the table's name")
    table.add_argument(
        "--unlock",
        action="append",
        default=[],
        metavar="SETTING",
        help="leave a setting to the players; may be repeated",
    )
    table.add_argument("--seat", action="append", default=[], help="add a seat; may be repeated")
    table.add_argument(
        "--rename-seat",
        type=_rename,
        action="append",
        default=[],
        metavar="OLD=NEW",
        help="rename a seat of --table, keeping its dice; may be repeated",
    )
    table.add_argument("--seed", default="", help="the seed that the seats' dice follow from")

    about = "print a game file: a starter, or the own game or house formulas in a link"
    game = subcommands.add_parser("game", help=about, description=f"{about.capitalize()}.")
    game.set_defaults(run=commands.game)
    game.add_argument("source", type=_source, metavar="STARTER_OR_LINK", help=", ".join(STARTERS))

    gm = command("gm", commands.gm, "use a tool whose outcome no player sees", game=True)
    gm.add_argument("action", metavar="tool", help="such as judge-guess")

    for sub in (roll, show, play, odds, table, gm):
        sub.add_argument(
            "--set",
            type=_pair,
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="a setting or an answer; may be repeated",
        )
    for sub in (roll, play, throw, gm):
        sub.add_argument("--dice", metavar="FACES", help="real dice, in the order of the rolls")
    for sub in (roll, odds, table):
        sub.add_argument("--table", type=_source, metavar="LINK", help="start from a table's rules")
    for sub in (roll, show, play):
        sub.add_argument("--brief", action="store_true", help="text without the working or the log")
    for sub in (show, play):
        sub.add_argument(
            "--share",
            type=_one_of(SHARES, "--share"),
            default="log",
            help="now (sum the log up), log (keep all of it) or first (as first rolled)",
        )
    return top
