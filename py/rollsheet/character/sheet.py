"""From a character's record to its sheet."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache as cached
from functools import cached_property, partial
from typing import Any

from rollsheet import systems
from rollsheet.dice.printing import in_quotes
from rollsheet.dice.real_dice import NeedsDice
from rollsheet.dice.rolls import Source, rolls_in
from rollsheet.errors import Refusal
from rollsheet.formats.ancestry import checksum
from rollsheet.formats.definitions import DEFINITION, OWN
from rollsheet.formats.fields import damaged, unknown
from rollsheet.formats.records import Character
from rollsheet.formats.writing import Counter
from rollsheet.own import wording
from rollsheet.rules.common_actions import COMMON
from rollsheet.rules.questions import COPIED, FAVOUR, Question, by_stat, unspent
from rollsheet.rules.rulebook import Rulebook
from rollsheet.rules.state import State
from rollsheet.rules.stats import Section, Stat
from rollsheet.rules.system import Action, System
from rollsheet.text import counted, cut_short

from . import cache
from .creation import Recipe, make
from .fitting import went_back
from .history import ENTERED, Event, History
from .summaries import as_written, first_state, summary_of


class Sheet:
    """A character worked out. Creation runs at once; the rest when it is first asked for."""

    def __init__(self, record: Character, source: Source | None = None, revision: int = 0) -> None:
        self.record = record
        self.system: System[Any] = systems.for_record(
            record.system, record.revision, record.choices
        )
        self.cache = cache.current()
        revision = revision or self.system.revision
        recipe = Recipe(record.system, revision, record.seed, record.choices, record.dice)
        made = make(recipe, source) if source else self.cache.made.get(recipe, lambda: make(recipe))
        self.form, self.hero, self.rolls, self.missing = made
        self.name = self.form.questions["name"].answer

    @cached_property
    def book(self) -> Rulebook:
        system, hero = self.system, self.hero

        @cached
        def counters() -> dict[str, Counter]:
            own = system.maxima(hero).items()
            maxima = {
                name: in_quotes(most) if isinstance(most, str) else str(most) for name, most in own
            }
            starts = system.counters(hero).items()
            return {name: Counter(start, maxima.get(name, ""), name) for name, start in starts}

        @cached
        def paired() -> dict[str, str]:
            return {name: id for name, id in system.maxima(hero).items() if isinstance(id, str)}

        sheet, rounding = partial(system.sheet, hero), system.rounding(hero)
        return Rulebook(
            self.form.questions, sheet, counters, system.payers, rounding, system.keys, paired
        )

    @cached_property
    def starting(self) -> list[Section]:
        return self.book.sections(self.book.unplayed())

    @cached_property
    def starting_stats(self) -> dict[str, Stat]:
        return self.book.stats(self.book.unplayed())

    @cached_property
    def sections(self) -> list[Section]:
        return self.book.sections(self.state) if self.record.played else self.starting

    @cached_property
    def stats(self) -> dict[str, Stat]:
        return self.book.stats(self.state) if self.record.played else self.starting_stats

    @cached_property
    def actions(self) -> dict[str, Action]:
        """A game's own action replaces a common one with the same id."""
        own = {action.id: action for action in self.system.actions(self.hero)}
        return own | {action.id: action for action in COMMON if action.id not in own}

    @property
    def in_play(self) -> bool:
        """Whether creation is locked. Writing lines and counters leaves it open."""
        return bool(self.record.played) and self.history.locked

    @property
    def state(self) -> State:
        return self.history.state

    @cached_property
    def history(self) -> History:
        log = self.record.log
        if not log:
            return self._before_log()
        choices = {id: answer for id, answer in self.record.choices.items() if id != "name"}
        key = self.record._replace(id="", choices=choices, table=None, log=(), past=())
        known = [old for old in self.cache.histories.under(key) if old.log == log[: len(old.log)]]
        start = max(known, key=lambda past: len(past.log), default=None)
        start = start or self._before_log()
        if len(start.log) == len(log):
            return start
        history = start.extended(log, self.actions, self.book)
        self.cache.histories.add(key, history)
        return history

    def _before_log(self) -> History:
        summary = self.record.summary
        if summary:
            tally = {key: amount for key, amount in summary.tally.items() if key != ENTERED}
            if not self.system.possible(self.hero, State(tally, memo=summary.memo)):
                raise damaged("summary")
        return History(first_state(summary, self.book), bool(summary and not summary.writing))

    @property
    def latest(self) -> Event | None:
        """The last action or, straight after a summary, the roll that it remembers."""
        if self.record.log:
            return self.history.events[-1]
        outcome = self.system.recall(self.state)
        return Event(outcome, tuple(rolls_in(outcome.roll))) if outcome else None

    def answering(self, id: str, answer: str) -> "Sheet":
        """What the seed would make with one answer changed. Blank gives the default."""
        choices = {**self.record.choices, COPIED: "", id: answer}
        return Sheet(self.record._replace(choices=choices, dice={}, summary=None, log=()))

    def starting_with(self, state: State) -> "Sheet":
        """An unplayed character, with these lines and counters written."""
        with self.cache.in_use():
            sheet = Sheet(self.record._replace(summary=as_written(state, self.book)))
        sheet.book = self.book
        return sheet

    def answer(self, question: Question) -> str:
        """As it stands now: play may have changed a setting."""
        if question.timing == "play" and self.record.played:
            return self.state.settings[question.id]
        return question.answer

    def locked(self, question: Question) -> bool:
        table = self.record.table
        return (
            question.owner == "table"
            and table is not None
            and question.family not in table.unlocked
        )

    @property
    def entered(self) -> bool:
        return any(roll.entered for roll in self.rolls)

    @property
    def copied_in(self) -> bool:
        return COPIED in self.form.questions and bool(self.form.questions[COPIED].answer)

    @property
    def placed(self) -> dict[str, str]:
        """For each roll that the player has swapped, by name, the stat that it goes to."""
        question = self.form.questions.get("arrange")
        if not question or self.record.choices.keys().isdisjoint(("arrange", FAVOUR)):
            return {}
        places = enumerate(by_stat(question).items(), 1) if question.detail["rolled"] else ()
        return {
            self.rolls[position - 1].wanted.name: question.detail["options"][stat]
            for own, (stat, position) in places
            if position != own
        }

    def require_dice(self) -> None:
        if self.missing:
            raise NeedsDice(self.rolls, self.placed)

    @property
    def unfinished(self) -> str:
        """Points that a revision brings to a character in play hold nothing up."""
        left = unspent(self.form)
        return f"{counted(left, 'point')} left to spend." if left and not self.in_play else ""

    @property
    def objections(self) -> Sequence[Refusal]:
        """What is wrong with its rules. It works as far as it can in spite of that."""
        return self.system.objections(self.hero)

    def _describing(self) -> Iterator[tuple[Question, str]]:
        """The player's answers that describe the character, such as age, as they stand."""
        now = self.system.now(self.hero, self.state) if self.record.played else {}
        for id, question in self.form.questions.items():
            plain = not any(map(question.look.get, ("hidden", "group", "badge")))
            describes = question.owner == "player" and question.kind in ("pick", "number")
            if plain and describes and id not in self.stats:
                yield question, now.get(id, question.answer)

    @property
    def particulars(self) -> dict[str, str]:
        return {question.label: question.spoken(answer) for question, answer in self._describing()}

    @property
    def identity(self) -> list[str]:
        """The same in few words, for beside the name."""
        said = [
            f"{question.label} {answer}"
            if question.kind == "number"
            else {"yes": question.label, "no": ""}.get(answer, question.spoken(answer))
            for question, answer in self._describing()
        ]
        age = self.stats.get("age")
        return [*filter(None, said), *([f"{age.label} {age.result}"] if age else [])]

    @property
    def house_rules(self) -> list[str]:
        """What differs from the book."""
        own = self.record.system == OWN
        formulas = wording.facts("" if own else self.record.choices.get(DEFINITION, "")).values()
        return [
            f"{question.heading}: {question.spoken(answer)}"
            for question in self.form.questions.values()
            if question.owner == "table"
            and not question.look.get("hidden")
            and (answer := self.answer(question)) != question.default
        ] + [f"{label}: {cut_short(said)}" for label, said in formulas]

    @property
    def notices(self) -> list[str]:
        problems = self.form.problems.items()
        undone = [went_back(self.form.questions[id], str(why)) for id, why in problems]
        mistakes = [f"The rules have a mistake. {why}" for why in self.objections[:1]]
        return undone + mistakes + self._corrections()

    def _corrections(self) -> list[str]:
        if self.record.revision == self.system.revision:
            return []
        before = Sheet(self.record, revision=self.record.revision)
        changes = value_changes(before.starting_stats, self.starting_stats)
        return [f"A rule has been corrected since this was rolled. {change}." for change in changes]

    def summed_up(self) -> Character:
        """The same character, with a summary in place of the log."""
        if not self.record.log:
            return self.record
        played = self.record.played
        digest = checksum(self.record, played)
        summary = summary_of(self.state, self.book, played, digest, writing=not self.in_play)
        return self.record._replace(summary=summary, log=())


def replay(record: Character) -> Sheet:
    """The sheet of a record from anywhere, with all that could be wrong with it found now."""
    sheet = Sheet(record)
    unasked = record.choices.keys() - sheet.form.questions.keys()
    if unasked and not sheet.form.problems:
        # Whatever stops applying is dropped at once, so this release never wrote that choice.
        raise unknown("choice", min(unasked))
    sheet.require_dice()
    try:
        _ = record.played and sheet.history
    except Refusal as refusal:
        raise Refusal(f"This character's play cannot be followed. {refusal}") from None
    return sheet


def value_changes(before: Mapping[str, Stat], after: Mapping[str, Stat]) -> list[str]:
    def value(stats: Mapping[str, Stat], id: str) -> str:
        return str(stats[id].result) if id in stats else "none"

    return [
        f"{stat.label}: {value(before, id)} → {value(after, id)}"
        for id, stat in {**before, **after}.items()
        if value(before, id) != value(after, id)
    ]
