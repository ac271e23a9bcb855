import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from whoopee.cli import app

INTERRUPTED_AT = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def press(event, details):
    if event == "import" and details[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(press)
runpy.run_module("whoopee", run_name="__main__")
"""


@pytest.mark.parametrize("module", ["typer", "aiohttp"])
def test_ctrl_c_while_the_libraries_load_prints_no_traceback(module, tmp_path):
    program = INTERRUPTED_AT.format(module=module)
    arguments = ["--host", "127.0.0.1", "--port", "0", "--no-open", "--data", tmp_path]
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True, timeout=60
    )
    assert done.returncode in (-signal.SIGINT, 130)
    assert done.stderr.strip() == ""


@pytest.mark.parametrize("command", ["", "serve", "sim", "backup", "deck", "deck show"])
def test_help_shows_no_value_after_a_flag(command):
    said = CliRunner().invoke(app, [*command.split(), "--help"]).output
    assert "--help" in said
    assert "<bool>" not in said
