"""NPCs by the score. Each follows from the batch's seed and its own row number alone."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from rollsheet.character import editing
from rollsheet.character.fitting import still_favoured
from rollsheet.character.health import wounded
from rollsheet.character.sheet import Sheet, replay
from rollsheet.dice.draws import draw_one
from rollsheet.errors import Refusal
from rollsheet.formats.records import Batch, Character, Held, Hurt
from rollsheet.formats.words import npc_name, readable_seed
from rollsheet.rules.asker import Asker
from rollsheet.rules.questions import COPIED, FAVOUR, Form, Question, by_stat, favouring, joined
from rollsheet.text import by_setting, short_text

from . import kits

T = TypeVar("T")


class Roster:
    """A batch worked out: what its NPCs share, and how they vary."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.own_ids = {FAVOUR, *_ranged(self._sheet(batch.seed, {}))}
        self._shared = {id: text for id, text in batch.choices.items() if id not in self.own_ids}
        self._shared.pop("spend", None)
        self.sample = replay(self._sheet(batch.seed, self._shared).record)
        self.form = Form(batch.choices)
        ask = Asker(self.form)
        self._ranges = {
            id: ask.span(id, q.label, q.detail["low"], q.detail["high"], q.look["npc_range"])
            for id, q in _ranged(self.sample).items()
        }
        stats = question.detail["options"] if (question := _placing(self.sample)) else {}
        self._favoured = ask.favour(stats) if stats else []

    def _sheet(self, seed: str, choices: Mapping[str, str]) -> Sheet:
        batch = self.batch
        return Sheet(Character(batch.system, batch.revision, seed, "", choices, table=batch.table))

    def seed(self, row: int) -> str:
        """Rows count from 1."""
        if held := self.batch.held.get(str(row)):
            return held.seed
        return readable_seed(f"{self.batch.seed}\nnpc {row}/{self.batch.rerolls.get(str(row), 0)}")

    def name(self, row: int) -> str:
        held = self.batch.held.get(str(row))
        usual = (held.choices if held else self._shared).get("name") or npc_name(self.seed(row))
        return self.batch.names.get(str(row)) or usual

    def rolled(self, row: int, name: str = "") -> Sheet:
        """With no kit and no wounds."""
        named = {"name": name} if name else {}
        if held := self.batch.held.get(str(row)):
            return replay(self._sheet(held.seed, {**held.choices, **named}).record)
        seed = self.seed(row)
        drawn = {id: str(draw_one(seed, f"npc/{id}", span)) for id, span in self._ranges.items()}
        choices = {"name": npc_name(seed), **self._shared, **drawn, **named}
        sheet = self._sheet(seed, choices)
        if self._favoured and (question := _placing(sheet)):
            return self._sheet(seed, choices | {question.id: self._favouring(question, seed)})
        return sheet

    def npc(self, row: int) -> Sheet:
        sheet = self.rolled(row, self.batch.names.get(str(row), ""))
        return self._equipped(sheet, self.batch.hurt.get(str(row)))

    def unhurt(self, row: int) -> Sheet:
        return self._equipped(self.rolled(row), None)

    def _equipped(self, sheet: Sheet, hurt: Hurt | None) -> Sheet:
        if not (self.batch.kit or hurt):
            return sheet
        state = kits.given(self.batch.kit, sheet) if self.batch.kit else sheet.state
        return sheet.starting_with(wounded(sheet.book, state, hurt) if hurt else state)

    def npcs(self) -> Iterator[Sheet]:
        return map(self.npc, range(1, self.batch.size + 1))

    @cached_property
    def kinds(self) -> list[Sheet]:
        """Between them they have every column, since a held NPC may be from other rules."""
        sample = self._equipped(self.sample, Hurt(down=True) if self.batch.hurt else None)
        return [sample, *(self.npc(int(row)) for row in self.batch.held)]

    def _favouring(self, question: Question, seed: str) -> str:
        stats = question.detail["options"]
        if question.kind == "spend":
            levels = question.detail["budget"].spread(seed, self._favoured)
            return joined(levels[stat] for stat in stats)
        taken, rolls = list(by_stat(question).values()), question.detail["rolls"]
        return joined(favouring(stats, self._favoured, taken, rolls))


def _ranged(sheet: Sheet) -> dict[str, Question]:
    return {id: q for id, q in sheet.form.questions.items() if "npc_range" in q.look}


