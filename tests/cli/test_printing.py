import errno
import os
import sys
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.printing.pdfs import pages_of, text_of
from whoopee.cli import app

OLD = b"%PDF-old"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("old.pdf").write_bytes(OLD)
    Path("ours.csv").write_text("name,copies,pumps,drawing\nSprouts,30,4,broccoli\n")
    Path("odd.csv").write_text("name,copies,pumps,drawing\n\U0001faff,30,4,beans\n", "utf-8")


def whoopee_print(line):
    return CliRunner().invoke(app, ["print", *line.split()])


def refusal(line):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = whoopee_print(line)
    assert result.exit_code == 1
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    return result.stderr


def test_a_game_is_printed_on_a4_unless_letter_is_asked_for():
    assert "Wrote new.pdf" in whoopee_print("fart -o new.pdf").stdout
    assert round(pages_of(Path("new.pdf").read_bytes())[0].width) == 210
    whoopee_print("Gus -o old.pdf --paper Letter --deck ours.csv")
    pdf = Path("old.pdf").read_bytes()
    assert round(pages_of(pdf)[0].width) == 216
    assert "4 Sprouts" in text_of(pdf)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("uno -o old.pdf", "Choose fart or gus"),
        ("fart -o old.pdf --deck ours.csv", "ours.csv: line 2"),
        ("gus -o old.pdf --deck lost.csv", "lost.csv: it cannot be read"),
        ("gus -o old.pdf --deck odd.csv", "no font with U+1FAFF"),
        ("gus -o ours.csv --deck ours.csv", "ours.csv is in the way"),
        ("gus -o .", "is in the way"),
        ("gus -o nowhere/gus.pdf", "Cannot write to nowhere"),
    ],
)
def test_a_fault_is_named_and_no_file_changes(line, cause):
    assert cause in refusal(line)


def test_a_full_disk_leaves_the_old_file_whole(monkeypatch):
    def fill(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill)
    assert "No space left" in refusal("gus -o old.pdf")


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    [typeface, typst] = project["project"]["optional-dependencies"]["print"]
    said = refusal("gus -o old.pdf")
    assert 'pip install ".[print]"' in said
    assert f'pip install "{typst}" {typeface}' in said
