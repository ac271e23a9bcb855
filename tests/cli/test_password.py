import os

import pytest
import typer

from tests.clients import HTTP, get
from whoopee.cli.password import VARIABLE, family_password

PASSWORD = "Süße Bohnen 4 ever"


@pytest.fixture
def read(tmp_path):
    def read_bytes(data):
        (tmp_path / "password.txt").write_bytes(data)
        return family_password(tmp_path / "password.txt")

    return read_bytes


@pytest.mark.parametrize("ending", ["", "\n", "\r\n", " \r\n\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_a_file_is_read_as_notepad_or_a_shell_saves_it(read, mark, encoding, ending):
    assert read(f"{mark}{PASSWORD}{ending}".encode(encoding)) == PASSWORD


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \r\n", "is empty"),
        (PASSWORD.encode("cp1252"), "in UTF-8"),
        ("Bohnen 4 ever".encode("utf-16-le"), "cannot be typed"),
        (PASSWORD.encode("utf-32"), "cannot be typed"),
        (b"Our password:\nBohnen 4 ever\n", "more than one line"),
        (b"{\\rtf1\\ansi\nBohnen 4 ever}", "rich text"),
        (b"Bohnen" * 40, "more than 200"),
    ],
)
def test_any_other_file_names_the_cause_and_not_the_password(read, capsys, data, cause):
    with pytest.raises(typer.Exit):
        read(data)
    said = capsys.readouterr().err
    assert cause in said
    assert "password.txt" in said
    assert "Bohnen" not in said


def test_a_missing_file_or_an_empty_variable_does_not_leave_it_open(tmp_path, monkeypatch):
    with pytest.raises(typer.Exit):
        family_password(tmp_path / "missing")
    monkeypatch.setenv(VARIABLE, "")
    with pytest.raises(typer.Exit):
        family_password(None)


def test_the_file_comes_before_the_variable_which_no_child_inherits(read, monkeypatch):
    monkeypatch.setenv(VARIABLE, "from the variable")
    assert read(b"from the file") == "from the file"
    assert VARIABLE not in os.environ


def test_the_command_asks_for_it_and_writes_it_nowhere(whoopee, capfd):
    whoopee.options["env"][VARIABLE] = PASSWORD
    server = whoopee.serve("--no-open", "--port", 0)
    assert get(server.url).status_code == 401
    assert HTTP.post(f"{server.url}/sign-in", data={"password": PASSWORD}).is_success
    assert get(server.url).is_success
    HTTP.cookies.clear()
    assert "first stop" in whoopee.run("--no-open", "--data", whoopee.data).stdout
    assert "Bohnen" not in server.said + capfd.readouterr().err
    assert not any(b"Bohnen" in it.read_bytes() for it in whoopee.data.iterdir())
