"""Rolling, editing and playing a character."""

from .. import acting, editing, limits, systems, tables
from ..fields import Json
from ..records import Character, Table
from ..replay import Sheet
from ..views.character import character_view
from ..views.play import chances_view, log_view, preview_view
from .request import Operations, Request


def new_sheet(request: Request) -> Sheet:
    """Under a table's rules, another character's, or a game's own."""
    if request.has("table"):
        return tables.join(request.of(Table, "table"), request.seed(), request.text("seat"))
    if request.has("like"):
        return editing.like(request.of(Character, "like"), request.seed())
    return editing.blank(systems.named(request.text("system")), request.seed())


def roll(request: Request) -> Json:
    return {"view": character_view(new_sheet(request))}


def edited(request: Request, changed: editing.Changed) -> Json:
    sheet = changed.sheet
    if not sheet.record.id:
        sheet = Sheet(request.identified(sheet.record))
    return {"view": character_view(sheet), "notices": changed.notices, "copied": changed.copied}


def change(request: Request) -> Json:
    return edited(
        request, editing.change(request.sheet(), request.texts("set"), request.real_dice())
    )


def other_dice(request: Request) -> Json:
    return edited(request, editing.with_other_dice(request.sheet(), request.real_dice()))


def act(request: Request) -> Json:
    action, answers = request.text("action"), request.texts("set")
    sheet = acting.act(request.sheet(), action, answers, request.dice_for_play())
    return edited(request, editing.Changed(sheet))


def summarise(request: Request) -> Json:
    """The saved copy keeps its whole log, and play goes on in another."""
    return edited(request, editing.Changed(Sheet(request.sheet().summed_up()), copied=True))


def restart(request: Request) -> Json:
    record = request.of(Character)._replace(id="", summary=None, log=())
    return edited(request, editing.Changed(editing.change(Sheet(record), {}).sheet, copied=True))


def preview(request: Request) -> Json:
    sheet = request.sheet()
    action = acting.find_action(request.text("action"), sheet.actions)
    return preview_view(acting.preview(action, request.texts("set"), sheet.state, sheet.form))


def chances(request: Request) -> Json:
    return chances_view(request.sheet(), request.texts("set"))


def log(request: Request) -> list[Json]:
    return log_view(request.sheet(), request.number("count", 1, limits.LOG))


OPERATIONS: Operations = {
    "roll": roll,
    "change": change,
    "other-dice": other_dice,
    "act": act,
    "summarise": summarise,
    "restart": restart,
    "preview": preview,
    "chances": chances,
    "log": log,
}
