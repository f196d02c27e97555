"""The actions for who is in a fight: joining, leaving, and a player's newer link."""

from collections.abc import Container, Iterator
from itertools import count

from rollsheet import limits
from rollsheet.character import health
from rollsheet.character.sheet import Sheet, replay
from rollsheet.errors import Refusal
from rollsheet.formats import arrivals, link
from rollsheet.formats.ancestry import fingerprint
from rollsheet.formats.fields import damaged
from rollsheet.formats.records import Batch, Character, expect
from rollsheet.gm.batches import Roster
from rollsheet.gm.parties import called
from rollsheet.rules.turn import Outcome

from .combatants import USUAL_DICE, Combatant, Group, Initiative, initiative_of
from .state import State, joined, to_first_waiting
from .steps import Step, names
from .turns import roll_initiative


def check_room(state: State, more: int) -> None:
    if (over := len(state.order) + more - limits.COMBATANTS) > 0:
        raise Refusal(f"A fight holds at most {limits.COMBATANTS}. That is {over:,} too many.")
    if len(state.everyone) + more > limits.COMERS:
        raise Refusal(f"At most {limits.COMERS:,} can pass through one fight. Start another.")


def identity(group: Group, record: Character) -> tuple[str, ...]:
    """It is the same for any copy of one character, or for one NPC of one batch."""
    return (
        (group.source, record.seed) if group.side == "npc" else (record.id or fingerprint(record),)
    )


def _of(sheet: Sheet, group: Group, row: int = 0) -> Combatant:
    own, name = health.tracks(sheet.book, sheet.state), called(sheet.record) or "Unnamed"
    down = health.is_down(own, sheet.state)
    return Combatant(name, group, sheet, own, initiative_of(sheet), row, down=down)


def _combatants(arrival: arrivals.Arrival, usual_dice: str) -> Iterator[Combatant]:
    group = Group(arrival.side, arrival.name, arrival.source)
    if arrival.side == "extra":
        most = [health.Track("Health", arrival.health, arrival.health)] if arrival.health else []
        rolls = Initiative(arrival.dice or usual_dice)
        for row in arrival.rows:
            name = f"{arrival.name} {row}" if len(arrival.rows) > 1 else arrival.name
            yield Combatant(name, group, None, health.with_wounds(most), rolls)
    elif arrival.side == "npc":
        roster = Roster(expect(link.read(arrival.link), Batch))
        yield from (_of(roster.npc(row), group, row) for row in arrival.rows)
    else:
        yield _of(replay(expect(link.read(arrival.link), Character)), group)


def _unlike(name: str, taken: Container[str]) -> str:
    stem, _, last = name.rpartition(" ")
    numbered = (f"{stem if stem and last.isdecimal() else name} {n}" for n in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name


def join(step: Step) -> Outcome:
    """One who had left comes back as they were."""
    state, first = step.state, not step.state.everyone
    coming = arrivals.read(step.ask.text("who", "Who", None, limits.FILE_BYTES))
    check_room(state, sum(len(each.rows) for each in coming))
    everyone, comers = list(state.everyone), dict[int, Combatant]()
    away = {
        identity(each.group, each.sheet.record): who
        for who, each in enumerate(everyone)
        if each.sheet and who not in state.order
    }
    taken = {each.name for each in everyone}
    for arrival in coming:
        usual = next((each.rolls.dice for each in everyone if each.sheet), USUAL_DICE)
        for each in _combatants(arrival, usual):
            who = away.pop(identity(each.group, each.sheet.record), None) if each.sheet else None
            if who is None:
                who = len(everyone)
                everyone.append(each._replace(name=_unlike(each.name, taken)))
                taken.add(everyone[who].name)
            comers[who] = everyone[who]
    if not comers:
        raise damaged("combatants")
    step.state = state._replace(everyone=tuple(everyone))
    totals = roll_initiative(step, comers)
    step.state = joined(step.state, list(comers))
    return Outcome("Initiative" if first else f"{names(comers.values())} joined", totals)


def leave(step: Step) -> Outcome:
    gone, state = step.several(), step.state
    state = state._replace(order=tuple(who for who in state.order if who not in gone))
    step.state = to_first_waiting(state) if state.turn in gone else state
    return Outcome(f"{names(gone.values())} left")


def rename(step: Step) -> Outcome:
    who, each = step.one()
    others = {other.name for at, other in enumerate(step.state.everyone) if at != who}
    if (name := step.ask.text("name", "Name", None)) in others:
        raise Refusal(f"There is already a {name} in this fight.", "name")
    step.change({who: each._replace(name=name, renamed=True)})
    return Outcome(f"{each.name} is now {name}")


def update(step: Step) -> Outcome:
    who, old = step.one()
    record = expect(link.read(step.ask.text("link", "Link", None, limits.LINK)), Character)
    new = old.with_sheet(replay(record))
    if called(record) and not old.renamed:
        others = {each.name for at, each in enumerate(step.state.everyone) if at != who}
        new = new._replace(name=_unlike(called(record), others))
    step.change({who: new})
    both = (
        f"You have {new.marked[t.name].reading}, and they have {t.reading}." for t in new.theirs
    )
    return Outcome(f"{new.name} was updated", " ".join(both))


def agree(step: Step) -> Outcome:
    """Whichever figures stand, only one set is shown from now on."""
    who, each = step.one()
    whose = step.ask.pick("with", "Whose", {"theirs": "Theirs", "mine": "Mine"}, None)
    kept = {n: t for n, t in each.marked.items() if whose == "mine" or n not in each.disputed}
    new = each._replace(disputed=frozenset()).marking(kept).after(each.health)
    step.change({who: new})
    title = (
        f"Took {each.name}'s own figures" if whose == "theirs" else f"Kept yours for {each.name}"
    )
    return Outcome(title, new.in_words and f"{new.in_words}.")
