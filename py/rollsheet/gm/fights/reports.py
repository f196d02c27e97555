"""A fight in words and figures: for chat, for a file, and for telling two copies apart."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rollsheet.character.exports import escaped, numbered, unmentioned
from rollsheet.character.facts import Facts
from rollsheet.character.spreadsheet import csv_lines
from rollsheet.dice.working import shown
from rollsheet.formats.fields import Json
from rollsheet.formats.records import WOUNDS, Fight, to_json
from rollsheet.rules.own_names import known_as
from rollsheet.text import counted

from .combatants import Combatant
from .playing import replay
from .state import Condition, State


class Standing(NamedTuple):
    """One combatant, as the library hands them out."""

    name: str
    group: str
    initiative: int
    health: int | None  # None where there are only wounds.
    maximum: int | None
    wounds: int
    down: bool
    conditions: tuple[str, ...]


def conditions(state: State) -> dict[int, list[Condition]]:
    found = defaultdict(list)
    for each in state.conditions:
        found[each.who].append(each)
    return found


def _standing(each: Combatant, own: Iterable[Condition]) -> Standing:
    health, wounds = each.health, each.tracks[known_as(WOUNDS, each.own) or WOUNDS]
    figures = None if health.rises else health.value, health.maximum, wounds.value * wounds.rises
    words = tuple(map(str, own))
    return Standing(each.name, each.group.name, each.initiative, *figures, each.down, words)


def standings(state: State) -> list[Standing]:
    own = conditions(state)
    return [_standing(state.everyone[who], own[who]) for who in state.order]


def turn_name(state: State) -> str | None:
    return None if state.turn is None or state.ended else state.everyone[state.turn].name


def progress(state: State) -> str:
    if state.ended:
        return f"Over, after {counted(state.round, 'round')}"
    standing = sum(not state.everyone[who].down for who in state.order)
    return f"Round {state.round} · {standing} of {len(state.order)} standing"


def _state_of(each: Combatant, own: Iterable[Condition]) -> str:
    theirs = [f"by their own count {track.reading}" for track in each.theirs]
    return ", ".join(filter(None, (each.in_words, *theirs, *map(str, own))))


def _parts(state: State) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    own, present = conditions(state), [(who, state.everyone[who]) for who in state.order]
    gone = [(who, each) for who, each in enumerate(state.everyone) if who not in state.order]
    parts = {
        "Standing": [(who, each) for who, each in present if not each.down],
        "Down": [(who, each._replace(down=False)) for who, each in present if each.down],
        "Left": gone,
    }
    for title, combatants in parts.items():
        said = [(each.name, _state_of(each, own[who])) for who, each in combatants]
        if said:
            yield title, said


def _heading(fight: Fight, state: State) -> str:
    rounds = counted(state.round, "round") if state.ended else f"round {state.round}"
    return f"{fight.name or 'A fight'}, {rounds}"


def summary(fight: Fight) -> str:
    """For chat."""
    state = replay(fight).state
    lines = [_heading(fight, state)]
    for title, rows in _parts(state):
        lines += [f"\n{title}", *(f"- {name}: {said}".removesuffix(": ") for name, said in rows)]
    return unmentioned("\n".join(lines))


def _text(fight: Fight) -> Iterator[str]:
    course = replay(fight)
    state, own = course.state, conditions(course.state)
    yield from (fight.name or "A fight", progress(state), "")
    width = max((len(state.everyone[who].name) for who in state.order), default=0)
    for who in state.order:
        each, mark = state.everyone[who], ">" if who == state.turn and not state.ended else " "
        said = _state_of(each, own[who])
        yield f"{mark} {shown(each.initiative):>4}  {each.name:{width}}  {said}".rstrip()
    yield from ("\nLog", *(f"  {line}" for line in numbered(course)))


def _markdown(fight: Fight) -> Iterator[str]:
    state = replay(fight).state
    yield f"## {escaped(_heading(fight, state))}"
    for title, rows in _parts(state):
        yield f"\n### {title}\n"
        yield from (f"- **{escaped(name)}** {escaped(said)}".rstrip() for name, said in rows)


def as_json(fight: Fight) -> Json:
    course = replay(fight)
    state = course.state
    return {
        "kind": "fight",
        "name": fight.name,
        "round": state.round,
        "turn": turn_name(state),
        "ended": state.ended,
        "combatants": [each._asdict() for each in standings(state)],
        "summary": summary(fight),
        "log": numbered(course),
        "record": to_json(fight),
    }


def as_csv(fights: Iterable[Fight]) -> Iterator[str]:
    def cell(value: object) -> str | int:
        if isinstance(value, tuple | bool):
            return "; ".join(value) if isinstance(value, tuple) else "yes" * value
        return value if isinstance(value, str | int) else ""

    rows = (
        map(cell, (*each, fight.name))
        for fight in fights
        for each in standings(replay(fight).state)
    )
    return csv_lines([(*Standing._fields, "fight"), *rows])


def export(fight: Fight, format: str, brief: bool = False) -> str:
    if format == "csv":
        return "".join(as_csv([fight]))
    if format == "json":
        return json.dumps(as_json(fight), ensure_ascii=False, indent=2) + "\n"
    if format == "markdown":
        return "\n".join(_markdown(fight)) + "\n"
    return (summary(fight) if brief or format == "block" else "\n".join(_text(fight))) + "\n"


def facts(fight: Fight) -> Facts:
    state = replay(fight).state
    own, rows = conditions(state), counted(len(fight.log), "row")
    whole = {"Name": fight.name, "Fight": progress(state), "Turn": turn_name(state), "Log": rows}
    found = {label: (label, said or "") for label, said in whole.items()}
    for who in state.order:
        each = state.everyone[who]
        said = filter(None, (f"initiative {shown(each.initiative)}", _state_of(each, own[who])))
        found[f"combatant {each.name}"] = each.name, ", ".join(said)
    return found
