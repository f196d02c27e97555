"""The shape of all that crosses the door. It is for type checkers, and is not sent to browsers."""

from .answers import *  # noqa: F403
from .documents import *  # noqa: F403
from .editor import *  # noqa: F403
from .fights import *  # noqa: F403
from .odds import *  # noqa: F403
from .parts import *  # noqa: F403
