import io
import json
from itertools import count, takewhile
from random import Random
from string import ascii_letters

from PIL import Image
from playwright.sync_api import expect

from rollsheet.formats import link
from rollsheet.formats.records import from_json
from rollsheet.systems.fuzion.characteristics import STANDARD_GROUP
from sitebuild.browser import launch_options
from support.door import EMPIRE, FUZION, LEAD, door

ANN, BO = door.roll(LEAD, {"name": "Ann"}), door.roll(EMPIRE, {"name": "Zoë 李"})


def test_pasted_text_with_one_link_or_many(phone):
    phone.paste(f"here she is <https://other.example/rollsheet/{ANN['link']}>.")
    phone.shows_sheet(ANN)
    phone.paste(f"{ANN['link']}\r\ncut: {door.roll(FUZION)['link'][:-2]}\r\nand {BO['link']}.")
    phone.sees("Number 2: This link is cut short")
    phone.tap("Zoë 李", exact=False)
    phone.shows_sheet(BO)
    phone.paste(f"> {ANN['link'][:30]}\n> {ANN['link'][30:]}")
    phone.shows_sheet(ANN)
    phone.visit(BO["link"].replace("/", "%2F")).shows_sheet(BO)
    phone.paste("hello")
    phone.sees("No Rollsheet link found")


def test_an_export_that_an_editor_saved_again(phone):
    export = json.loads(door("export", record=BO["record"], format="json"))
    resaved = json.dumps(export, sort_keys=True, ensure_ascii=False).encode("utf-16")
    phone.visit("#/open").give_file("Open a JSON export", resaved)
    expect(phone.field("Name")).to_have_value("Zoë 李")


def as_video(png, path):
    frame = Image.new("L", (640, 480), 128)
    frame.paste(Image.open(io.BytesIO(png)).convert("L").rotate(4, fillcolor=128), (130, 50))
    path.write_bytes(
        b"YUV4MPEG2 W640 H480 F5:1 C420jpeg\nFRAME\n" + frame.tobytes() + b"\x80" * (640 * 240)
    )


def test_a_character_crosses_the_table_by_camera_with_no_signal(new_phone, browser_type, tmp_path):
    mine = new_phone().visit(BO["link"])
    mine.tap("Share")
    as_video(mine.page.locator(".qr").screenshot(), tmp_path / "camera.y4m")
    options = launch_options()
    options["args"] = [
        *options["args"],
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={tmp_path / 'camera.y4m'}",
    ]
    with_camera = browser_type.launch(**options)
    friend = new_phone(with_camera, permissions=["camera"]).visit()
    friend.lose_signal()
    friend.visit("#/open").tap("Scan a QR code")
    friend.shows_sheet(BO)
    with_camera.close()


def test_no_camera_gets_a_plain_message(phone):
    phone.visit("#/open").tap("Scan a QR code")
    phone.sees("The camera is not available")


READ_AS_A_CAMERA_WOULD = """async (scanner) => {
    const { load, readCode } = await import(`./${scanner}`);
    await load();
    const svg = document.querySelector("#paper .qr"), size = svg.viewBox.baseVal.width;
    const frame = new OffscreenCanvas(1280, 960).getContext("2d");
    frame.fillStyle = "#bbb";
    frame.fillRect(0, 0, 1280, 960);
    frame.translate(300, 60);
    frame.rotate(0.1);
    frame.scale(760 / size, 760 / size);
    Object.assign(frame, { fillStyle: "#333", filter: "blur(0.8px)" });
    frame.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
    return [(size - 25) / 4, await readCode(frame.getImageData(0, 0, 1280, 960))];
}"""


def ever_longer_tables():
    """Each link is about a fortieth longer than the last, so that no version is passed over."""
    random, last = Random(1), 0
    record = door.table(FUZION)["record"] | {"id": "", "branch": ""}
    for step in count():
        noise = "".join(random.choices(ascii_letters, k=4 * step))
        texts = [noise[at : at + 100] for at in range(0, 3100, 100)]
        labels = {
            f"label.{id}": text for id, text in zip(STANDARD_GROUP, texts[21:], strict=True) if text
        }
        own = {"name": texts[0], "seats": list(filter(None, texts[1:21])), "choices": labels}
        if len(text := link.write(from_json(record | own))) > last * 1.025:
            last = len(text)
            yield texts[0], text


def test_the_reader_reads_every_version_that_is_drawn(phone, built):
    scanner, read = next(built.glob("scanner-*.js")).name, set()
    phone.visit().engine()
    for name, fragment in takewhile(
        lambda each: len(phone.server.url + each[1]) <= 2953, ever_longer_tables()
    ):
        phone.page.goto(phone.server.url + fragment)
        expect(phone.page.locator("main h1")).to_have_text(name or "Unnamed table")
        phone.page.evaluate("dispatchEvent(new Event('beforeprint'))")
        version, text = phone.page.evaluate(READ_AS_A_CAMERA_WOULD, scanner)
        assert link.read(text) == link.read(fragment)
        read.add(version)
    assert read == set(range(4, 41))  # No link is short enough for the first three.


def test_the_reader_loads_on_first_use(new_phone, server):
    phone = new_phone(service_workers="block").visit("#/open")
    phone.engine()
    assert server.count("zxing") == 0
    server.missing = "zxing"
    phone.tap("Scan a QR code")
    phone.sees("The QR reader could not be loaded")
    server.mend()
    phone.tap("Scan a QR code")
    phone.sees("The camera is not available")
    phone.errors.clear()
