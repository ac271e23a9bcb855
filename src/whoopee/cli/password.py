"""Reading the family password. No message quotes it."""

import codecs
import os
import unicodedata
from pathlib import Path
from typing import Final

from whoopee.cli.terminal import fail, say

VARIABLE: Final = "WHOOPEE_PASSWORD"
MAX_LETTERS: Final = 200
FEW_LETTERS: Final = 8
_SAVE_AGAIN: Final = "Save it again as plain text, in UTF-8."


def family_password(file: Path | None) -> str | None:
    """One that was meant but cannot be read stops Whoopee, which would otherwise be open to all."""
    # Taken out, so that the browser and the workers do not inherit it.
    variable = os.environ.pop(VARIABLE, None)
    try:
        text = variable if file is None else _text_in(file)
        if text is None:
            return None
        password = _checked(text)
    except ValueError as error:
        fail(f"{VARIABLE if file is None else f'The password file {file}'} {error}")
    if len(password) < FEW_LETTERS:
        say("The family password is short enough to guess. Three or four words are safer.")
    return password


def _text_in(file: Path) -> str:
    try:
        data = file.read_bytes()
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}.") from None
    # A password is too short for its encoding to be guessed, and a wrong guess would be silent.
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"is not in UTF-8 or UTF-16. {_SAVE_AGAIN}") from None


def _checked(text: str) -> str:
    password = text.strip()
    if not password:
        raise ValueError("is empty. Put the password in it.")
    if password.startswith("{\\rtf"):
        raise ValueError(f"is rich text. {_SAVE_AGAIN}")
    if len(password.splitlines()) > 1:
        raise ValueError("has more than one line. It must hold the password alone.")
    if "\ufeff" in password or any(unicodedata.category(it) in ("Cc", "Cs") for it in password):
        raise ValueError(f"has a character that cannot be typed. {_SAVE_AGAIN}")
    if len(password) > MAX_LETTERS:
        raise ValueError(f"has more than {MAX_LETTERS} characters.")
    return password
