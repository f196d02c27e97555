"""Reading what people type, and the small pieces of wording that everything shares."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping

from . import limits
from .errors import Refusal

# Listed by code point, because Unicode's categories differ between Pythons.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_UNPRINTABLE = re.compile("[\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_PLAIN_ID = re.compile("[a-z0-9]+(?:[-.][a-z0-9]+)*")
_DASHES = str.maketrans("\u2212\u2013\u2014", "---")


def one_line(text: str) -> str:
    """Drop whatever could move a terminal's cursor or reorder the text around it."""
    return _UNPRINTABLE.sub("", _CONTROLS.sub(" ", text)).strip()


def short_text(text: str, what: str, most: int = limits.TEXT) -> str:
    line = one_line(text)
    if len(line) > most:
        raise Refusal(f"{what} can be at most {most} characters long.")
    return line


def folded(text: str) -> str:
    """One spelling for every letter case, spacing and Unicode form. For freshly typed text only."""
    lowered = unicodedata.normalize("NFKC", one_line(text)).casefold()
    return " ".join(unicodedata.normalize("NFKC", lowered).split()).translate(_DASHES)


def typed_seed(text: str) -> str:
    return short_text(folded(text), "A seed")


def cut_short(text: str, most: int = limits.TEXT) -> str:
    return text if len(text) <= most else f"{text[:most]}..."


def quoted(text: str) -> str:
    return f'"{cut_short(one_line(text[:200]), 40)}"'


def arithmetic(text: str) -> str:
    """Folded, unless that would turn a sign into a digit: 6² is not 62."""
    for sign in text:
        if sign.isdigit() and not sign.isdecimal():
            raise Refusal(f"{quoted(text)} has the sign {sign} in it. Use plain digits only.")
    return folded(text)


def _ungrouped(number: str) -> str:
    grouped = re.fullmatch(r"[+-]? ?[1-9][0-9]{0,2}([, _'’])[0-9]{3}(?:\1[0-9]{3})*", number)
    return number.replace(grouped[1], "") if grouped else number


def whole(text: str, what: str, low: int, high: int) -> int:
    digits = text if text.isascii() and text.isdigit() else _ungrouped(arithmetic(text[:200]))
    if re.fullmatch("[+-]? ?[0-9]{1,12}", digits):
        number = int(digits.replace(" ", ""))
        if low <= number <= high:
            return number
    raise Refusal(f"{what} must be a whole number from {low:,} to {high:,}, not {quoted(text)}.")


def words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", one_line(text))


def items(text: str) -> list[str]:
    """The parts of a list whose items may hold spaces."""
    return [item for part in re.split("[,;\n]", text) if (item := one_line(part))]


def squashed(text: str) -> str:
    """Without what only separates words. A minus sign means something, and stays."""
    joined = re.sub("[ _]", "", folded(text)).replace("&", "and")
    return re.sub(r"(?<=[^\W0-9])-|-(?![0-9])", "", joined)


def find(text: str, options: Mapping[str, str]) -> str | None:
    """The option whose id, or failing that whose label, the text spells."""
    if text in options:
        return text
    wanted = squashed(text)
    found = [id for id in options if squashed(id) == wanted]
    found = found or [id for id, label in options.items() if squashed(label) == wanted]
    return found[0] if len(found) == 1 else None


def choose(text: str, options: Mapping[str, str], what: str) -> str:
    found = find(text, options)
    if found is None:
        raise Refusal(f"{what} cannot be {quoted(text)}. Choose from: {', '.join(options)}.")
    return found


def slug(label: str) -> str:
    """An id for a name of the GM's. Letters outside ASCII become their code points."""
    spelled = re.sub("[^\x00-\x7f]", lambda letter: f"u{ord(letter[0]):x}", label)
    return "-".join(re.findall("[a-z0-9]+", spelled.lower()))


def setting_name(typed: str) -> str:
    return ".".join(slug(part) for part in one_line(typed).split("."))


def name_id(name: str) -> str:
    """An id for a name in an own game, without the signs that separate ids in a list or a key."""
    return "-".join(re.sub("[,;:]", " ", name.lower()).split())


def name_key(name: str) -> str:
    """What two names share if nobody could tell them apart by typing."""
    return squashed(name_id(name))


def setting_among(typed: str, asked: Collection[str]) -> str:
    """The id of a question, which may be in any script."""
    if typed in asked or (name := setting_name(typed)) in asked:
        return typed if typed in asked else name
    return find(typed, {id: id for id in asked if not _PLAIN_ID.fullmatch(id)}) or name


def by_setting(typed: Mapping[str, str], asked: Collection[str] = ()) -> dict[str, str]:
    """A blank is kept, since it clears what would otherwise stay."""
    return {
        setting_among(name, asked) if asked else setting_name(name): text if one_line(text) else ""
        for name, text in typed.items()
    }


def titled(id: str) -> str:
    return id.replace("-", " ").title()


def listed(names: Iterable[str]) -> str:
    *most, last = names
    return f"{', '.join(most)} and {last}" if most else last


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
