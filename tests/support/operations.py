"""A use of every operation of the door."""

import json

import pytest

from rollsheet.door import Door as Rules

from .door import EMPIRE, FUZION, GAMES, LEAD, Door, Refused, stats
from .fights import KIT, Fight, extras
from .games import CELLAR_TEXT, edit, encoded, own_table


class Recorded(Door):
    """Keeps each request that was answered, with its answer."""

    def __init__(self):
        super().__init__(self._recording)
        self.answered, self._rules = [], Rules()

    def _recording(self, text):
        reply = self._rules.handle(text)
        if "ok" in (parsed := json.loads(reply)):
            self.answered.append((json.loads(text), parsed["ok"]))
        return reply


def _fighting(ask, game, player):
    batch = ask.batch(game, KIT | {"kit.counters": "Ammo 2d6"}, size="2")
    party = ask("change-party", record=ask("new-party")["view"]["record"], links=player["link"])
    party = party["view"]["record"]
    yield ask("best-at", record=party, subject="stat:strength", roll=True)
    yield ask("update-members", record=party, links=player["link"])
    yield ask("upgrade", entry={"record": batch["record"], "marks": {"1": {"wounds": 1}}})
    yield ask("rename-npc", record=batch["record"], row=1, name="Bö")
    yield ask("heal-npcs", record=batch["record"]), ask("candidates", entry=batch)
    fight = Fight({"record": party}, batch, ask=ask).add(typed=extras(Rat="1d6"))
    yield fight.edit("fight-roll", who=1, check="dice:Pistol", all=True)
    yield fight.do("damage", *fight.order, by="1d4").paste(ask.act(player, "line", name="Rope"))
    record = fight.do("end").view["record"]
    yield ask("combatant", record=record, who=1)["lines"], ask("fight-log", record=record, count=9)
    yield ask("fight-event", record=record, number=1)
    yield ask("newer-players", record=record, saved=[{"key": "a", "record": party}])
    yield ask("keep-wounds", record=batch["record"], fight=record)
    yield [
        ask("export", record=record, format=each) for each in ("text", "markdown", "json", "csv")
    ]


def every_operation(ask):
    """Every operation, with the rarer paths: exports, refusals and text outside ASCII."""
    for game in GAMES:
        view = ask.act(
            ask.roll(game, {"name": "Zoë 李"}, seed="ＳＴＲＡßＥ"), "roll", expression="4d6kh3"
        )
        record, batch, table = view["record"], ask.batch(game, size="2"), ask.table(game, seats="A")
        for op in (
            "view",
            "keep",
            "duplicate",
            "keep-both",
            "make-mine",
            "summarise",
            "restart",
            "other-dice",
            "chances",
            "luck",
        ):
            yield ask(op, record=record)
        for format in ("text", "markdown", "json", "csv", "block"):
            yield [ask("export", record=each, format=format) for each in (record, batch["record"])]
        yield ask.open(view["link"]), ask.rows(batch), ask("npc", record=batch["record"], row=1)
        yield ask("list-dice", record=record, dice={})
        yield ask("log", record=record, count=5, last=1)
        pasted = "Skills\nName,Level,Stat\nÉpée,4,Str\n\nGear:\nSword 2d6+1"
        written = ask.act(ask.act(view, "new-session", date="2027-01-04"), "lines", text=pasted)
        yield ask("evenings", record=ask.act(written, "use", name="Épée")["record"])
        fork = ask("go-back", record=record, to=ask.roll(game, seed="strasse")["record"])["view"]
        earlier = [{"record": record, "cause": "back"}]
        entry, saved = (
            {"record": fork["record"], "earlier": earlier},
            [{"key": "a", "record": record}],
        )
        for op in ("find-copy", "restore", "update", "keep-earlier", "earlier"):
            yield ask(op, **entry, entry=entry, entries=[entry], saved=saved, now=1)
        party = ask("new-party", table=table["record"])["view"]["record"]
        yield ask("latest-table", record=party, saved=[{"key": "a", "record": table["record"]}])
        yield ask("party-of", record=table["record"], saved=[{"key": "a", "record": party}])
        yield ask("cards", records=[record, party, 1])
        yield ask("apply-table", table=table["record"], record=record)
        yield ask("change-party", record=ask("new-party")["view"]["record"], links=view["link"])
        yield ask.read_file(json.dumps([{"record": record}, {"record": 1}]))
        yield [each["problem"] for each in ask("read-links", text=view["link"][:-3])["found"]]
        yield ask("odds", system=game, derived=True)
        derived = next(id for id, stat in stats(view).items() if stat["hasOdds"])
        yield ask("rarity", record=record, stat=derived)
        blanks = ask.roll(game)["blanks"]
        yield ask("copy-in", record=record, set={blank["id"]: "5" for blank in blanks})
        yield ask("claim-table", record=table["record"] | {"received": True})
        yield ask("new-batch", record=batch["record"], marks={"1": {"pinned": True}})
        yield from _fighting(ask, game, ask("keep", record=record)["view"])
        broken = view["link"].replace("/", "%2F\r\n> ")
        for encoding in (
            "cp1252",
            "utf-8-sig",
            "utf-16",
            "utf-16-be",
            "utf-16-le",
            "utf-32",
            "utf-32-be",
            "utf-32-le",
        ):
            yield ask.read_file(f"Zoë: {broken}".encode(encoding))["found"][0]["record"]
    yield ask("starters"), ask("new-game"), ask("new-game", starter="rust-runners")
    own = edit(
        own_table(CELLAR_TEXT.encode("utf-16"), ask), "set", "stats", "Élan", field="name", ask=ask
    )
    draft = edit(own, "set", "values", "Grase", field="formula", ask=ask)["record"]
    yield [ask("editor", record=draft, part=part, row=0) for part in ("values", "tables", "picks")]
    yield ask("game-file", record=draft), ask("game-rules", record=draft)
    yield ask("load-game", record=draft, base64=encoded(CELLAR_TEXT))
    hero = ask.act(ask("roll", table=own["record"])["view"], "check", stat="élan")["record"]
    yield ask("spreads", record=hero, stats=["vigour"]), ask("chances", record=hero)
    for broken in ("name = 2027-01-04T10:00:00+01:00", "name = [", "name = " + "[" * 50_000):
        with pytest.raises(Refused) as refusal:
            ask.read_file(broken)
        yield str(refusal.value)[:25]
    every_kind = ["4d6ro1!kh3/2", "if((1d3)dF+1>0, 5d6dl1dh1cs>3, 1.5)", "Reflexs", "100d1000"]
    yield ask("compare-odds", formulas=every_kind), ask("repeats", times="6")
    yield [ask("throw", formula=formula, times="2") for formula in every_kind[:2]]
    yield ask("preview", record=record, action="roll", set={"expression": "２d6+Bodi"})
    dropping = ask.roll(EMPIRE, {"roll-off-dice": "3d10kh2"})["record"]
    yield ask("preview", record=dropping, action="guess")
    yield ask("preview-tool", system=EMPIRE, action="judge-guess")
    yield ask("use-tool", system=EMPIRE, action="judge-guess", set={"fortune": "5"})
    for game, settings in ((LEAD, {"age": "x"}), (FUZION, {"add": "é"}), (EMPIRE, {"races": "?"})):
        with pytest.raises(Refused) as refusal:
            ask.roll(game, settings)
        yield str(refusal.value), refusal.value.field
