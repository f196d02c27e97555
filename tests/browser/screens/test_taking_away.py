import io
from random import Random
from unicodedata import normalize

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support.door import EMPIRE, FUZION, GAMES, LEAD, door, values
from support.phone import read_qr
from support.strategies import played


def printed(phone, paper):
    return PdfReader(io.BytesIO(phone.page.pdf(format=paper))).pages


def crowded(lines, length):
    random, view = Random(1), played(Random(1), door.roll(EMPIRE, {"name": "Ann"}), 30)
    for n in range(lines):
        words = " ".join(
            random.choice(["rope", "lamp", "sword", "oil", "of", "the"]) for _ in range(40)
        )
        view = door.act(view, "line", name=f"Item {n} {words}"[: length // 3], text=words[:length])
    return view


SHEETS = {game: played(Random(1), door.roll(game, {"name": "Ann"}), 30) for game in GAMES}


@pytest.mark.parametrize(
    "view",
    [*SHEETS.values(), crowded(16, 24)],
    ids=[*SHEETS, "16 lines"],
)
def test_a_character_prints_on_one_page_with_its_qr_code(new_phone, view):
    phone = new_phone(color_scheme="dark", device_scale_factor=3).visit(view["link"])
    phone.shows_sheet(view)
    for paper in ("A4", "Letter"):
        (page,) = printed(phone, paper)
        assert all(text in page.extract_text() for text in ("Ann", "Strength"))
    phone.page.emulate_media(media="print")
    (link,) = read_qr(phone.page.locator("#paper .qr").screenshot())
    assert values(door.open(link)) == values(view)
    expect(phone.page.locator("#paper h1")).to_have_css("color", "rgb(0, 0, 0)")
    expect(phone.page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_crowded_sheet_takes_a_second_page_and_not_tiny_type(phone):
    view = crowded(60, 50)
    phone.visit(view["link"]).shows_sheet(view)
    pages, sizes = printed(phone, "Letter"), {}

    def note(text, page_matrix, text_matrix, _font, size):
        sizes[text.strip()] = size * page_matrix[0] * text_matrix[0]

    text = "".join(page.extract_text(visitor_text=note) for page in pages)
    assert len(pages) == 2
    assert all(f"Item {n} " in text for n in range(60))
    assert min(size for text, size in sizes.items() if "Item" in text) == pytest.approx(9, abs=0.1)


def test_unspent_points_are_printed(phone):
    view = door.roll(LEAD, {"method": "points", "spend": "6,6,6,6,6,6,6,6"})
    phone.visit(view["link"]).shows_sheet(view)
    assert "2 points left to spend" in printed(phone, "A4")[0].extract_text()


def test_a_file_name_keeps_its_vowels(phone):
    phone.visit(door.roll(LEAD, {"name": "राम सिंह / Zoe\u0308"})["link"]).tap("More")
    with phone.page.expect_download() as download:
        phone.tap("Download CSV")
    assert normalize("NFC", download.value.suggested_filename) == "राम-सिंह-Zoë.csv"


def test_npcs_print_several_to_a_page(phone):
    batch = door.batch(LEAD)
    last = door.rows(batch)[-1]["name"]
    phone.visit(batch["link"]).sees(last)
    (page,) = printed(phone, "A4")
    assert last.upper() in page.extract_text().upper()


def test_the_page_and_the_command_line_export_the_same(new_phone, rollsheet):
    view = door.roll(FUZION, {"name": "=1+1 <b>Zoë 李"})
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"]).visit(view["link"])
    phone.tap("More")

    def from_command_line(format):
        return rollsheet("show", view["link"], "--brief", "--format", format).out

    for label, format in (("Download JSON", "json"), ("Download CSV", "csv")):
        assert phone.download(label).decode().replace(phone.server.url, "") == from_command_line(
            format
        )
    for label, format in (("Copy as text", "text"), ("Copy as Markdown", "markdown")):
        phone.tap(label)
        phone.sees("Copied")
        phone.tap("Dismiss")
        copied = phone.page.evaluate("navigator.clipboard.readText()")
        assert copied.replace(phone.server.url, "") == from_command_line(format)


def test_share_uses_the_phones_share_sheet(phone):
    phone.page.add_init_script("navigator.share = async (what) => { window.shared = what; }")
    phone.visit().roll(LEAD)
    phone.tap("Share")
    phone.page.get_by_role("button", name="Send").click()
    assert phone.page.evaluate("window.shared.url") == phone.page.url
