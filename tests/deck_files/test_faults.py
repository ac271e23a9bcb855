"""A file that cannot be read for certain gets its line and the cause."""

import pickle
import random
import re

import pytest

from whoopee.games import BOXES
from whoopee.games.deck_files import MAX_BYTES, box_deck_file, read_deck_bytes, read_deck_file
from whoopee.words import Fault, english, phrase

GUS = "name,copies,pumps\nPie,20,1\n"
FART = "name,copies,points,power\nToot,1,5,\n"
TOML = 'name = "Ours"\n\n[[cards]]\nname = "Pie"\ncopies = 20\npumps = 1\n'


def kinds(number, copies=1):
    return "name,copies,pumps\n" + "".join(f"Pie {n},{copies},1\n" for n in range(number))


FAULTS = [
    (GUS + "Cake,lots,1", 3, 'copies must be a whole number from 0 to 50, not "lots"'),
    (GUS + "Cake,51,1", 3, "from 0 to 50"),
    (GUS + "Cake,-1,1", 3, 'not "-1"'),
    (GUS + "Cake,1.5,1", 3, 'not "1.5"'),
    (GUS + "Cake,1.000,1", 3, 'not "1.000"'),
    (GUS + "Cake,1E+01,1", 3, 'not "1E+01"'),
    (GUS + "Cake,1,31", 3, "pumps must be a whole number from 0 to 30"),
    (GUS + "Cake,,1", 3, '"Cake" needs a number of copies'),
    (GUS + "Cake,1,", 3, '"Cake" needs a number of pumps'),
    (GUS + ",,5", 3, "needs a name"),
    (GUS + ",x,", 3, "needs a name"),
    (GUS + "\n\nPIE,1,1", 5, "already on line 2"),
    (GUS + "x" * 25 + ",1,1", 3, "up to 24 letters"),
    (GUS + "a" + "\u0301" * 15_000 + "\u0316" * 15_000 + ",1,1", 3, "up to 24 letters"),
    (GUS + "Soda,8,3", 3, "take out the sodas"),
    (GUS + "Total,21,", 3, "a total of 21, but the copies above add up to 20"),
    (GUS + "Pie, mash,1,1", 3, "a column with no heading"),
    (GUS + '"Cake,1,1\nBun,1,1', 3, "is not closed"),
    (GUS + "Ca\0ke,1,1", 3, "not plain text"),
    (GUS + "Cr\ufffdme,1,1", 3, "lost a letter"),
    ((GUS + "Crème,1,1").encode("mac-roman"), 3, "Save the file again as UTF-8"),
    (
        (GUS + "まめ" * 7 + ",1,1").encode("cp932"),
        3,
        "24 letters. The file is not saved as Unicode",
    ),
    (GUS + "???,1,1\n???,1,2", 4, "already on line 3. Their letters seem to have been lost"),
    (
        "name,copys,Age,Colour,age\nPie,20,Al,red",
        1,
        'columns: "copys" (did you mean "copies"?), "Age", "Colour" (list each card once, '
        "for all its colours). The choices are name, copies,",
    ),
    (
        TOML + 'age = 2\n[[cards]]\nage = 3\nnmae = "Bun"',
        7,
        'keys: "age", "nmae" (did you mean "name"?). The',
    ),
    ("Cake,1,1\n" + GUS, 1, "above the headings"),
    ("\nPie,20,1", 2, "a row of headings"),
    ("Title\n" + GUS.replace("copies", "copys"), 2, 'Did you mean "copies"?'),
    ("name,copies,pumps,Owner\nPie,20,1,Al", 1, 'under "notes" is passed over'),
    ("name,pumps,pumps\nPie,1,2", 1, "two columns for pumps"),
    ("name,colour,points\nToot,red,5", 1, "list each card once"),
    ("name,copies\nPie,20", 2, "which game"),
    ("name,pumps,drawing\nPie,1,brocolli", 2, 'Did you mean "Broccoli"?'),
    (FART + "Zap,1,5,Puff-Puff", 3, 'no power called "Puff-Puff"'),
    (FART + "Barn Burnr,1,5,", 3, "have the power of Barn Burner?"),
    (FART + "Zap,1,5,Gas Mask\nBarn Burner,1,5,", 4, "have the power of Barn Burner?"),
    ("name,copies,points\nA,4,5\nB,4,5\nC,3,5", 2, "4 of each colour, or 4 in all?"),
    ("name,count,points\nToot,6,5", 2, "cannot be shared equally"),
    ("name,per colour\nGas Mask,1", 2, "has no colour"),
    ("name,per colour,count\nPuff-Puff,1,8", 2, "do not agree"),
    (kinds(61), 62, "up to 60 kinds"),
    (kinds(61) + "Total,61,\n" + "Bun,1,1\n" * 5000, 62, "up to 60 kinds"),
    (kinds(10, copies=50), 10, "passes 400 cards"),
    (TOML + '\n[[cards]]\nname = "Cake"\n# pumps = 1\npumps = 99\ncopies = 1', 11, "0 to 30"),
    (TOML + "pumsp = 2", 7, 'Did you mean "pumps"?'),
    (TOML + 'name = "Cake"', 7, "its own [[cards]] line"),
    (TOML + "drawing = Beans", 7, "quotation marks"),
    (TOML + "drawing = true", 7, "must be a number, or words"),
    (TOML.replace("[[cards]]", "[cards]"), 3, "double brackets"),
    ("Our deck\n" + TOML, 1, "start a title or a note with #"),
    ("later = 1\nformat = 2\n" + TOML, 2, "may need a newer one"),
    (TOML + "a." * 9000 + "a = 1", 7, "too many full stops"),
    (TOML + "a = " + "[" * 9000, 7, "too many brackets"),
]


