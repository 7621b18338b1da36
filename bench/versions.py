"""The working tree, and any earlier commit, each with the libraries that it was made for."""

import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tests.server import ROOT

FIRST_RELEASE = "6ddcd89"
KEPT_IN = ROOT / ".venv" / "earlier"


class Version(NamedTuple):
    name: str
    root: Path
    python: Path

    @property
    def is_the_first_release(self) -> bool:
        return self.name.startswith(FIRST_RELEASE)


@cache
def working_tree() -> Version:
    """Give it only what a host installs: libraries import the tests' own if they find them."""
    return Version("this", ROOT, install(ROOT, KEPT_IN / "this"))


def install(root: Path, venv: Path) -> Path:
    python = venv / "bin" / "python"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-c", "constraints.txt", "--editable", "."], cwd=root, check=True)
    return python


def earlier(commit: str) -> Version:
    """Install it, once. This benchmark is laid over its own, so that both are measured alike."""
    asked = ["git", "rev-parse", "--quiet", "--short", "--verify", f"{commit}^{{commit}}"]
    name = subprocess.run(asked, cwd=ROOT, capture_output=True, text=True).stdout.strip()
    if not name:
        sys.exit(f"This clone has no commit {commit}. Give another to --against.")
    root = KEPT_IN / name
    python = root / ".venv" / "bin" / "python"
    if not python.with_name("legwork").exists():
        root.mkdir(parents=True, exist_ok=True)
        files = subprocess.check_output(["git", "archive", name], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=files, cwd=root, check=True)
        install(root, root / ".venv")
    shutil.copytree(ROOT / "bench", root / "bench", dirs_exist_ok=True)
    return Version(name, root, python)
