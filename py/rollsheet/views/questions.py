"""Questions as the page draws them, with every legal move worked out here."""

from collections.abc import Mapping

from ..fields import Json
from ..pools import Budget
from ..questions import Question, by_stat, joined


def question_view(question: Question, answer: str | None = None, locked: bool = False) -> Json:
    detail = question.detail
    view: Json = {
        **question.look,
        "id": question.id,
        "family": question.family,
        "label": question.label,
        "kind": question.kind,
        "answer": question.answer if answer is None else answer,
        "default": question.default,
        "owner": question.owner,
        "timing": question.timing,
        "locked": locked,
        "options": list(detail.get("options", {}).items()),
    }
    view |= {key: value for key, value in detail.items() if key not in ("options", "budget")}
    if question.kind == "spend":
        view |= _spending(detail["budget"], by_stat(question))
    return view


def _spending(budget: Budget, levels: Mapping[str, int]) -> Json:
    def move(stat: str, by: int) -> Json:
        moved = {**levels, stat: levels[stat] + by}
        return {"answer": joined(moved.values()), "objection": budget.objection(moved)}

    pools = [
        {
            "label": pool.label,
            "points": pool.points,
            "left": budget.left(pool, levels),
            "stats": pool.stats,
        }
        for pool in budget.pools
    ]
    moves = {stat: {"down": move(stat, -1), "up": move(stat, 1)} for stat in levels}
    return {"pools": pools, "moves": moves}