@pytest.mark.parametrize(("data", "line", "cause"), FAULTS, ids=[it[2] for it in FAULTS])
def test_a_fault_is_given_with_its_line(data, line, cause):
    with pytest.raises(Fault, match=rf"^line {line}: .*{re.escape(cause)}") as caught:
        read_deck_bytes(data.encode() if isinstance(data, str) else data)
    assert english(caught.value.why) == "L" + str(caught.value).removeprefix("l")


def test_a_fault_names_the_boxs_cards_by_id():
    with pytest.raises(Fault) as caught:
        read_deck_bytes(b"name,pumps,drawing\nPie,1,brocolli")
    advice = caught.value.why.values["cause"].values["advice"]
    assert advice == phrase("deck-file.did-you-mean", choice=phrase("gus.cards.broccoli"))


def test_a_files_path_is_in_the_text_and_not_in_the_phrase_even_after_pickling(tmp_path):
    (path := tmp_path / "ours.csv").write_text(GUS + ",,5")
    with pytest.raises(Fault) as caught:
        read_deck_file(path)
    fault = pickle.loads(pickle.dumps(caught.value))
    assert str(fault) == f"{path}: line 3: this card needs a name."
    assert english(fault.why) == "Line 3: this card needs a name."


@pytest.mark.parametrize("name", ["missing.csv", "zero\0byte.csv", ""])
def test_a_path_that_cannot_be_read_is_a_fault(tmp_path, name):
    with pytest.raises(Fault, match="it cannot be read"):
        read_deck_file(tmp_path / name)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xef\xbb\xbf \n", "^The file is empty"),
        (b"name,copies\n", "^The file lists no cards"),
        (b"name,copies,pumps\nPie,0,1", "^Every card in the file has 0 copies"),
        (b"PK\x03\x04", '^This workbook cannot be read.*"CSV UTF-8"'),
    ],
)
def test_a_file_with_no_deck_in_it_is_told_so(data, cause):
    with pytest.raises(Fault, match=cause):
        read_deck_bytes(data)


def test_a_file_may_reach_each_limit_and_not_pass_it():
    assert len(read_deck_bytes((kinds(60) + "Total,60,").encode())[1]["cards"]) == 60
    full = kinds(8, copies=50).encode().ljust(MAX_BYTES, b"\n")
    assert sum(card["copies"] for card in read_deck_bytes(full)[1]["cards"]) == 400
    with pytest.raises(Fault, match="the limit is 64 KB"):
        read_deck_bytes(full + b"\n")


@pytest.mark.parametrize("file_format", ["csv", "toml"])
@pytest.mark.parametrize("game", BOXES)
def test_a_damaged_file_gives_a_deck_or_the_line_of_a_fault(game, file_format):
    luck = random.Random(1)
    whole = box_deck_file(game, file_format).encode()
    scraps = [
        b"",
        b"\r\n",
        "“é💨".encode(),
        *(bytes([it]) for it in b"\"'[]{}=,;.#\\\n\t\0 09e\xff"),
    ]
    decks, faults = 0, []
    for _ in range(150):
        data = bytearray(whole)
        for _ in range(luck.randint(1, 3)):
            place = luck.randrange(len(data))
            data[place : place + luck.choice([0, 1, 8])] = luck.choice(scraps)
        try:
            read_deck_bytes(bytes(data))
            decks += 1
        except Fault as error:
            faults.append(str(error))
    assert decks
    assert faults
    assert [fault for fault in faults if not re.match(r"line \d+: ", fault)] == []
