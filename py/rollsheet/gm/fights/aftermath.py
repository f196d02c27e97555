"""What a fight leaves on a batch's NPCs: their wounds, and any name that they were given."""

from rollsheet.character import health
from rollsheet.formats.records import Batch, Hurt
from rollsheet.gm.batches import Roster

from .state import State


def with_wounds(batch: Batch, state: State) -> Batch:
    """As the fight left them, so doing it twice changes nothing. One re-rolled since is left be."""
    roster, hurt, names = Roster(batch), dict(batch.hurt), dict(batch.names)
    for each in state.everyone:
        theirs = each.sheet and each.row and each.group.source == batch.id
        if not (theirs and each.sheet and roster.seed(each.row) == each.sheet.record.seed):
            continue
        sheet = roster.unhurt(each.row)
        whole = health.tracks(sheet.book, sheet.state)
        lost = {
            name: amount
            for name, track in each.tracks.items()
            if name in whole and (amount := track.taken - whole[name].taken)
        }
        hurt[str(each.row)] = Hurt(lost, each.down)
        if each.renamed:
            names[str(each.row)] = each.name
    hurt = {row: each for row, each in hurt.items() if each != Hurt()}
    return batch._replace(hurt=hurt, names=names)
