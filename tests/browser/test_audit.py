"""The audit, on every screen at every size.

WHOOPEE_SHOTS names a folder for pictures of them, and WHOOPEE_LANGUAGES other languages to try.
"""

import os
import re
from pathlib import Path

import pytest

from tests.browser import screens
from tests.browser.audit import faults, faults_at_each
from tests.browser.languages import PSEUDO, latin_words, speaking

PLANT = """([markup, styles]) => {
  document.body.innerHTML = markup;
  for (const [id, style] of Object.entries(styles)) document.getElementById(id).style = style;
}"""
ROOM_CODE = re.compile("[B-DF-HJ-NP-TV-Z]{4}")
PICTURED = ("320x568", "568x320", "1024x768")
BUTTON = "width: 60px; height: 60px;"
PLANTED = [
    ("page scrolls sideways", "<p id=a>Wide</p>", {"a": "width: 900px"}),
    ("scrolls sideways", "<p id=a>Whoopeeeee</p>", {"a": "width: 30px; overflow: auto"}),
    ("in a slit", "<p id=a>1<br>2<br>3<br>4</p>", {"a": "height: 20px; overflow: auto"}),
    ("cut off by p", "<p id=a>Whoopeeeee</p>", {"a": "width: 30px; overflow: hidden"}),
    ("cut off by the screen", "<p id=a>Low</p>", {"a": "position: fixed; top: 700px"}),
    ("target of 30 px", "<button id=a>Go</button>", {"a": "width: 60px; height: 30px"}),
    ("spills out", "<button id=a>Whoopeeeeee</button>", {"a": BUTTON}),
    ("breaks the word", "<p id=a>Whoopee</p>", {"a": "width: 30px; overflow-wrap: anywhere"}),
    ("8.0 px high", "<p id=a>Tiny</p>", {"a": "transform: scale(0.5)"}),
    ("4.0 px high", "<svg width=25 viewBox='0 0 100 100'><text y=50>35</text></svg>", {}),
    (
        "covered by button",
        "<p>Round</p><button id=a></button>",
        {"a": f"{BUTTON} position: fixed; top: 0; pointer-events: none"},
    ),
    (
        "covered by button",
        "<p id=b>8</p><button id=a></button>",
        {"a": f"{BUTTON} position: fixed; top: 0", "b": "margin-top: 39px; font: 40px/50px serif"},
    ),
]


def test_the_audit_finds_each_kind_of_fault_and_passes_a_sound_page(still_server, open_device):
    page = open_device(360, 640)
    page.goto(still_server.home_url)
    page.locator('[data-test="have-code"]').wait_for()
    for expected, *planted in PLANTED:
        page.evaluate(PLANT, planted)
        assert any(expected in fault for fault in faults(page)), expected
    page.evaluate(PLANT, ["<p>Round</p><button id=a>Go</button>", {"a": BUTTON}])
    assert faults(page) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", os.environ.get("WHOOPEE_LANGUAGES", "en de ar").split())
@pytest.mark.parametrize("tour", screens.tours())
def test_every_screen_fits(tour, language, open_device, request):
    stage = screens.Stage(speaking(language, open_device), request.getfixturevalue)
    found = {}
    for name, page, sizes in screens.stops(screens.tours()[tour], stage):

        def look(size, faulty, name=name, page=page):
            if (folder := os.environ.get("WHOOPEE_SHOTS")) and (faulty or size in PICTURED):
                page.screenshot(path=Path(folder, f"{language}.{tour}.{name}.{size}.png"))

        found[name] = faults_at_each(page, sizes, look)
    assert found, "The tour showed no screen."
    report = [f"{name}: {fault}" for name, each in found.items() for fault in each]
    assert not report, "\n".join(report)


@pytest.mark.slow
@pytest.mark.parametrize("tour", screens.tours())
def test_every_word_on_every_screen_is_the_catalogues(tour, open_device, request):
    stage = screens.Stage(speaking(PSEUDO, open_device), request.getfixturevalue)
    typed = set(re.findall("[A-Za-z]+", " ".join([*screens.LONGEST_NAMES, *screens.TYPED])))
    found = {
        name: sorted(it for it in latin_words(page) - typed if not ROOM_CODE.fullmatch(it))
        for name, page, _ in screens.stops(screens.tours()[tour], stage)
    }
    assert found, "The tour showed no screen."
    assert {name: words for name, words in found.items() if words} == {}
