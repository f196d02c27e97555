"""A fight: who is in it, each tap in it, and what it leaves behind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.api.occasions import Occasion
from rollsheet.errors import Refusal
from rollsheet.formats import files
from rollsheet.formats.ancestry import new_branch
from rollsheet.formats.backups import Saved
from rollsheet.formats.fields import bounded
from rollsheet.formats.records import Batch, Character, Fight, expect
from rollsheet.gm.fights import aftermath, mustering, playing, rolling
from rollsheet.gm.fights.state import State
from rollsheet.text import short_text

from . import views
from .edits import edited
from .requests import EMPTY, Answers, Library, Operation
from .views.fight import combatant_view, event_in_full, log_view

if TYPE_CHECKING:
    from . import shapes


def candidates(*, entry: Saved, fight: Fight | None = None) -> shapes.Candidates:
    found = mustering.candidates(entry, playing.replay(fight).state if fight else State())
    return {
        "options": [(id, f"{name} (down)" if down else name) for id, name, down in found],
        "usual": mustering.usual(found),
    }


def new_fight(*, occasion: Occasion, saved: Library, set: Answers = EMPTY) -> shapes.Shown:
    empty = Fight(branch=new_branch(occasion.entropy))
    fight = mustering.join(empty, saved, set, occasion.dice(None))
    return {"view": views.view(occasion.identified(fight))}


def reinforce(
    *, record: Fight, occasion: Occasion, saved: Library, set: Answers = EMPTY
) -> shapes.Edited:
    return edited(record, mustering.join(record, saved, set, occasion.dice(None)), occasion)


def change_fight(
    *, record: Fight, occasion: Occasion, own: Answers = EMPTY, links: str | None = None
) -> shapes.Edited:
    """One bad link among several is reported, and the others still go in."""
    fight, notices = record, []
    if "name" in own:
        fight = fight._replace(name=short_text(own["name"], "A name"))
    for at, found in enumerate([] if links is None else files.read_pasted(links).found):
        dice = occasion._replace(entropy=f"{occasion.entropy}/{at}").dice(None)
        try:
            if isinstance(found, Refusal):
                raise found
            fight, notice = mustering.take_link(fight, expect(found.record, Character), dice)
        except Refusal as refusal:
            notice = str(refusal)
        notices += [notice] if notice else []
    return edited(record, fight, occasion, notices)


def fight_act(
    *,
    record: Fight,
    occasion: Occasion,
    action: str,
    set: Answers = EMPTY,
    dice: Answers | None = None,
) -> shapes.Edited:
    return edited(record, playing.act(record, action, set, occasion.dice(dice)), occasion)


def _present(record: Fight, who: int) -> State:
    if who not in (state := playing.replay(record).state).order:
        raise Refusal("They are no longer in the fight.")
    return state


def fight_roll(
    *,
    record: Fight,
    occasion: Occasion,
    who: int,
    check: str,
    all: bool = False,
    set: Answers = EMPTY,
    dice: Answers | None = None,
) -> shapes.Edited:
    answers = rolling.roll_answers(_present(record, who), who, check, set, all)
    return fight_act(record=record, occasion=occasion, action="roll", set=answers, dice=dice)


def combatant(*, record: Fight, who: int) -> shapes.CombatantSheet:
    return combatant_view(_present(record, who), who)


def fight_log(*, record: Fight, count: int) -> list[shapes.LogRow]:
    return log_view(playing.replay(record), bounded(count, "count", 1, 2 * limits.LOG))


def fight_event(*, record: Fight, number: int) -> shapes.Outcome:
    events = playing.replay(record).events
    return event_in_full(events[bounded(number, "number", 1, len(events)) - 1])


def newer_players(*, record: Fight, saved: Library) -> list[str]:
    return mustering.news(record, saved.values())


def keep_wounds(*, record: Batch, occasion: Occasion, fight: Fight) -> shapes.Edited:
    after = aftermath.with_wounds(record, playing.replay(fight).state)
    return edited(record, after, occasion, cause="fight")


OPERATIONS: list[Operation] = [
    candidates,
    new_fight,
    reinforce,
    change_fight,
    fight_act,
    fight_roll,
    combatant,
    fight_log,
    fight_event,
    newer_players,
    keep_wounds,
]
