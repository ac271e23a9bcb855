"""Fart!, a shedding game for 2 to 8 in which the lowest score wins.

Match the top card's colour or kind, make its noise, and call LAST FART when one card is left.
A seat sees its own hand, the discards, how many cards the others hold, and whatever it saw in a
swap. Nobody sees the draw pile. The rule numbers in this folder are those of docs/rules.md.
"""

from whoopee.engine.trail import read_trail
from whoopee.games.box import Box
from whoopee.games.fart import bots, printing, stickers
from whoopee.games.fart.deck_files import BOX_CARDS
from whoopee.games.fart.pace import FartPace
from whoopee.games.fart.replay import FartReplay
from whoopee.games.fart.rules.deck import MAX_PLAYERS, MIN_PLAYERS, read_deck
from whoopee.games.fart.rules.game import FartGame
from whoopee.games.fart.rules.house_rules import HOUSE
from whoopee.games.fart.rules.sampling import sample
from whoopee.games.fart.rules.view import read_view
from whoopee.words import phrase

BOX = Box(
    name="fart",
    min_players=MIN_PLAYERS,
    max_players=MAX_PLAYERS,
    deal=FartGame.deal,
    resume=FartGame.resume,
    house=HOUSE,
    read_deck=lambda values: read_deck(values).as_dict(),
    pace=FartPace(),
    bots=bots.LEVELS,
    weights=(bots.WEIGHTS,),
    hints=bots.reason_for,
    score=lambda view: (phrase("fart.score-titles.points"), view.scores),
    sample=sample,
    read_view=read_view,
    deck_files=BOX_CARDS,
    replay=FartReplay,
    printing=printing.contents,
    stickers=stickers.earned,
    trail=read_trail(__name__),
)
