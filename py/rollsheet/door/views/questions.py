"""Questions, as the fields that the page draws."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

from rollsheet.character.odds import given
from rollsheet.character.sheet import Sheet
from rollsheet.gm.tables import losses
from rollsheet.rules.questions import COPIED, Question, by_stat, joined
from rollsheet.text import items

if TYPE_CHECKING:
    from rollsheet.door import shapes


# These are answered on the stats themselves, or in a form of their own.
_NO_FIELD = ("arrange", "spend", "redo", COPIED)


def asked_of(sheet: Sheet) -> list[Question]:
    """A definition has an editor of its own."""
    return [q for q in sheet.form.questions.values() if q.kind != "definition"]


def question_view(question: Question, answer: str | None = None) -> shapes.Question:
    look, detail = question.look, question.detail
    view: shapes.Question = {
        "id": question.id,
        "label": question.label,
        "kind": question.kind,
        "answer": look.get("shown", question.answer) if answer is None else answer,
        "options": list(detail.get("options", {}).items()),
        "hidden": look.get("hidden", False),
        "hint": look.get("hint", ""),
        "group": look.get("group", ""),
    }
    if "low" in detail:
        view["low"], view["high"] = detail["low"], detail["high"]
    if detail.get("rungs"):
        view["rungs"] = list(detail["rungs"].items())
    if "usual" in look:
        view["usual"] = look["usual"]
    if "other" in look:
        view["other"] = look["other"]
    if "signs" in look:
        view["signs"] = look["signs"]
    if question.kind == "list":
        view["parts"] = look.get("parts", ())
        view["items"] = [(item, question.spoken_item(item)) for item in items(view["answer"])]
    return view


def sheet_question(sheet: Sheet, question: Question) -> shapes.Question:
    view, locked = question_view(question, sheet.answer(question)), sheet.locked(question)
    view["frozen"] = locked or (question.timing == "creation" and sheet.in_play)
    if locked:
        view["hint"] = "Set by the table"
    elif sheet.in_play and (now := sheet.system.now(sheet.hero, sheet.state).get(question.id)):
        view["hint"] = "" if now == question.answer else f"At the start. It is {now} now."
    elif question.kind == "several" and question.answer and question.owner == "table":
        view["hint"] = losses(sheet, question)
    if question.owner == "table":
        view["place"], view["withOdds"] = "rules", question.look.get("compare", False)
    elif (
        question.timing != "free"
        and question.kind not in _NO_FIELD
        and "badge" not in question.look
    ):
        view["place"] = "about"
    return view


def blanks_view(sheet: Sheet) -> list[shapes.Question]:
    """A field for each number of a paper sheet."""
    if not (question := sheet.form.questions.get(COPIED)):
        return []
    given, views = by_stat(question) if question.answer else {}, []
    for id, blank in question.detail["blanks"].items():
        view: shapes.Question = {
            "id": id,
            "label": blank.label,
            "kind": "text",
            "answer": str(given.get(id, "")),
            "options": [],
            "hint": blank.hint,
        }
        if not blank.digits:
            view["low"] = blank.low
        views.append(view)
    return views


def odds_key(sheet: Sheet) -> str:
    """Choosing another method changes no method's odds."""
    settings = [q for q in sheet.form.questions.values() if q.owner == "table"]
    if not any(q.look.get("compare") for q in settings):
        return ""
    said = (joined(q.detail["options"]) if q.look.get("compare") else q.answer for q in settings)
    return sha256("\n".join([sheet.system.id, *said, *given(sheet)]).encode()).hexdigest()[:16]
