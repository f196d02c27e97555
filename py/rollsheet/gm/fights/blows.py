"""The actions for what combatants do and suffer: rolls, damage, healing and conditions."""

from collections.abc import Callable

from rollsheet import limits
from rollsheet.character.checks import rolled
from rollsheet.character.health import Track
from rollsheet.dice.working import shown
from rollsheet.errors import Refusal
from rollsheet.formats import log_rows
from rollsheet.rules.counters import ask_amount, with_working
from rollsheet.rules.own_names import caseless, known_as
from rollsheet.rules.turn import Outcome
from rollsheet.text import counted

from .combatants import Combatant
from .state import Condition, to_first_waiting
from .steps import Step, names


def roll(step: Step) -> Outcome:
    """`as` is the row that the roll would have in their own log."""
    chosen, outcomes = step.several(), {}
    row = log_rows.read(step.ask.text("as", "The roll", None, limits.LINK))
    for who, each in chosen.items():
        if not each.sheet:
            raise Refusal(f"{each.name} has no sheet to roll from.")
        outcomes[who] = rolled(each.sheet, each.sheet.state, row, step.dice_of(each))
    state, name, stat = step.state, row.answers.get("name"), row.answers.get("stat", "")
    step.state = state._replace(
        rolled={**state.rolled, **outcomes},
        based={**state.based, name: stat} if name and stat else state.based,
        checked=state.checked if name else state.checked | {stat},
        weapon=outcomes[who] if len(chosen) == 1 and _is_weapon(each, row) else state.weapon,
    )
    parts = [
        one._replace(title=f"{chosen[who].name}: {one.title}") for who, one in outcomes.items()
    ]
    if len(parts) == 1:
        return parts[0]
    step.parts = tuple(parts)
    totals = (f"{chosen[who].name} {in_brief(one)}" for who, one in outcomes.items())
    return Outcome(f"{outcomes[min(outcomes)].title}, for {len(parts)}", f"{', '.join(totals)}.")


def _is_weapon(each: Combatant, row: log_rows.Row) -> bool:
    """A row says what it is rolled `as` only if its line is a skill too."""
    if not each.sheet or not (line := each.sheet.state.lines.get(row.answers.get("name", ""))):
        return False
    return row.answers.get("as") != "skill" and bool(
        each.sheet.book.dice_of(line, each.sheet.state)
    )


def in_brief(outcome: Outcome) -> str:
    total = outcome.roll.headline if outcome.roll else None
    return " ".join(filter(None, ("" if total is None else shown(total), outcome.verdict)))


def _track(each: Combatant, counter: str) -> Track:
    if counter and not (counter := known_as(typed := counter, each.own) or ""):
        raise Refusal(f"{each.name} has no {typed}.", "counter")
    return each.tracks[counter] if counter else each.health


def _strike(step: Step, what: str, blow: Callable[[Track, int], Track]) -> Outcome:
    """Dice are rolled once, for all of them. With no `counter`, it is each one's health."""
    chosen, counter = step.several(), step.ask.text("counter", "Counter")
    tracks = {who: _track(each, counter) for who, each in chosen.items()}
    amount, changed, said = ask_amount(step.turn), {}, []
    for who, each in chosen.items():
        changed[who] = new = each.with_track(track := blow(tracks[who], int(amount)))
        fate = "" if new.down == each.down else ", down" if new.down else ", up again"
        said.append(f"{f'{each.name}: ' * (len(chosen) > 1)}{track.reading}{fate}.")
    _change(step, changed)
    title = f"{names(chosen.values())}: {shown(int(amount))} {what}"
    return with_working(step.turn, Outcome(title, " ".join(said)), amount)


def _change(step: Step, changed: dict[int, Combatant]) -> None:
    step.change(changed)
    if step.state.turn is None:
        step.state = to_first_waiting(step.state)


def damage(step: Step) -> Outcome:
    return _strike(step, "damage", Track.damaged)


def heal(step: Step) -> Outcome:
    return _strike(step, "healed", Track.healed)


def _fate(step: Step, down: bool) -> Outcome:
    chosen = step.several()
    _change(step, {who: each._replace(down=down) for who, each in chosen.items()})
    return Outcome(f"{names(chosen.values())}: {'down' if down else 'up again'}")


def down(step: Step) -> Outcome:
    return _fate(step, True)


def up(step: Step) -> Outcome:
    return _fate(step, False)


def _others(step: Step, chosen: dict[int, Combatant], word: str) -> list[Condition]:
    return [
        each
        for each in step.state.conditions
        if each.who not in chosen or caseless(each.word) != caseless(word)
    ]


def condition(step: Step) -> Outcome:
    """One that they have already starts afresh."""
    chosen, word = step.several(), step.ask.text("word", "Condition", None, limits.WORD)
    rounds, state = step.ask.optional_number("rounds", "Rounds", 1, limits.ROUNDS), step.state
    kept = _others(step, chosen, word)
    bearers = [each.who for each in kept]
    for who, each in chosen.items():
        if bearers.count(who) >= limits.CONDITIONS:
            raise Refusal(f"{each.name} can have at most {limits.CONDITIONS} conditions.", "word")
    given = (Condition(who, word, rounds, state.turn, state.round) for who in chosen)
    step.state = state._replace(conditions=(*kept, *given))
    since = "" if state.turn is None else f", from {state.everyone[state.turn].name}'s turn"
    lasts = f"For {counted(rounds, 'round')}{since}." if rounds else ""
    return Outcome(f"{names(chosen.values())}: {word}", lasts)


def lift(step: Step) -> Outcome:
    chosen, word = step.several(), step.ask.text("word", "Condition", None, limits.WORD)
    step.state = step.state._replace(conditions=tuple(_others(step, chosen, word)))
    return Outcome(f"{names(chosen.values())}: no longer {word}")
