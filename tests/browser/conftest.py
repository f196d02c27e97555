import shutil

import pytest
from playwright.sync_api import expect

from sitebuild import browser, site
from sitebuild.paths import ROOT
from support.phone import Phone
from support.servers import Unreliable

PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser_type_launch_args():
    return browser.launch_options()


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    site.build(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="session")
def with_made_up_game(tmp_path_factory):
    """The source with one more folder and one more line in the registry."""
    source = tmp_path_factory.mktemp("source")
    for name in ("py", "js", "css"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("index.html", "manifest.json"):
        shutil.copy(ROOT / name, source)
    systems = source / "py/rollsheet/systems"
    shutil.copytree(ROOT / "tests/made_up_game", systems / "moon_goats")
    registry = (systems / "__init__.py").read_text()
    (systems / "__init__.py").write_text(registry.replace('"fuzion",', '"fuzion",\n"moon-goats",'))
    return source


@pytest.fixture(scope="session")
def next_release(with_made_up_game):
    site.build(with_made_up_game / "dist", with_made_up_game)
    return with_made_up_game / "dist"


@pytest.fixture
def server(built):
    server = Unreliable(built)
    server.start()
    yield server
    server.mend()
    server.stop()


@pytest.fixture
def new_phone(browser, server):
    """Each is a browser that has never seen the app. None may ask another origin for anything."""
    contexts, phones, requested = [], [], []

    def make(using=browser, **options):
        phone_sized = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
        context = using.new_context(**phone_sized | {"reduced_motion": "reduce"} | options)
        context.set_default_timeout(PATIENCE)
        context.on("request", lambda request: requested.append(request.url))
        contexts.append(context)
        phones.append(Phone(context.new_page(), server))
        return phones[-1]

    yield make
    for context in contexts:
        context.close()
    own = (f"http://localhost:{server.server_port}/", "blob:")
    assert [url for url in requested if not url.startswith(own)] == []
    errors = [error for phone in phones for error in phone.errors]
    assert [error for error in errors if "Failed to load resource" not in error] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
