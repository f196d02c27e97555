"""The answer to a request that changes a record."""

from collections.abc import Iterable

from rollsheet.formats.ancestry import descended, fingerprint, set_apart
from rollsheet.formats.backups import Cause
from rollsheet.formats.fields import Json
from rollsheet.formats.records import Record

from . import views
from .request import Request


def reply(request: Request, record: Record, cause: Cause | None = None) -> Json:
    """With a `cause`, the page keeps what it sent as an earlier version.

    `draft` names a version that nobody else has yet. The page sends it with the next change, unless
    it has handed that version over by then.
    """
    before, mark = request.record(), fingerprint(record)
    return {
        "view": views.view(request.identified(record)),
        "draft": "" if mark == fingerprint(before) else mark,
        "cause": None if record == before else cause,
    }


def edited(
    request: Request,
    record: Record,
    notices: Iterable[str] = (),
    cause: Cause | None = None,
    copied: bool = False,
) -> Json:
    """The next version of the request's record or, if `copied`, something new beside it."""
    if copied:
        answer = reply(request, set_apart(record, request.entropy))
    else:
        answer = reply(request, descended(request.record(), record, request.text("draft")), cause)
    return answer | {"notices": list(notices), "copied": copied}
