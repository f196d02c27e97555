"""Random but legal settings and actions, for property tests."""

from contextlib import suppress

from hypothesis import strategies as st

from .door import EMPIRE, FUZION, LEAD, Refused, counters, door, stats

LEAD_METHODS = ("2d4+1", "3d4-drop-lowest", "1d6+3", "1d4+5", "2d4+2", "1d6+4", "1d4+6", "points")
FUZION_METHODS = ("in-order", "assign", "pool", "group-pools", "tight-pool", "points")
LEAD_STATS = "strength toughness coordination agility intelligence know-how geniality nerve".split()
FUZION_STATS = """intelligence willpower presence technique reflexes dexterity constitution strength
body movement""".split()
EMPIRE_STATS = """strength constitution agility dexterity size frame intelligence willpower charisma
intuition luck""".split()

one_of = st.sampled_from
seeds = st.text(min_size=1, max_size=5).map(lambda text: f"s{text}")


def some(ids):
    return st.lists(one_of(ids), unique=True, max_size=len(ids) - 1).map(",".join)


SETTINGS = {
    LEAD: st.fixed_dictionaries(
        {"method": one_of(LEAD_METHODS), "age": st.integers(0, 120)},
        optional={
            "points": one_of(["rookie", "average", "elite", "heroic"]),
            "dwarfism": st.just("yes"),
            "remove": some(LEAD_STATS),
            "sanity-loss": one_of([1, 2]),
            "therapy-ladder": st.just("shared"),
        },
    ),
    EMPIRE: st.fixed_dictionaries(
        {"rounding": one_of(["nearest", "down", "up"]), "birthday": one_of(["as-written", "even"])},
        optional={"column": one_of(["male", "female"]), "better.luck": st.integers(0, 5)},
    ),
    FUZION: st.fixed_dictionaries(
        {
            "method": one_of(FUZION_METHODS),
            "stat-dice": one_of(["1d6+1", "2d4-1"]),
            "extra-rolls": st.integers(0, 2),
            "cap": one_of([7, 8]),
            "derived": one_of(["standard", "all", "none"]),
            "remove": some(FUZION_STATS),
            "add": st.integers(0, 10).map(lambda n: ",".join(f"X{i}:g{i % 3}" for i in range(n))),
        }
    ),
}


def any_action(random, view):
    """An action with plausible answers. The rules may still refuse it."""
    stat = random.choice([id for id, stat in stats(view).items() if stat["checkable"]])
    mind, small = random.choice(["geniality", "nerve"]), random.randint(-3, 3)
    counter = random.choice([name for name, _ in counters(view)] or ["Wounds"])
    common = [
        ("undo", {}),
        ("redo", {}),
        ("adjust", {"stat": stat, "by": small}),
        ("roll", {"expression": random.choice(["3d6+2", "d100", "4d6kh3"]), "stat": stat}),
        ("count", {"name": counter, "by": small}),
        (random.choice(["damage", "heal"]), {"name": counter, "by": random.choice([3, "1d6"])}),
    ]
    own = {
        LEAD: [
            ("check", {"stat": stat, "modifier": small}),
            ("trauma", {"modifier": small + 5}),
            ("therapy", {"stat": mind, "skill": random.randint(5, 25)}),
            ("adjust", {"stat": "sanity", "by": small}),
        ],
        EMPIRE: [
            ("roll-off", {"stat": stat, "against": random.randint(3, 14)}),
            ("spend-luck", {"when": random.choice(["before", "after"]), "by": small}),
            ("guess", {}),
            ("new-session", {}),
        ],
        FUZION: [("check", {"stat": stat, "target": 18}), ("recover", {})],
    }
    return random.choice(common + 2 * own[view["card"]["system"]])


def played(random, view, actions):
    while view["play"]["played"] < actions:
        action, answers = any_action(random, view)
        with suppress(Refused):
            view = door.act(view, action, **answers)
    return view
