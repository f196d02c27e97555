"""Links: r2.LENGTH.CHECKSUM/SYSTEM/SEED/PAYLOAD, all in the URL's fragment."""

import json
import re
import zlib
from binascii import a2b_base64, b2a_base64
from itertools import pairwise

from rollsheet import limits
from rollsheet.errors import Refusal, too_new

from .definitions import DEFINITION
from .dictionary import DICTIONARY
from .fields import damaged, parse_json
from .records import FINGERPRINT_BYTES, FORMAT, Linked, Record, from_json, to_json

_HEADER = re.compile(r"r([0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})/")
# A link is whatever follows a "#", or a bare header, as far as a link's characters go.
_CANDIDATE = re.compile(r"(?:(?<=#)r[0-9]+\.|(?<![\w./-])r[0-9]+\.[0-9]+\.)[A-Za-z0-9./-]*")
# Mail and chat break a line anywhere, even in the header, and may start the next with ">".
_BROKEN_HEADER = re.compile(
    r"r(?:~[0-9]){1,4}~\.(?:~[0-9]){1,9}~\.(?:~[0-9a-f]){8}~/".replace("~", "[^A-Za-z0-9./#-]*+")
)
_RUN = re.compile("[A-Za-z0-9./-]+")
# A redirect may have escaped an address that was escaped already.
_ESCAPE = re.compile("%(?:25)*+([0-9A-Fa-f]{2})")
_TO_LINK, _FROM_LINK = bytes.maketrans(b"+/", b"-."), bytes.maketrans(b"-.", b"+/")
_END = "z"
_LONG = 4_000
_LONGEST_HEADER = 25

_CUT = "This link is cut short. Ask for it again, and copy it to its very end."
_ALTERED = "This link has been altered, so it cannot be trusted. Ask for it again."


class TooLong(Refusal):
    def __init__(self, remedy: str = 'Ask for one shared "as they are now".') -> None:
        most = f"{limits.LINK:,} characters, and 1 MB unpacked"
        super().__init__(f"This link is too long: the limit is {most}. {remedy}")


def seal(body: str, version: int = FORMAT) -> str:
    front = f"r{version}.{len(body)}"
    return f"#{front}.{zlib.crc32(f'{front}/{body}'.encode()):08x}/{body}"


def pack(payload: bytes, past: bytes = b"") -> str:
    """Fingerprints are random and do not deflate, so they follow the payload as they are."""
    # In a long log, short matches are chance runs of faces, and cost more than they save.
    strategy = zlib.Z_FILTERED if len(payload) > _LONG else zlib.Z_DEFAULT_STRATEGY
    deflate = zlib.compressobj(9, wbits=-15, zdict=DICTIONARY, strategy=strategy)
    packed = b2a_base64(deflate.compress(payload) + deflate.flush() + past, newline=False)
    # Chat apps drop a final "." or "-", so a letter always comes last.
    return packed.rstrip(b"=").translate(_TO_LINK).decode() + _END


def write(record: Linked) -> str:
    data = to_json(record)
    del data["format"]
    data.pop("received", None)
    path, past = [data.pop("system")], bytes.fromhex("".join(data.pop("past", ())))
    if re.fullmatch("[a-z0-9-]+", record.seed):
        path.append(data.pop("seed"))
    payload = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    link = seal("/".join([*path, pack(payload, past)]))
    if len(link) > limits.LINK or len(payload) > limits.UNPACKED:
        mostly_rules = 2 * len(record.choices.get(DEFINITION, "")) > len(payload)
        raise TooLong("The game in it has to be shorter.") if mostly_rules else TooLong
    return link


def find_all(text: str) -> list[str]:
    """Every link in pasted text, whole or not, once each."""
    text = _ESCAPE.sub(lambda escape: bytes.fromhex(escape[1]).decode("ascii", "replace"), text)
    edges = [0, *(header.start() for header in _BROKEN_HEADER.finditer(text)), len(text)]
    mended = "".join(_mended(text[start:end]) for start, end in pairwise(edges))
    return list(dict.fromkeys(_CANDIDATE.findall(mended)))


def _mended(text: str) -> str:
    """With its first pieces joined up, if the length and checksum say that they are one link."""
    joined, header = "", None
    for run in _RUN.finditer(text):
        joined += run[0]
        header = header or _HEADER.match(joined)
        if header and len(joined) >= (end := header.end() + int(header[2])):
            link = seal(joined[header.end() : end], int(header[1]))
            if link[1:] == joined[:end] and not joined[end : end + 1].isalnum():
                return f" {link} {joined[end:]}{text[run.end() :]}"
            break
        if len(joined) > (limits.LINK if header else _LONGEST_HEADER):
            break
    return text


def read(text: str) -> Record:
    """The one link in the text, which may be a fragment or a whole URL among other words."""
    links = find_all(text)
    if len({link.rstrip("./-") for link in links}) > 1:
        raise Refusal(f"That holds {len(links)} links. Give one at a time.")
    if not links:
        raise missing(text)
    return _unpack(_unseal(links[0]))


def missing(text: str) -> Refusal:
    """Why no link was found in the text."""
    if re.search(r"#r[0-9]*\W*$", text):
        return Refusal(_CUT)
    if re.search(r"[0-9a-f]{8}/[a-z-]+/", text):
        return Refusal(_ALTERED)
    return Refusal('No Rollsheet link found. A link has a part that starts with "#r"; copy it all.')


def _unseal(link: str) -> str:
    if len(link.rstrip("./-")) >= limits.LINK:
        raise TooLong
    header = _HEADER.match(link)
    if not header:
        raise Refusal(_ALTERED if "/" in link else _CUT)
    version, length, rest = int(header[1]), int(header[2]), link[header.end() :]
    body, after = rest[:length], rest[length:]
    if len(body) < length:
        only_its_length_is_wrong = header[3] in seal(body, version)[: header.end() + 1]
        raise Refusal(_ALTERED if only_its_length_is_wrong else _CUT)
    if after[:1].isalnum() or seal(body, version) != f"#{header[0]}{body}":
        raise Refusal(_ALTERED)
    if version > FORMAT:
        raise too_new()
    if version < 1:
        raise Refusal(_ALTERED)
    return body


def _unpack(body: str) -> Record:
    system, *seed, packed = body.split("/") if "/" in body else ("", "")
    inflate = zlib.decompressobj(wbits=-15, zdict=DICTIONARY)
    try:
        deflated = a2b_base64(packed.removesuffix(_END).encode().translate(_FROM_LINK) + b"==")
        payload = inflate.decompress(deflated, limits.UNPACKED + 1)
        if len(payload) > limits.UNPACKED:
            raise TooLong
        data = parse_json(payload.decode())
    except TooLong:
        raise
    except (ValueError, zlib.error):
        raise damaged("content") from None
    if not isinstance(data, dict) or len(seed) > 1 or data.get("kind") in ("party", "fight"):
        raise damaged("content")
    past = inflate.unused_data.hex(" ", FINGERPRINT_BYTES).split()
    header = {"format": FORMAT, "system": system, "past": past}
    return from_json(data | header | ({"seed": seed[0]} if seed else {}))
