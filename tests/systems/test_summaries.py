"""A summary comes in a link, so a game must tell one that play could have led to."""

import pytest

from support.door import ELEVENS, EMPIRE, FUZION, LEAD, SIXES, Refused, door

RECORDS = {
    LEAD: door.roll(LEAD, dice=SIXES)["record"],  # Sanity is 12, and all else 6.
    "no sanity": door.roll(LEAD, {"remove": "nerve"})["record"],
    EMPIRE: door.roll(EMPIRE, dice=ELEVENS)["record"],
    FUZION: door.roll(FUZION, dice="4 " * 10)["record"],
}


def summed(game, tally):
    return RECORDS[game] | {"summary": {"entries": 50, "digest": 1, "tally": tally}}


@pytest.mark.parametrize(
    ("game", "possible", "impossible"),
    [
        (LEAD, {"lost.nerve": 5}, {"lost.nerve": 6}),
        (LEAD, {"lost.sanity": 12}, {"lost.sanity": 13}),
        (LEAD, {"lost.sanity": 1}, {"lost.sanity": -1}),
        (LEAD, {"adjusted.sanity": -1}, {"adjusted.sanity": 1}),
        (
            LEAD,
            {"lost.nerve": 1, "restored.nerve": 1, "months.nerve": 1},
            {"lost.nerve": 1, "restored.nerve": 1},
        ),
        (LEAD, {"months.nerve": 1}, {"restored.nerve": 1, "months.nerve": 1}),
        ("no sanity", {"adjusted.geniality": 1}, {"lost.geniality": 1}),
        (EMPIRE, {"luck-spent": 11}, {"luck-spent": 12}),
        (EMPIRE, {"luck-spent": 2, "luck-waiting": -2}, {"luck-spent": 1, "luck-waiting": -2}),
        (EMPIRE, {"adjusted.size": -11}, {"adjusted.size": -12}),
        (EMPIRE, {"adjusted.endurance": 1}, {"adjusted.might": 1}),
        (FUZION, {"adjusted.body": -4}, {"adjusted.body": -5}),
        (FUZION, {"adjusted.body": 1}, {"adjusted.hits": 1}),
    ],
)
def test_the_edge_of_what_is_possible(game, possible, impossible):
    assert door("view", record=summed(game, possible))["view"]["play"]["played"] == 50
    with pytest.raises(Refused, match="its summary cannot be read"):
        door("view", record=summed(game, impossible))
