"""Imports point one way, in the rules and in the page. docs/architecture.md has the layers."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from sitebuild.paths import ROOT

# Each may import those on its left. Those that share a place may not import each other.
PYTHON = """errors < limits < text < dice < formats < rules < own < systems < character < copies
    < gm < editor < api < __init__ < door cli < __main__"""
PAGE = """platform < state < engine storage offline < session < commands < widgets < screens
    < main.js boot.js workers"""


def backward(graph, layers):
    place = {name: at for at, names in enumerate(layers.split("<")) for name in names.split()}
    pairs = ((user, used) for user, all in graph.items() for used in all)
    layered = ((user, used, user.split("/")[0], used.split("/")[0]) for user, used in pairs)
    return [(user, used) for user, used, a, b in layered if a != b and place[a] <= place[b]]


def python_imports():
    """By path within the package."""
    root = ROOT / "py/rollsheet"
    files = {path.relative_to(root).with_suffix("").as_posix(): path for path in root.rglob("*.py")}

    def file_of(module):
        path = "/".join(module.split(".")[1:])
        return next(
            (each for each in (path, f"{path}/__init__".lstrip("/")) if each in files), None
        )

    def imported(name):
        package = ".".join(["rollsheet", *name.split("/")[:-1]])
        for node in ast.walk(ast.parse(files[name].read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (file_of(a.name) for a in node.names if a.name.startswith("rollsheet"))
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                if module.startswith("rollsheet"):
                    yield from (
                        file_of(f"{module}.{a.name}") or file_of(module) for a in node.names
                    )

    return {name: set(imported(name)) for name in files}


def page_imports():
    root = ROOT / "js"
    return {
        path.relative_to(root).as_posix(): {
            (path.parent / target).resolve().relative_to(root).as_posix()
            for target in re.findall(
                r'(?:from |^import )"(\.[^"]+)"', path.read_text("utf-8"), re.M
            )
        }
        for path in root.rglob("*.js")
    }


@pytest.mark.parametrize(("imports", "layers"), [(python_imports, PYTHON), (page_imports, PAGE)])
def test_imports_point_left_and_make_no_circle(imports, layers):
    graph = imports()
    assert sum(map(len, graph.values())) > 300
    assert backward(graph, layers) == []
    TopologicalSorter(graph).prepare()  # Raises on a circle, and names it.


def test_an_import_that_points_right_or_sideways_is_found():
    graph = {"dice/a": {"rules/b", "text"}, "door/c": {"cli/d", "door/e"}}
    assert backward(graph, PYTHON) == [("dice/a", "rules/b"), ("door/c", "cli/d")]


def test_a_game_imports_from_one_place():
    for name, used in python_imports().items():
        if game := re.match("systems/[^/]+/", name):
            assert {each for each in used if not each.startswith(game[0])} <= {"rules/__init__"}


def test_widgets_and_screens_cannot_change_state():
    ways = ("state/changes.js", "engine/", "storage/", "offline/", "platform/local.js")
    writing = (
        r"\b(?:state|doc|form|dialog|pad|npcs)(?:\.\w+|\[[^]]+\])+ *(?:[-+|?&]*=(?![=>])|\+\+|--)"
        r"|\bdelete \w+[.[]|Object\.assign\((?!dataset)"
    )
    for name, used in page_imports().items():
        if name.startswith(("widgets/", "screens/")):
            assert [each for each in used if each.startswith(ways)] == [], name
            assert re.findall(writing, (ROOT / "js" / name).read_text("utf-8")) == [], name
