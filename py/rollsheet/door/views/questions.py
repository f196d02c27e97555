"""Questions as the page draws them, with every legal move worked out here."""

from collections import Counter
from collections.abc import Mapping

from rollsheet.formats.fields import Json
from rollsheet.rules.pools import Budget
from rollsheet.rules.questions import COPIED, Question, by_stat
from rollsheet.text import items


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
    view |= {key: value for key, value in detail.items() if key in ("low", "high", "covers")}
    if question.kind == "spend":
        view |= _spending(detail["budget"], by_stat(question))
    elif question.kind == "arrange":
        rolls, taken = enumerate(detail["rolls"], 1), by_stat(question).values()
        view["spare"] = [(f"#{number}", total) for number, total in rolls if number not in taken]
    elif question.kind == "redo":
        used = items(question.answer)
        view |= {"used": Counter(used), "left": detail["high"] - len(used)}
    elif question.kind == "list":
        view["items"] = [(item, question.spoken_item(item)) for item in items(view["answer"])]
    elif question.kind == COPIED:
        given = by_stat(question) if question.answer else {}
        view["blanks"] = [
            {"id": id, "label": blank.label, "hint": blank.hint, "answer": str(given.get(id, ""))}
            | ({} if blank.digits else {"low": blank.low})
            for id, blank in detail["blanks"].items()
        ]
    return view


def _spending(budget: Budget, levels: Mapping[str, int]) -> Json:
    pools = [
        {
            "label": pool.label,
            "points": pool.points,
            "left": budget.left(pool, levels),
            "stats": pool.stats,
        }
        for pool in budget.pools
    ]
    moves = {
        stat: {
            verb: not budget.objection({**levels, stat: level + by})
            for verb, by in (("lower", -1), ("raise", 1))
        }
        for stat, level in levels.items()
    }
    return {"pools": pools, "moves": moves}