def _placing(sheet: Sheet) -> Question | None:
    return sheet.form.questions.get("arrange") or sheet.form.questions.get("spend")


def change(
    batch: Batch, typed: Mapping[str, str], pinned: Iterable[int]
) -> tuple[Batch, tuple[str, ...]]:
    before = Roster(batch)
    typed = by_setting(typed, before.sample.form.questions)
    kit = {id: typed.pop(id) for id in kits.FIELDS if id in typed}
    if "spend" in typed:
        raise Refusal(f"Each NPC spends its own points. Set {FAVOUR} to steer them.", "spend")
    if COPIED in typed:
        raise Refusal("Copying in makes one character, and not a batch.", COPIED)
    shared = {id: text for id, text in typed.items() if id not in before.own_ids}
    sheet, notices, _ = editing.change(before.sample, shared)
    own = {id: text for id, text in {**batch.choices, **typed}.items() if id in before.own_ids}
    form = Roster(batch._replace(choices={**sheet.record.choices, **own})).form
    for id in (id for id in own if id in typed):
        if id not in form.questions:
            raise editing.nothing_to_favour()
        if id in form.problems:
            raise form.problems[id]
    kept = {id: q.answer for id, q in form.questions.items() if q.answer != q.default}
    if FAVOUR not in typed and (old := before.form.questions.get(FAVOUR)):
        stats = form.questions[FAVOUR].detail["options"] if FAVOUR in form.questions else {}
        still, notice = still_favoured(old, stats)
        if notice:
            notices += (notice,)
        if still:
            kept[FAVOUR] = still
    after = batch._replace(choices={**sheet.record.choices, **kept})
    if kit:
        after = after._replace(kit=kits.changed(batch.kit, kit, sheet))
    return holding(batch, after, pinned), notices


def holding(before: Batch, after: Batch, pinned: Iterable[int]) -> Batch:
    """`after`, with the NPCs in these rows as they were but for labels and settings for play."""
    if (before.seed, before.choices) == (after.seed, after.choices):
        return after
    old, new, held = Roster(before), Roster(after._replace(held={})), {}
    follow = {
        id
        for id, q in new.sample.form.questions.items()
        if q.owner == "table" and q.timing != "creation"
    }
    for row in pinned:
        npc, successor = old.rolled(row), new.rolled(row).record
        follows = follow & npc.form.questions.keys()
        choices = {id: text for id, text in npc.record.choices.items() if id not in follows}
        choices |= {id: text for id, text in after.choices.items() if id in follows}
        if (npc.record.seed, choices) != (successor.seed, successor.choices):
            held[str(row)] = Held(npc.record.seed, choices)
    return after._replace(held=held)


def _only(by_row: Mapping[str, T], wanted: Callable[[int], bool]) -> dict[str, T]:
    return {row: each for row, each in by_row.items() if wanted(int(row))}


def _keeping(batch: Batch, wanted: Callable[[int], bool]) -> Batch:
    """The other rows are new NPCs."""
    names, hurt = _only(batch.names, wanted), _only(batch.hurt, wanted)
    return batch._replace(held=_only(batch.held, wanted), names=names, hurt=hurt)


def reroll(batch: Batch, row: int) -> Batch:
    rerolls = {**batch.rerolls, str(row): batch.rerolls.get(str(row), 0) + 1}
    return _keeping(batch, row.__ne__)._replace(rerolls=rerolls)


def following(batch: Batch, seed: str, pinned: Collection[int]) -> Batch:
    """Another batch, with this one's choices and kit, and its pinned NPCs."""
    new = batch._replace(seed=seed, id="", name="", rerolls={}, branch="", past=())
    return holding(batch, _keeping(new, pinned.__contains__), pinned)


def renamed(batch: Batch, row: int, name: str) -> Batch:
    """A blank gives back the name that they were rolled with."""
    names = {**batch.names, str(row): short_text(name, "A name")}
    return batch._replace(names={each: text for each, text in names.items() if text})


def healed(batch: Batch, row: int | None) -> Batch:
    """With no row, all of them."""
    return batch._replace(hurt=_only(batch.hurt, row.__ne__) if row else {})


def like(sheet: Sheet, size: int) -> Batch:
    """A batch under a new character's rules, with its seed."""
    record = sheet.record
    return Batch(
        record.system,
        record.revision,
        record.seed,
        size,
        choices=record.choices,
        table=record.table,
    )
