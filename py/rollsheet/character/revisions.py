"""Taking a character over to revised rules, with all that was chosen and all that play has done."""

from collections.abc import Mapping

from rollsheet import limits
from rollsheet.dice.rolls import seeded
from rollsheet.errors import Refusal
from rollsheet.formats.records import Summary
from rollsheet.formats.writing import Counter
from rollsheet.rules.own_names import check_room, known_as, rekeyed
from rollsheet.rules.questions import LISTS, Form, Question, joined, parts_of
from rollsheet.rules.rulebook import COUNTER
from rollsheet.rules.state import State
from rollsheet.rules.system import COUNTERS
from rollsheet.text import name_id

from . import playing
from .sheet import Sheet
from .summaries import shifted, summary_of

SUMMED_UP = "The log so far is summed up, since it would read differently under these rules."


class Renaming:
    """Each old id's new one, found by the first name that both go back to.

    An option has no first name. One that is gone is taken as renamed if a new one is in its place.
    """

    def __init__(self, before: Sheet, after: Sheet) -> None:
        old, new = (sheet.system.origins(sheet.hero) for sheet in (before, after))
        now = {(scope, first): id for (scope, id), first in new.items()}
        self._ids = {key: now.get((key[0], first), key[1]) for key, first in old.items()}
        self.names = {id: to for (scope, id), to in self._ids.items() if not scope and id != to}
        for id, question in before.form.questions.items():
            if question.kind == "pick" and (asked := after.form.questions.get(self.of(id))):
                was, has = question.detail["options"], asked.detail.get("options", {})
                pairs = zip(was, has, strict=False)
                self._ids |= {(id, a): b for a, b in pairs if a not in has and b not in was}

    def of(self, id: str, scope: str = "") -> str:
        return self._ids.get((scope, id), id)

    def _answer(self, question: Question, answer: str) -> str:
        if question.kind in LISTS:
            return joined(map(self.of, parts_of(answer)))
        return self.of(answer, question.id) if question.kind == "pick" else answer

    def answers(self, form: Form, answers: Mapping[str, str]) -> dict[str, str]:
        """Of two that now share an id, the one that was renamed to it is kept."""
        in_order = sorted(answers.items(), key=lambda pair: pair[0] in self.names)
        return {
            self.of(id): self._answer(form.questions[id], text) if id in form.questions else text
            for id, text in in_order
        }

    def form(self, old: Form) -> Form:
        """As it would have been with the new ids."""
        form = Form(self.answers(old, old.given))
        for id, question in old.questions.items():
            detail, scope = question.detail.copy(), id if question.kind == "pick" else ""
            if "options" in detail:
                detail["options"] = {self.of(k, scope): v for k, v in detail["options"].items()}
            answer = self._answer(question, question.answer)
            form.questions[self.of(id)] = question._replace(
                id=self.of(id), answer=answer, detail=detail
            )
        form.problems = {self.of(id): why for id, why in old.problems.items()}
        return form


class _Carrier:
    def __init__(self, before: Sheet, made: Sheet, renaming: Renaming) -> None:
        self.old, self.new, self.renaming = before.book, made.book, renaming
        self.gone = {
            id for id in before.starting_stats if renaming.of(id) not in made.starting_stats
        }
        self.was, self.now = self.old.starting_counters(), self.new.starting_counters()
        names = {name_id(name): name for name in self.now}
        self.bases = {
            name: names.get(renaming.of(name_id(name), COUNTERS), "") for name in self.was
        }

    def _tally(self, state: State) -> dict[str, int]:
        parts = ((*key.partition("."), amount) for key, amount in state.tally.items())
        return {
            what + dot + self.renaming.of(id): n
            for what, dot, id, n in parts
            if id not in self.gone
        }

    def _counter_names(self, state: State) -> dict[str, str]:
        """A counter takes the game's new name for it, unless the player has a use for that."""
        own = state.counters.keys() - self.was.keys()
        names = {name: self.bases.get(name) or name for name in state.counters}
        clash = len({*names.values()}) < len(names)
        return {name: name if clash or to in own else to for name, to in names.items()}

    def _counter(self, name: str, old: Counter, new: Counter) -> Counter:
        """With the game's new maximum, unless the player had given it another."""
        games = self.was.get(old.base or name)
        if not games:
            return new
        base = self.bases[games.base]
        most = new.max if old.max != games.max else self.now[base].max if base else ""
        return Counter(old.value, most, base if old.base or most else "")

    def state(self, state: State) -> State:
        names, of = self._counter_names(state), self.renaming.of
        keys = self.renaming.names | {COUNTER + was: COUNTER + now for was, now in names.items()}
        new = rekeyed(state, keys)
        lines = {
            name: line._replace(stat=of(line.stat), payer=names.get(line.payer, line.payer))
            for name, line in new.lines.items()
        }
        moved, counters = new._replace(tally=self._tally(state), lines=lines), {}
        for name, old in state.counters.items():
            counter = self._counter(name, old, new.counters[name])
            if bool(old.max) == bool(counter.max):
                counter = shifted(counter, (old, self.old, state), (counter, self.new, moved))
            counters[names[name]] = counter
        for name, start in self.now.items():
            if name in self.bases.values():
                continue
            if own := known_as(name, counters):  # The player wrote it before the game had it.
                counters[own] = counters[own]._replace(max=counters[own].max or start.max)
            else:
                at_first = start, self.new, self.new.unplayed()
                counters[name] = shifted(start, at_first, (start, self.new, moved))
        check_room(len(counters), limits.COUNTERS, "counters")
        return moved._replace(counters=counters)

    def summary(self, old: Summary | None, state: State) -> Summary | None:
        return old and summary_of(self.state(state), self.new, old.entries, old.digest, old.writing)


def _results(sheet: Sheet) -> list[object]:
    outcomes = (event.outcome for event in sheet.history.events)
    return [(each.title, each.verdict, each.roll and each.roll.exact) for each in outcomes]


def _with_the_log(before: Sheet, sheet: Sheet, wanted: State) -> Sheet | None:
    """None, unless every action comes out as it did. A counter that would not is set right."""
    try:
        if _results(sheet) != _results(before):
            return None
        for name, counter in wanted.counters.items():
            if sheet.state.counters.get(name, counter).value != counter.value:
                answers = {"name": name, "value": str(counter.value)}
                sheet = playing.act(sheet, "counter", answers, seeded(""))
    except Refusal:
        return None
    return sheet if sheet.state == wanted else None


def with_play(before: Sheet, made: Sheet, renaming: Renaming) -> tuple[Sheet, tuple[str, ...]]:
    """`made`, standing as `before` does: what was lost, spent or written stays so."""
    carrier, record = _Carrier(before, made, renaming), made.record
    start = carrier.summary(before.record.summary, before.history.start)
    whole = _with_the_log(
        before, Sheet(record._replace(summary=start)), carrier.state(before.state)
    )
    if whole:
        return whole, ()
    summary = carrier.summary(before.summed_up().summary, before.state)
    return Sheet(record._replace(summary=summary, log=())), (SUMMED_UP,) * bool(record.log)
