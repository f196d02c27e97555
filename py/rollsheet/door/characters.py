"""Rolling, editing and playing a character."""

from rollsheet import limits, systems
from rollsheet.character import editing, playing
from rollsheet.character.sheet import Sheet
from rollsheet.errors import Refusal
from rollsheet.formats.backups import Cause
from rollsheet.formats.fields import Json
from rollsheet.formats.records import Character, Table
from rollsheet.gm import tables
from rollsheet.rules.questions import COPIED, filled_in

from .edits import edited
from .request import Operations, Request
from .views.character import character_view
from .views.play import chances_view, log_view, preview_view


def new_sheet(request: Request) -> Sheet:
    """Under a table's rules, another character's, or a game's own."""
    if request.has("table"):
        return tables.join(request.of(Table, "table"), request.seed(), request.text("seat"))
    if request.has("like"):
        return editing.like(request.of(Character, "like"), request.seed(), request.has("again"))
    return editing.blank(systems.named(request.text("system")), request.seed())


def roll(request: Request) -> Json:
    return {"view": character_view(new_sheet(request))}


def _changed(request: Request, changed: editing.Changed, cause: Cause | None = None) -> Json:
    return edited(request, changed.sheet.record, changed.notices, cause, changed.copied)


def change(request: Request) -> Json:
    sheet = request.sheet()
    typed = request.answers(sheet)
    return _changed(request, editing.change(sheet, typed, request.real_dice(), seen=True))


def other_dice(request: Request) -> Json:
    return _changed(request, editing.with_other_dice(request.sheet(), request.real_dice()), "dice")


def copy_in(request: Request) -> Json:
    sheet = request.sheet()
    if not (question := sheet.form.questions.get(COPIED)):
        raise Refusal(f"A {sheet.system.name} character cannot be copied in.")
    shown = {id: int(stat.value) for id, stat in sheet.starting_stats.items()}
    numbers = filled_in(question, request.texts("set"), shown)
    return _changed(request, editing.with_other_dice(sheet, None, numbers), "dice")


def act(request: Request) -> Json:
    action, answers = request.text("action"), request.texts("set")
    sheet = playing.act(request.sheet(), action, answers, request.dice_for_play())
    return edited(request, sheet.record)


def summarise(request: Request) -> Json:
    return edited(request, request.sheet().summed_up(), cause="summary")


def restart(request: Request) -> Json:
    record = request.of(Character)._replace(summary=None, log=())
    return edited(request, editing.change(Sheet(record), {}).sheet.record, copied=True)


def preview(request: Request) -> Json:
    sheet = request.sheet()
    action = playing.find_action(request.text("action"), sheet.actions)
    typed = request.texts("set")
    return preview_view(playing.preview(action, typed, sheet.state, sheet.form), typed)


def chances(request: Request) -> Json:
    return chances_view(request.sheet(), request.texts("set"))


def log(request: Request) -> list[Json]:
    return log_view(request.sheet(), request.number("count", 1, limits.LOG))


OPERATIONS: Operations = {
    "roll": roll,
    "change": change,
    "other-dice": other_dice,
    "copy-in": copy_in,
    "act": act,
    "summarise": summarise,
    "restart": restart,
    "preview": preview,
    "chances": chances,
    "log": log,
}
