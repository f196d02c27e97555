"""What may be tapped on the stats themselves: spending, swapping, re-rolling and moving a mark."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rollsheet.character.sheet import Sheet
from rollsheet.rules.questions import Question, by_stat
from rollsheet.text import items

if TYPE_CHECKING:
    from rollsheet.door import shapes


def add_taps(sheet: Sheet, sections: list[shapes.Section]) -> shapes.Arranging | None:
    """Gives the arrangement, if there is one. Once play has begun, nothing can be tapped."""
    if sheet.in_play:
        return None
    questions = sheet.form.questions
    stats = {stat["id"]: stat for section in sections for stat in section["stats"]}
    for question in questions.values():
        if question.kind == "spend":
            _add_steps(question, sections, stats)
        elif question.kind == "redo" and question.detail["high"]:
            _add_rerolls(question, sections[0], stats)
    if not (arrange := questions.get("arrange")):
        return None
    for id in arrange.detail["options"].keys() & stats:
        stats[id]["swaps"] = True
    marks = [question for question in questions.values() if "badge" in question.look]
    for question in marks:
        _add_badges(question, stats)
    or_marks = "".join(f", or a {question.look['badge']} to move it" for question in marks)
    rolls, taken = enumerate(arrange.detail["rolls"], 1), by_stat(arrange).values()
    return {
        "id": arrange.id,
        "help": f"Tap two stats to swap their rolls{or_marks}.",
        "spare": [(f"#{number}", total) for number, total in rolls if number not in taken],
    }


def _add_steps(
    spend: Question, sections: list[shapes.Section], stats: Mapping[str, shapes.Stat]
) -> None:
    budget, levels = spend.detail["budget"], by_stat(spend)

    def step(id: str, by: int) -> shapes.Tap:
        return {
            "label": f"{'Raise' if by > 0 else 'Lower'} {stats[id]['label']}",
            "move": {"id": spend.id, "verb": "raise" if by > 0 else "lower", "item": id},
            "allowed": not budget.objection({**levels, id: levels[id] + by}),
        }

    for id in levels.keys() & stats:
        stats[id]["less"], stats[id]["more"] = step(id, -1), step(id, 1)
    for section in sections:
        for pool in (pool for pool in budget.pools if section["stats"][0]["id"] in pool.stats):
            left = budget.left(pool, levels)
            section["left"] = {
                "text": f"{left} of {pool.points} left",
                "some": bool(budget.spare(pool, levels)),
            }


def _add_rerolls(redo: Question, first: shapes.Section, stats: Mapping[str, shapes.Stat]) -> None:
    used, allowed, covers = items(redo.answer), redo.detail["high"], redo.detail["covers"]
    left = allowed - len(used)
    first["left"] = {"text": f"{left} of {allowed} re-rolls left", "some": bool(left)}
    for id in covers.keys() & stats:
        item = covers[id]
        stats[id]["reroll"] = {
            "label": f"Re-roll {redo.spoken_item(item)}",
            "move": {"id": redo.id, "verb": "again", "item": item, "other": str(used.count(item))},
            "allowed": bool(left),
        }


def _add_badges(pick: Question, stats: Mapping[str, shapes.Stat]) -> None:
    text = pick.look["badge"]
    for id in pick.detail["options"].keys() & stats:
        given = pick.answer == id
        stats[id]["badge"] = {
            "label": f"{text} to {stats[id]['label']}",
            "move": {"id": pick.id, "verb": "pick", "item": "none" if given else id},
            "allowed": True,
            "text": text,
            "given": given,
        }
