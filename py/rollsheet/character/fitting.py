"""What is left of an answer when the rules around it change: as much as is still legal."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from rollsheet.rules.questions import COPIED, FAVOUR, Question, by_stat, joined, roll_names
from rollsheet.text import items, listed


class Fitted(NamedTuple):
    answer: str
    notice: str = ""


def went_back(question: Question, why: str) -> str:
    return f"{question.heading} went back to its default. {why}"


def fitted(old: Question, new: Question, problem: str) -> Fitted:
    """`problem` is why the new question does not take the old one's answer, if it does not."""
    if not old.answer:
        return Fitted("")
    if new.kind in ("arrange", "spend", COPIED):
        if not problem and list(old.detail["options"]) == list(new.detail["options"]):
            return Fitted(old.answer)
        return _arrangement(old, new) if new.kind == "arrange" else _levels(old, new)
    if old.kind != new.kind:
        return Fitted("")
    if not problem:
        return Fitted(old.answer)
    if new.id == FAVOUR:
        return still_favoured(old, new.detail["options"])
    if new.kind in ("number", "amount"):
        nearest = max(new.detail["low"], min(new.detail["high"], int(old.answer)))
        notice = f"{new.heading} is now {nearest}, the closest allowed to {old.answer}."
        return Fitted(str(nearest), "" if new.look.get("hidden") else notice)
    if old.look.get("hidden"):
        return Fitted("")
    return Fitted("", went_back(old, f"{old.spoken(old.answer)} is no longer a choice."))


def still_favoured(old: Question, stats: Collection[str]) -> Fitted:
    was = items(old.answer)
    lost = [old.spoken(stat) for stat in was if stat not in stats]
    still = joined(stat for stat in stats if stat in was)
    return Fitted(still, f"{listed(lost)} can no longer be favoured." if lost else "")


def _levels(old: Question, new: Question) -> Fitted:
    was, labels = by_stat(old), new.detail["options"]
    if new.kind == COPIED:
        blanks = new.detail["blanks"].items()
        now = {id: max(b.low, min(b.high, was.get(id, b.low))) for id, b in blanks}
    else:
        now = new.detail["budget"].fitted(was)
    moved = [label for id, label in labels.items() if was.get(id, now[id]) != now[id]]
    notices = [f"{listed(moved)} had to change, to fit."] if moved else []
    notices += [f"{label} starts at {now[id]}." for id, label in labels.items() if id not in was]
    return Fitted(joined(now[id] for id in labels), " ".join(notices))


def _arrangement(old: Question, new: Question) -> Fitted:
    before, after, labels = roll_names(old), roll_names(new), new.detail["options"]
    had = {stat: before[position - 1] for stat, position in by_stat(old).items()}
    kept = {stat: had[stat] for stat in labels if had.get(stat) in after}
    free = [roll for roll in after if roll not in kept.values()]
    own = {stat: stat for stat in labels if stat not in kept and stat in free}
    spare = iter(roll for roll in free if roll not in own)
    taken = [kept.get(stat) or own.get(stat) or next(spare) for stat in labels]
    lost = [label for stat, label in labels.items() if stat in had and stat not in kept]
    notice = f"Your swaps are kept, but the roll for {listed(lost)} is gone." if lost else ""
    return Fitted(joined(after.index(roll) + 1 for roll in taken), notice)


def cleared(questions: Iterable[Question]) -> str:
    """One sentence for all the answers whose questions are no longer asked."""
    shown = [question for question in questions if not question.look.get("hidden")]
    groups: Mapping[str, int] = Counter(question.look.get("group", "") for question in shown)
    names = (
        f"the settings under “{group}”" if group and groups[group] > 1 else f"“{question.heading}”"
        for question in shown
        for group in [question.look.get("group", "")]
    )
    return f"That change also clears {listed(dict.fromkeys(names))}." if shown else ""
