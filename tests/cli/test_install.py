"""The command line, installed outside the checkout as a user would."""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest

from sitebuild.paths import PYTHON, ROOT, VENV


def run(*command, cwd=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output([str(part) for part in command], cwd=cwd, env=environment)


def from_a_wheel(project):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", "out", cwd=project)
    return next((project / "out").glob("*.whl"))


def from_git(project):
    run("git", "init", "-q", cwd=project)
    run("git", "add", ".", cwd=project)
    run(
        "git",
        "-c",
        "user.name=t",
        "-c",
        "user.email=t@example.org",
        "commit",
        "-qm",
        "t",
        cwd=project,
    )
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("package", [from_a_wheel, from_git])
def test_the_installed_command_works(tmp_path, package):
    project, home = tmp_path / "project", tmp_path / "venv"
    shutil.copytree(ROOT / "py", project / "py")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, project)
    venv.create(home)
    python = home / PYTHON.relative_to(VENV)
    run(sys.executable, "-m", "pip", "--python", python, "install", "-q", package(project))
    shutil.rmtree(project)
    command = python.with_name("rollsheet")
    sheet = json.loads(run(command, "roll", "fuzion", "--format", "json", cwd=tmp_path))
    assert sheet["seed"].encode() in run(command, "show", sheet["link"], cwd=tmp_path)
    assert b"mean 4.5" in run(command, "odds", "fuzion", cwd=tmp_path)
    assert b"Rulings" in run(
        python,
        "-c",
        "import pkgutil; print(pkgutil.get_data('rollsheet.systems.fuzion', 'rules.md'))",
    )
