"""A character, as the library hands it out."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from rollsheet.character import editing, exports, facts, playing, story
from rollsheet.character.sharing import SHARES, fullest_link, shared_record
from rollsheet.character.sheet import Sheet, replay
from rollsheet.errors import Refusal
from rollsheet.formats import records
from rollsheet.formats.ancestry import descended, fingerprint, set_apart
from rollsheet.text import choose

from .documents import Linked
from .inputs import Choices, Faces, as_typed, pairs_of, real_dice
from .occasions import Occasion, fresh
from .sources import Source, one
from .values import Number, Values

_COPIED = "Play had begun, so this is a copy with an empty log."


class LastRoll(NamedTuple):
    title: str
    total: int
    faces: tuple[int, ...]
    verdict: str
    success: bool | None  # None if there was nothing to beat.
    working: str


class Character(Linked[records.Character]):
    """Each method gives a new character, and leaves this one as it is."""

    __slots__ = ("_sheet",)

    def __init__(self, source: Source | Sheet, notices: Iterable[str] = ()) -> None:
        """Refuses a source that holds anything but one character."""
        self._sheet = (
            source if isinstance(source, Sheet) else replay(one(source, records.Character))
        )
        super().__init__(self._sheet.record, notices)

    def change(
        self, choices: Choices, *, dice: Faces | None = None, occasion: Occasion | None = None
    ) -> "Character":
        """With other choices. Once play has begun, one that made the character gives a copy."""
        before, occasion = self._sheet, occasion or Occasion(fingerprint(self._record))
        with before.cache.in_use():
            typed = editing.gathered(before, pairs_of(choices))
            after, notices, copied = editing.change(before, typed, real_dice(dice), seen=True)
            if "spend" in typed and not occasion.by_taps:
                require_finished(after)
            if copied:
                return Character(set_apart(after.record, occasion.entropy), (*notices, _COPIED))
            return Character(descended(before.record, after.record, occasion.draft), notices)

    def act(
        self,
        action: str,
        answers: Choices | None = None,
        *,
        dice: Faces | None = None,
        occasion: Occasion | None = None,
    ) -> "Character":
        """After one action. Its `answers` may also hold a new name, and settings for play."""
        sheet, occasion = self._sheet, occasion or fresh()
        with sheet.cache.in_use():
            typed, id = editing.gathered(sheet, pairs_of(answers)), as_typed(action)
            if changes := _not_for_the_action(sheet, id, typed):
                sheet = editing.change(sheet, changes).sheet
            own = {name: text for name, text in typed.items() if name not in changes}
            after = playing.act(sheet, id, own, occasion.dice(dice))
            return Character(descended(self._record, after.record, occasion.draft))

    def share(self, what: str) -> "Character":
        """With its log summed up ("now"), whole ("log") or dropped ("first")."""
        with self._sheet.cache.in_use():
            share = choose(as_typed(what), SHARES, "What to share")
            return Character(shared_record(self._sheet, share))

    def export(self, format: str = "text", *, brief: bool = False) -> str:
        """As "text", "markdown", "json", "csv" or "block". Brief text has no working and no log."""
        format = choose(as_typed(format), exports.FORMATS, "The format")
        return "".join(exports.export(self._sheet, format, brief=brief))

    def __str__(self) -> str:
        return self.export().removesuffix("\n")

    def _repr_html_(self) -> str:
        from .notebook import as_html  # noqa: PLC0415 (the page has no use for it)

        return as_html(self._sheet)

    @property
    def sheet(self) -> Sheet:
        return self._sheet

    @property
    def game(self) -> str:
        """Its name."""
        return self._sheet.system.name

    @property
    def link(self) -> str:
        """The fragment, from "#" on. It has the whole log if that fits, and else a summary."""
        return fullest_link(self._sheet)[0]

    @property
    def values(self) -> Mapping[str, Number]:
        return Values(self._sheet.stats)

    @property
    def choices(self) -> Mapping[str, str]:
        """Everything that `change` takes, as it stands."""
        questions = self._sheet.form.questions
        return MappingProxyType({id: self._sheet.answer(q) for id, q in questions.items()})

    @property
    def actions(self) -> tuple[str, ...]:
        """Everything that `act` takes."""
        return playing.on_offer(self._sheet)

    @property
    def counters(self) -> Mapping[str, int]:
        counters = self._sheet.state.counters
        return MappingProxyType({name: each.value for name, each in counters.items()})

    @property
    def maxima(self) -> Mapping[str, int]:
        """Of the counters that have one."""
        return MappingProxyType(self._sheet.book.maxima(self._sheet.state))

    @property
    def lines(self) -> Mapping[str, str]:
        return MappingProxyType({name: each.text for name, each in self._sheet.state.lines.items()})

    @property
    def line_details(self) -> Mapping[str, facts.LineDetails]:
        return MappingProxyType(facts.line_details(self._sheet.book, self._sheet.state))

    @property
    def evenings(self) -> tuple[story.EveningTold, ...]:
        return tuple(story.evenings(self._sheet))

    @property
    def particulars(self) -> Mapping[str, str]:
        """What describes the character now, such as an age, by label."""
        return MappingProxyType(self._sheet.particulars)

    @property
    def log(self) -> tuple[str, ...]:
        return tuple(exports.log_lines(self._sheet))

    @property
    def last_roll(self) -> LastRoll | None:
        """Of the last action, if that rolled."""
        latest = self._sheet.latest
        if latest is None or latest.outcome.roll is None:
            return None
        title, detail, _, verdict, success, _ = outcome = latest.outcome
        total = int(latest.outcome.roll)
        return LastRoll(title, total, tuple(outcome.faces), verdict, success, detail)


def require_finished(sheet: Sheet) -> None:
    if sheet.unfinished:
        raise Refusal(f"Spend must use every point: {sheet.unfinished}", "spend")


def _not_for_the_action(sheet: Sheet, action: str, typed: Mapping[str, str]) -> dict[str, str]:
    """The answers that are to the character's own questions."""
    questions = sheet.form.questions
    if typed.keys().isdisjoint(questions):
        return {}
    own = playing.asked_by(sheet, playing.action_id(sheet, action), typed)
    changes = {id: text for id, text in typed.items() if id in questions and id not in own}
    for id in changes:
        if questions[id].timing == "creation":
            why = f"{questions[id].label} cannot change in play."
            raise Refusal(why, id, usage="Use show --set for a copy.")
    return changes
