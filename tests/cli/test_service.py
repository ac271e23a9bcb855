"""deploy/whoopee.service, read by systemd's own checker, and its command run without systemd."""

import re
import shlex
import shutil
import subprocess

import pytest

from tests.clients import get
from tests.servers import ROOT

UNIT = (ROOT / "deploy/whoopee.service").read_text(encoding="utf-8")
PROGRAM = "/opt/whoopee/bin/whoopee"


def complaints_about(unit, folder):
    analyze = shutil.which("systemd-analyze")
    assert analyze, "This needs systemd. On Debian or Ubuntu: sudo apt-get install systemd"
    # It looks for the program, and does not run it.
    (path := folder / "whoopee.service").write_text(unit.replace(PROGRAM, "/bin/true"))
    command = [analyze, "verify", "--recursive-errors=no", path]
    checked = subprocess.run(command, capture_output=True, text=True)
    return checked.returncode, checked.stdout + checked.stderr


@pytest.mark.slow
def test_systemd_finds_nothing_wrong_with_it(tmp_path):
    assert complaints_about(UNIT, tmp_path) == (0, "")
    assert "ProtectHouse" in complaints_about(UNIT.replace("Home", "House"), tmp_path)[1]


def test_its_command_starts_a_server_that_asks_for_the_password(whoopee, tmp_path):
    (tmp_path / "password").write_text("beans on toast\n")
    line = re.search(r"^ExecStart=(.*)", UNIT.replace("\\\n", " "), re.MULTILINE)[1]
    for shown, here in {"${CREDENTIALS_DIRECTORY}": tmp_path, "%S": tmp_path, "8642": 0}.items():
        assert shown in line
        line = line.replace(shown, str(here))
    program, command, *options = shlex.split(line)
    assert (program, command) == (PROGRAM, "serve")
    assert get(whoopee.serve(*options).url).status_code == 401
    assert (tmp_path / "whoopee/sign-in.secret").exists()
