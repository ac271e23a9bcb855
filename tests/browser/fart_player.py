"""Plays Fart! on a page."""

from tests.browser.player import PLAYABLE, Player

ONE_OF_TWO = f"{PLAYABLE}:is(:first-child:nth-last-child(2), :nth-child(2):last-child)"
UNPRESSED = '[data-test="last-fart"][aria-pressed="false"]:not(.sent)'
# While a card is lifted, its move has been made and is yet to be answered.
FREE = "fart-board:not(:has(.lifted))"
MOVES = {
    "cover": '[data-test="cover"]',
    "next-round": '[data-test="next-round"]',
    "call-out": '[data-test="call-out"]:not(.sent)',
    "last-fart": f"{FREE}:has({ONE_OF_TWO}) {UNPRESSED}",
    "choice": '[data-test="chooser"] button',
    "card": f"{FREE} {PLAYABLE}",
    "take": f'{FREE} [data-test="take"]',
    "miss-turn": f'{FREE} [data-test="miss-turn"]',
    "draw": f'{FREE} [data-test="draw"][data-playable="true"]',
}


class FartPlayer(Player):
    """Plays the first card that fits."""

    moves = MOVES
