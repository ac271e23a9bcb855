"""A Windows computer, as Wine: conda-forge's Python for Windows, and the wheels to install."""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".tools/windows"
PYTHON = "3.11"
LIMITS = ["typer==0.16.*"]
"""Wine 8 cannot load later Pythons, or the pydantic-core of later Typers."""
WINE = ["setarch", "--addr-no-randomize", "wine"]
"""Debian's has no preloader, so now and then a random heap lies on Windows's shared user data, and
that process dies as it starts."""


def fetch(what, *command):
    done = subprocess.run(command, input="", capture_output=True, text=True)
    if done.returncode:
        pytest.fail(f"Could not fetch {what}. Is there internet?\n{done.stdout}{done.stderr}")


def need(program, advice):
    if shutil.which(program) is None:
        pytest.fail(f"The Windows tests need `{program}`. {advice}")


def windows_python():
    folder = CACHE / f"python-{PYTHON}"
    if not (folder / "whole").exists():
        need("micromamba", "See https://mamba.readthedocs.io for how to install it.")
        shutil.rmtree(folder, ignore_errors=True)
        create = ["micromamba", "create", "--yes", "--prefix", folder, "--platform", "win-64"]
        channel = ["--override-channels", "--channel", "conda-forge"]
        fetch("Python for Windows", *create, *channel, f"python={PYTHON}")
        (folder / "whole").touch()
    return folder


def windows_wheels(scratch):
    """uv chooses them, since pip would read each `sys_platform` as this computer's."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    more, pins, folder = scratch / "more.txt", scratch / "pins.txt", CACHE / "wheels"
    more.write_text("\n".join([*project["build-system"]["requires"], "editables<1", *LIMITS]))
    target = ["--python-version", PYTHON, "--only-binary", ":all:"]
    choose = [sys.executable, "-m", "uv", "pip", "compile", ROOT / "pyproject.toml", more, *target]
    fetch("the list of wheels", *choose, "--python-platform", "windows", "--output-file", pins)
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--dest", folder, *target]
    fetch("the Windows wheels", *download, "--platform", "win_amd64", "--requirement", pins)
    return folder, pins


def windows_path(path):
    return f"Z:{path}".replace("/", "\\")


class Wine:
    """It has no wheel of Typst, like Windows on Arm. Its pipes are in code page 1252."""

    def __init__(self, home):
        if (sys.platform, platform.machine()) != ("linux", "x86_64"):
            pytest.fail("The Windows tests run only on x86-64 Linux.")
        need("wine", "On Debian: sudo apt-get install wine wine64")
        self.prefix, self.python = home / "wine", windows_python()
        wheels, pins = windows_wheels(home)
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # No offer to fetch .NET or a browser, no menu entries, and no debugger after a crash.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": windows_path(wheels),
            "PIP_CONSTRAINT": windows_path(pins),
            "PIP_COMPILE": "0",
        }
        self.run("winecfg", "-v", "win10")

    def start(self, *command, path=None, **options):
        """`path` is the folders on its PATH, which are Python's unless given."""
        folders = [self.python, self.python / "Library/bin"] if path is None else path
        env = {**self.env, "WINEPATH": ";".join(map(windows_path, folders))}
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, **options}
        return subprocess.Popen([*WINE, *command], env=env, stderr=subprocess.STDOUT, **options)

    def run(self, *command, **options):
        process = self.start(*command, **options)
        said, _ = process.communicate(b"\n", timeout=300)
        return process.returncode, said.decode("cp1252", errors="replace")

    def kill(self):
        """Ends every program of this Windows, with no warning."""
        for option in ("-k", "-w"):
            subprocess.run(["wineserver", option], env=self.env, check=False, timeout=60)
