"""What each name under one version of the rules is called under the next."""

import json
from collections.abc import Iterator, Mapping

from rollsheet.formats import log_rows
from rollsheet.formats.writing import Line, lines_to_json, read_line
from rollsheet.rules.own_names import rekeyed
from rollsheet.rules.questions import LISTS, Form, Question, joined, parts_of
from rollsheet.rules.rulebook import COUNTER
from rollsheet.rules.system import COUNTERS
from rollsheet.text import name_id

from .sheet import Sheet

_FORMULAS = ("expression", "roll", "max", "by", "dice")  # The answers in a log that can hold one.
_ABOUT_A_COUNTER = ("counter", "count", "damage", "heal", "rename-counter", "remove-counter")


def _options(old: Question, new: Question) -> Iterator[tuple[str, str]]:
    """An option has no first name. One that is gone is taken as renamed only if that is plain.

    It is, if just one new option gives the same, or if nothing else in the list has moved.
    """
    was, has = old.detail["options"], new.detail.get("options", {})
    gone, come = [id for id in was if id not in has], [id for id in has if id not in was]
    pairs = dict(zip(was, has, strict=False))
    in_place = len(was) == len(has) and all(
        a == b or (a in gone and b in come) for a, b in pairs.items()
    )
    before, after = old.look.get("gives", {}), new.look.get("gives", {})
    for id in gone:
        alike = [each for each in come if before.get(id) and after.get(each) == before[id]]
        if len(alike) == 1 or in_place:
            yield id, alike[0] if len(alike) == 1 else pairs[id]


class Renaming:
    """Each old id's new one, found by the first name that both go back to."""

    def __init__(self, before: Sheet, after: Sheet) -> None:
        old, new = (sheet.system.origins(sheet.hero) for sheet in (before, after))
        now = {(scope, first): id for (scope, id), first in new.items()}
        self._ids = {key: now.get((key[0], first), key[1]) for key, first in old.items()}
        self.names = {id: to for (scope, id), to in self._ids.items() if not scope and id != to}
        for id, question in before.form.questions.items():
            if question.kind == "pick" and (asked := after.form.questions.get(self.of(id))):
                self._ids |= {(id, was): to for was, to in _options(question, asked)}
        counters = {name_id(name): name for name in after.book.starting_counters()}
        # Each of the game's counters has its new name, or a blank if it is gone.
        self.counters = {
            name: counters.get(self.of(name_id(name), COUNTERS), "")
            for name in before.book.starting_counters()
        }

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

    def formula(self, stored: str, counters: Mapping[str, str]) -> str:
        """`counters` has the new name of each of the character's that gets one."""
        keys = {COUNTER + was: COUNTER + now for was, now in counters.items()}
        return rekeyed(stored, self.names | keys)

    def line(self, line: Line, counters: Mapping[str, str]) -> Line:
        roll, payer = self.formula(line.roll, counters), counters.get(line.payer, line.payer)
        return line._replace(stat=self.of(line.stat), roll=roll, payer=payer)

    def row(self, text: str, counters: Mapping[str, str]) -> str:
        """Of the log."""
        row = log_rows.read(text)
        answers = dict(row.answers)
        for id, answer in row.answers.items():
            if id == "stat":
                answers[id] = self.of(answer)
            elif id in _FORMULAS:
                answers[id] = self.formula(answer, counters)
            elif id == "from" or (id == "name" and row.action in _ABOUT_A_COUNTER):
                answers[id] = counters.get(answer, answer)
            elif id == "text" and row.action == "lines":
                written = {
                    n: self.line(line, counters) for n, line in map(read_line, json.loads(answer))
                }
                answers[id] = json.dumps(
                    lines_to_json(written), ensure_ascii=False, separators=(",", ":")
                )
        return text if answers == row.answers else log_rows.write(row._replace(answers=answers))
