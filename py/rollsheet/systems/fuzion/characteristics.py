"""The table's list of characteristics, and their groups."""

from typing import NamedTuple

from rollsheet.rules import Maker, Refusal, quoted, short_text, slug

STANDARD = {
    "mental": ("intelligence", "willpower", "presence"),
    "combat": ("technique", "reflexes", "dexterity"),
    "physical": ("constitution", "strength", "body"),
    "movement": ("movement",),
}
STANDARD_GROUP = {id: group for group, ids in STANDARD.items() for id in ids}
RESERVED = ("total", "pool", "none")
MOST = 20


class Group(NamedTuple):
    id: str
    label: str
    stats: dict[str, str]


def ask_groups(make: Maker) -> list[Group]:
    """The groups that have a characteristic in them, in the order of the sheet."""
    names = {id: id.title() for id in STANDARD_GROUP}
    # One of the ten must stay unless something is added, which is asked below.
    most = len(names) if make.given("add") else len(names) - 1
    removed = make.table.several("remove", "Leave out", dict(names), most)
    kept = [id for id in names if id not in removed]

    def tidy(items: list[str]) -> list[str]:
        return checked_additions(items, [id for id in STANDARD_GROUP if id not in removed])

    group_names, group_of = {id: id.title() for id in STANDARD}, dict(STANDARD_GROUP)
    for item in make.table.entries("add", "Add", tidy, parts=("Characteristic", "Group")):
        name, _, group = item.rpartition(":")
        group_names.setdefault(slug(group), group)
        names[slug(name)], group_of[slug(name)] = name, slug(group)
        kept.append(slug(name))
    if not kept:
        raise Refusal("At least one characteristic must be left.", "add")

    labels = make.labels(names, [id for id in names if id not in kept])
    groups = [Group(id, label, {}) for id, label in group_names.items()]
    for id, label in labels.items():
        chosen = make.table.pick(f"group.{id}", label, group_names, group_of[id], group="Regroup")
        groups[list(group_names).index(chosen)].stats[id] = label
    return [group for group in groups if group.stats]


def checked_additions(items: list[str], kept: list[str]) -> list[str]:
    if len(kept) + len(items) > MOST:
        raise Refusal(f"There can be at most {MOST} characteristics.")
    taken, tidied = {*kept, *RESERVED}, []
    for item in items:
        name, _, group = (short_text(part, "A name") for part in item.rpartition(":"))
        if not slug(name) or not slug(group):
            why = "A characteristic needs a name and a group, each with a letter in it."
            raise Refusal(why, usage=f"Write it as Psyche:mental, not {quoted(item)}.")
        if slug(name) in taken:
            raise Refusal(f"The name {quoted(name)} is taken. Choose another.")
        taken.add(slug(name))
        tidied.append(f"{name}:{slug(group) if slug(group) in STANDARD else group}")
    return tidied
