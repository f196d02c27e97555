"""Running a fight through the door, by the combatants' names."""

from .door import FUZION, door, texts

KIT = {"kit.skills": "Handgun 1d4+2", "kit.gear": "Pistol 3d6"}


def kept(view, ask=door):
    return ask("keep", record=view["record"])["view"]


def player(name, game=FUZION, settings=None):
    return kept(door.roll(game, {"name": name} | (settings or {}), seed=name))


def party_of(*members, table=None):
    record = door("new-party", table=table and table["record"])["view"]["record"]
    links = " ".join(member["link"] for member in members)
    return door("change-party", record=record, links=links, own={"name": "Friday"})["view"]


def saved(*views):
    return [{"key": f"k{at}", "record": view["record"]} for at, view in enumerate(views)]


def extras(**initiatives):
    typed = {}
    for at, (name, initiative) in enumerate(initiatives.items()):
        typed |= {f"name-{at}": name, f"initiative-{at}": str(initiative)}
    return typed


class Fight:
    def __init__(self, *views, typed=None, ask=door):
        self.ask = ask
        self.view = ask("new-fight", saved=saved(*views), set=texts(typed or {}))["view"]

    def edit(self, op, faces=None, **fields):
        reply = self.ask.with_dice(op, faces, record=self.view["record"], **fields)
        self.view = reply["view"]
        return reply

    def __getitem__(self, name):
        return next(each for each in self.view["fighters"] if each["name"] == name)

    def id(self, name):
        return str(self[name]["id"])

    def do(self, action, *names, dice=None, **answers):
        who = {"who": ",".join(map(self.id, names))} if names else {}
        self.edit("fight-act", dice, action=action, set=who | texts(answers))
        return self

    def call(self, **totals):
        return self.do("call", **{f"for-{self.id(name)}": total for name, total in totals.items()})

    def roll(self, name, check, dice=None, all=False, **options):
        who = self[name]["id"]
        self.edit("fight-roll", dice, who=who, check=check, all=all, set=texts(options))
        return self.ask("fight-event", record=self.view["record"], number=self.latest["number"])

    def add(self, *views, typed=None):
        self.edit("reinforce", saved=saved(*views), set=texts(typed or {}))
        return self

    def paste(self, *views):
        return self.edit("change-fight", links=" ".join(v["link"] for v in views))["notices"]

    def turns(self, count):
        """Whose each of the next so many is, with the round."""
        return " ".join(f"{self.do('next').turn}{self.view['round']}" for _ in range(count))

    @property
    def order(self):
        return [each["name"] for each in self.view["fighters"]]

    @property
    def turn(self):
        rows = (each for each in self.view["fighters"] if each["id"] == self.view["turn"])
        return next(rows, {"name": None})["name"]

    @property
    def latest(self):
        return self.view["log"][0]

    def health(self, name):
        return self[name]["health"]["reading"]
