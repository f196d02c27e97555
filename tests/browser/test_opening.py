import io
import json

from PIL import Image
from playwright.sync_api import expect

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
