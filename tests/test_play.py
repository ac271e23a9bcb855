"""`play` and `play.command`, with a real .venv and an installer that only takes notes."""

import fcntl
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FILES = ("play", "play.command", "pyproject.toml", "scripts/setup", "scripts/make_venv.py")
PYTHON = Path(sys.executable).resolve()
UV = f"""
case $1 in
    run) shift 2; exec "{PYTHON}" "$@" ;;
    pip) for wanted; do :; done ;;
    *) exit 0 ;;
esac
echo "$wanted" >>asked
for libraries in .venv/lib/*/site-packages; do echo "$PWD/src" >"$libraries/_whoopee.pth"; done
case $wanted in *print*) exit "${{PRINT_STATUS:-0}}" ;; esac
exit "${{PLAIN_STATUS:-0}}"
"""


class Download:
    """Whoopee's folder, with no right to run anything in it, on a computer with only `tools`."""

    def __init__(self, home):
        self.folder, self.tools = home / "Zoë's games (1)", home / "tools"
        for folder in (self.tools, self.folder / "scripts", self.folder / "src/whoopee"):
            folder.mkdir(parents=True)
        for name in FILES:
            shutil.copyfile(ROOT / name, self.folder / name)
        (self.folder / "src/whoopee/__main__.py").write_text("import sys; print(sys.argv[1:])")
        for name in ("sh", "dirname", "chmod", "uname"):
            (self.tools / name).symlink_to(shutil.which(name))
        (self.tools / "python3").symlink_to(PYTHON)
        self.add_tool("uv", UV)

    def add_tool(self, name, script):
        (self.tools / name).unlink(missing_ok=True)
        (self.tools / name).write_text(f"#!/bin/sh\n{script}")
        (self.tools / name).chmod(0o755)

    def run(self, *arguments, script="play", **env):
        return subprocess.run(
            [self.tools / "sh", self.folder / script, *arguments],
            env={"PATH": str(self.tools), "HOME": str(self.tools), **env},
            cwd=self.tools,
            input="",
            capture_output=True,
            text=True,
        )

    @property
    def asked(self):
        return (self.folder / "asked").read_text().split()


@pytest.fixture
def download(tmp_path):
    return Download(tmp_path)


def test_it_is_set_up_once_and_again_when_the_needs_change(download):
    assert download.run("cd", "my album").stdout == "['cd', 'my album']\n"
    again = download.run()
    assert (again.stdout, again.stderr, download.asked) == ("[]\n", "", [".[print]"])
    with (download.folder / "pyproject.toml").open("a") as needs:
        needs.write("# More.\n")
    assert download.run().stdout == "[]\n"
    assert download.asked == [".[print]"] * 2


def test_with_no_printing_library_the_games_start_but_the_checks_do_not(download):
    assert download.run("dev", script="scripts/setup", PRINT_STATUS="1").returncode == 1
    played = download.run(PRINT_STATUS="1")
    assert "will play, but not print" in played.stderr
    assert (played.stdout, download.asked) == ("[]\n", [".[print,dev]", ".[print]", "."])


def test_a_failed_install_is_explained_and_tried_again(download):
    failed = download.run(script="play.command", PRINT_STATUS="1", PLAIN_STATUS="1")
    assert failed.returncode == 1
    assert "Check the internet connection" in failed.stderr
    assert "Press Return" in failed.stdout
    assert download.run().stdout == "[]\n"
    assert download.asked == [".[print]", ".", ".[print]"]


@pytest.mark.parametrize("mishap", ["interrupted", "moved", "python-gone"])
def test_a_spoilt_venv_is_made_afresh_with_the_checking_tools_that_it_had(download, mishap):
    download.run("dev", script="scripts/setup")
    (download.folder / ".venv/old").touch()
    if mishap == "interrupted":
        (download.folder / ".venv/setup-done").unlink()
        assert download.run(PRINT_STATUS="137").returncode == 130
    elif mishap == "moved":
        download.folder = download.folder.rename(download.folder.with_name("elsewhere"))
    else:
        (download.folder / ".venv/bin/python").unlink()
    assert download.run().stdout == "[]\n"
    assert not (download.folder / ".venv/old").exists()
    assert set(download.asked) == {".[print,dev]"}


def test_a_second_window_leaves_a_running_set_up_alone(download):
    (download.folder / ".venv").mkdir()
    with (download.folder / ".venv/setup-lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "in another window" in download.run().stderr
    assert download.run().stdout == "[]\n"


def test_with_no_python_it_says_what_to_get_or_uses_uv(download):
    download.add_tool("python3", "exit 1")
    (download.tools / "uv").unlink()
    refused = download.run()
    _, advice = refused.stderr.splitlines()
    assert refused.returncode == 1
    assert "python.org/downloads" in advice
    download.add_tool("uv", UV)
    assert download.run().stdout == "[]\n"


def test_the_macs_file_gets_back_its_right_to_run(download):
    assert download.run(script="play.command").stdout == "[]\n"
    assert subprocess.check_output([download.folder / "play.command"], env={}) == b"[]\n"
