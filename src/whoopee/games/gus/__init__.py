"""Gassy Gus, a push-your-luck game for 2 to 4. The first with no food cards wins.

Feed him a card, pump him that many times, and draw two if he blasts. A seat sees its own hand,
the played food, the belly and everyone's sodas. Nobody sees the draw pile or the belly's limit.
The rule numbers in this folder are those of docs/rules.md.
"""

from whoopee.engine.trail import read_trail
from whoopee.games.box import Box
from whoopee.games.gus import bots, printing, stickers
from whoopee.games.gus.deck_files import BOX_CARDS
from whoopee.games.gus.pace import GusPace
from whoopee.games.gus.replay import GusReplay
from whoopee.games.gus.rules.deck import read_deck
from whoopee.games.gus.rules.game import GusGame
from whoopee.games.gus.rules.house_rules import HOUSE
from whoopee.games.gus.rules.sampling import sample
from whoopee.games.gus.rules.state import MAX_PLAYERS, MIN_PLAYERS
from whoopee.games.gus.rules.view import GusView, read_view
from whoopee.words import Phrase, phrase


def _score(view: GusView) -> tuple[Phrase, list[int]]:
    if view.rules.best_of > 1:
        return phrase("gus.score-titles.rounds"), view.wins
    return phrase("gus.score-titles.cards"), view.hand_counts


BOX = Box(
    name="gus",
    min_players=MIN_PLAYERS,
    max_players=MAX_PLAYERS,
    asks_youngest=True,
    deal=GusGame.deal,
    resume=GusGame.resume,
    house=HOUSE,
    read_deck=lambda values: read_deck(values).as_dict(),
    pace=GusPace(),
    bots=bots.LEVELS,
    weights=(bots.WEIGHTS,),
    hints=bots.reason_for,
    score=_score,
    sample=sample,
    read_view=read_view,
    deck_files=BOX_CARDS,
    replay=GusReplay,
    printing=printing.contents,
    stickers=stickers.earned,
    trail=read_trail(__name__),
)
