"""A fight: its rows in turn order, and one combatant's rolls."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, get_args

from rollsheet.character import cache
from rollsheet.character.checks import Check, Kind, asked
from rollsheet.character.gauges import readings, stat_conditions
from rollsheet.character.health import DOWN, Track
from rollsheet.character.history import Event
from rollsheet.character.sharing import shared_link
from rollsheet.character.stat_block import kit_line, stats_in
from rollsheet.dice.working import shown
from rollsheet.formats.records import Fight, to_json
from rollsheet.gm.fights import playing, reports, rolling
from rollsheet.gm.fights.blows import in_brief
from rollsheet.gm.fights.combatants import USUAL_DICE, Combatant, Group
from rollsheet.gm.fights.state import TIES, State
from rollsheet.text import counted

from .questions import question_view
from .story import event_view

if TYPE_CHECKING:
    from rollsheet.door import shapes

LOG_PAGE = 10
_USUAL_WORDS = ("Stunned", "Prone", "Bleeding", "Grappled", "Hidden", "In cover")
_RULES_NAMED = 3


def fight_view(fight: Fight) -> shapes.FightView:
    course = playing.replay(fight)
    state = course.state
    turn, everyone = None if state.ended else state.turn, state.everyone
    weapon = state.weapon
    line, used = reports.progress(state), (each.word for each in state.conditions)
    return {
        "kind": "fight",
        "record": to_json(fight),
        "card": {
            "kind": "fight",
            "id": fight.id,
            "name": fight.name,
            "system": "",
            "line": line,
            "table": fight.table,
        },
        "link": "",
        "subtitle": line if state.ended else _rules(state),
        "notices": [],
        "firstTab": "",
        "odds": "",
        "hue": next((each.sheet.system.hue for each in everyone if each.sheet), None),
        "round": state.round,
        "turn": turn,
        "fighters": list(_fighters(state)),
        "groups": _groups(state),
        "rolls": [] if turn is None else _rollables(state, turn, _at_hand(state, turn)),
        "weapon": (weapon.title, str(int(weapon.roll))) if weapon and weapon.roll else None,
        "later": [who for who in state.waiting() if who != turn],
        "words": list(dict.fromkeys((*_USUAL_WORDS, *used))),
        "log": log_view(course, LOG_PAGE),
        "canUndo": playing.can_undo(course),
        "canRedo": bool(course.undone),
        "summary": reports.summary(fight) if state.ended else "",
        "players": _sources(everyone, "party", "saved"),
        "parties": _sources(everyone, "party"),
        "batches": _sources(everyone, "npc"),
    }


def _sources(everyone: Iterable[Combatant], *sides: str) -> list[str]:
    groups = (each.group for each in everyone)
    return list(dict.fromkeys(g.source for g in groups if g.source and g.side in sides))


def _rules(state: State) -> str:
    sheets = (
        each.rolls.rule or f"{USUAL_DICE}, for want of a rule"
        for each in state.everyone
        if each.sheet
    )
    rules = list(dict.fromkeys(sheets))[:_RULES_NAMED]
    return f"Initiative is {', or '.join(rules)}. {TIES}" if rules else TIES


def _unit(health: Track) -> str:
    if health.rises:
        return health.reading.partition(" ")[2]
    return health.name if health.maximum is None else f"of {shown(health.maximum)}"


def _fighters(state: State) -> Iterator[shapes.Fighter]:
    """Most taps leave most combatants as they were, so their rows are kept."""
    kept: dict[int, tuple[Combatant, shapes.Fighter]] = cache.current().of("rows").get(None, dict)
    conditions = reports.conditions(state)
    for who in state.order:
        each, rolled = state.everyone[who], state.rolled.get(who)
        was, row = kept.get(who) or (each, _fighter(who, each))
        if was is not each and was._replace(initiative=each.initiative) != each:
            row = _fighter(who, each)
        kept[who] = each, row
        yield {
            **row,
            "initiative": each.initiative,
            "tags": [*map(str, conditions[who]), *row["tags"]],
            "rolled": f"{rolled.title.rpartition(' ')[0]} {in_brief(rolled)}" if rolled else "",
        }


def _fighter(who: int, each: Combatant) -> shapes.Fighter:
    health, tracks = each.health, each.tracks
    used = [
        track.reading
        for track in tracks.values()
        if track is not health and (track.name in each.marked or track.worn)
    ]
    return {
        "id": who,
        "name": each.name,
        "player": each.group.side == "party",
        "initiative": each.initiative,
        "health": {
            "unit": _unit(health),
            "value": health.value,
            "maximum": health.maximum,
            "reading": health.reading,
        },
        "counters": [name for name, t in tracks.items() if t is health or t.worn or not t.rises],
        "down": each.down,
        "tags": [*used, *([] if each.down else each.reminders)],
        "theirs": ", ".join(
            shown(track.value) if track.name == health.name else track.reading
            for track in each.theirs
        ),
        "rolled": "",
    }


def _groups(state: State) -> list[shapes.Group]:
    members: dict[Group, list[int]] = {}
    for who in sorted(state.order):
        if not (each := state.everyone[who]).down:
            members.setdefault(each.group, []).append(who)
    return [{"name": group.name, "ids": ids} for group, ids in members.items() if len(ids) > 1]


def _at_hand(state: State, who: int) -> list[Check]:
    """Skills and weapons by turns, then the stats that this fight has called for, then the rest."""
    checks = rolling.checks_of(state, who)
    skills, weapons, stats = ([c for c in checks if c.kind == kind] for kind in get_args(Kind))
    lines = filter(None, chain.from_iterable(zip_longest(skills, weapons)))
    return [*lines, *sorted(stats, key=lambda check: check.name not in state.checked)]


def _rollables(state: State, who: int, checks: Iterable[Check]) -> list[shapes.Rollable]:
    sheet, found = state.everyone[who].sheet, []
    for check in checks:
        each: shapes.Rollable = {"key": check.key, "label": check.label, "figure": check.figure}
        if sheet and check.needs_stat:
            each["stats"] = list(sheet.book.checkable(sheet.state).items())
        found.append(each)
    return found


def _facts(each: Combatant, checks: Iterable[Check]) -> Iterator[str]:
    """What a GM looks up and does not roll."""
    yield ", ".join(
        track.reading
        for name, track in each.tracks.items()
        if track is each.health or track.maximum is not None or track.worn or name in each.marked
    )
    yield from each.reminders
    if sheet := each.sheet:
        rolled = {check.name for check in checks}
        yield ", ".join(stats_in(sheet, "derived", apart={*rolled, *readings(sheet)}))
        yield kit_line(sheet, apart={*rolled, DOWN})


def combatant_view(state: State, who: int) -> shapes.CombatantSheet:
    each, checks = state.everyone[who], rolling.checks_of(state, who)
    sheet, kinds = each.sheet, {check.kind: check for check in checks}.values()
    options = (q for check in kinds if sheet for q in asked(sheet, sheet.state, check, {})[2])
    return {
        "lines": _rollables(state, who, (check for check in checks if check.kind != "stat")),
        "stats": _rollables(state, who, (check for check in checks if check.kind == "stat")),
        "options": list({q.id: question_view(q) for q in options if q.id != "stat"}.values()),
        "fellows": len(rolling.fellows(state, who)),
        "group": each.group.name,
        "about": [*sheet.identity, *stat_conditions(sheet)] if sheet else [],
        "facts": list(filter(None, _facts(each, checks))),
        "conditions": [
            (word, f"{word}, {counted(left, 'round')} left" if left else word)
            for _, word, left, *_ in reports.conditions(state)[who]
        ],
        "link": shared_link(sheet, "now") if sheet else "",
    }


def log_view(course: playing.Course, count: int) -> list[shapes.LogRow]:
    """The last rows, newest first."""
    return [
        {**event_view(None, course.events[at]), "number": at + 1, "struck": at in course.struck}
        for at in reversed(range(len(course.events))[-count:])
    ]


def event_in_full(event: Event) -> shapes.Outcome:
    view = event_view(None, event)
    if event.parts:
        view["parts"] = [(p.title, f"{p.verdict} {p.detail}".strip()) for p in event.parts]
    return view
