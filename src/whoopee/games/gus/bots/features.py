"""The odds of a move and the table after it, as the small whole numbers that `hard` judges it by.

Change anything here and it must be trained again.
"""

from typing import Final

from whoopee.games.gus.bots.odds import blast_percent
from whoopee.games.gus.rules.moves import SODA_PUMPS
from whoopee.games.gus.rules.state import MAX_PLAYERS
from whoopee.games.gus.rules.view import GusView

_LEVEL: Final = 128
"""Stands for 0 in a number that may be negative."""


def describe(view: GusView, seat: int, move: str | None) -> bytes:
    """`move` is a food, a soda after someone's last pump, or None to let that chance go."""
    rules, players = view.rules, len(view.hand_counts)
    hand = [view.deck.cards[card].pumps for card in view.hand]
    pumps = SODA_PUMPS if move == "soda" else 0
    if move is not None and move != "soda":
        pumps = view.deck.cards[move.removeprefix("play ")].pumps
        hand.remove(pumps)
    belly = view.belly + pumps
    lowest, highest = rules.limits
    row = [int(move == "soda"), int(move is None), players, pumps, lowest, highest]
    row += [_LEVEL + belly - lowest, _LEVEL + belly - highest, view.belly]
    row.append(blast_percent(rules, view.belly, pumps))
    row += [blast_percent(rules, belly, more) for more in (1, SODA_PUMPS, 6)]
    row += [len(hand), int(not hand), int(len(hand) == 1), int(len(hand) == 2), sum(hand)]
    row += [hand.count(0), hand[-1] if hand else 0, view.sodas[seat]]
    row += [hand[place] if place < len(hand) else 0 for place in range(3)]
    others = [(seat + step) % players for step in range(1, players)]
    for step in range(MAX_PLAYERS - 1):
        row += _describe_seat(view, others[min(step, players - 2)])
    sodas = sum([view.sodas[other] for other in others])
    row += [sodas, int(sodas == 0), min([view.hand_counts[other] for other in others])]
    feeder = seat if view.turn is None else view.turn
    row += _describe_seat(view, feeder)[:4]
    row.append(view.hand_counts[(feeder + 1) % players])
    row += [hand[place] if place < len(hand) else 0 for place in range(3, 5)]
    row += _describe_habits(view, seat, sodas)
    row += _describe_servings(view, others)
    row += _describe_last_lap(view, seat, others, 0 if move == "soda" else pumps)
    return bytes([0 if value < 0 else 255 if value > 255 else value for value in row])


def _describe_habits(view: GusView, seat: int, sodas_left: int) -> list[int]:
    """What the others have eaten and spent, which tells what they hold and how they play."""
    cards, players = view.deck.cards, len(view.hand_counts)
    gone = [cards[card].pumps for card in view.discard]
    seen = gone + [cards[card].pumps for card in view.hand]
    whole = [cards[card].pumps for card in view.deck.full]
    unseen = max(1, len(whole) - len(seen))
    row = [
        10 * (sum(whole) - sum(seen)) // unseen,
        100 * (whole.count(0) - seen.count(0)) // unseen,
    ]
    row += [min(len(gone), 30), 10 * sum(gone) // max(1, len(gone)), sum(gone[:players])]
    row += [view.rules.sodas * (players - 1) - sodas_left, min(sum(view.blasts), 12)]
    fewest = min([count for other, count in enumerate(view.hand_counts) if other != seat])
    row.append(_LEVEL + len(view.hand) - fewest)
    return row


def _describe_servings(view: GusView, others: list[int]) -> list[int]:
    """Each turn serves one food, so the discards tell who served what. 0 is for none yet."""
    players = len(view.hand_counts)
    latest = (view.turn or 0) - (view.phase == "choose")
    gone = [view.deck.cards[card].pumps + 1 for card in view.discard]
    row = []
    for step in range(MAX_PLAYERS - 1):
        other = others[min(step, players - 2)]
        served = gone[(latest - other) % players :: players] or [0]
        row += [served[0], min(served), max(served), view.blasts[other]]
    return row


def _describe_last_lap(view: GusView, seat: int, others: list[int], pumps: int) -> list[int]:
    """With a fair start the lap is finished, and of those who are out the hardest pumper wins."""
    if not view.rules.fair_start:
        return [0, 0, 0, _LEVEL, _LEVEL]
    made = view.pumps_made
    rivals = [made[other] for other in others if not view.hand_counts[other]]
    still_to_play = (view.first - seat - 1) % len(made)
    lead = _LEVEL + made[seat] + pumps
    most = max([made[other] for other in others])
    return [1, still_to_play, len(rivals), lead - most, lead - max(rivals) if rivals else _LEVEL]


def _describe_seat(view: GusView, seat: int) -> list[int]:
    cards = view.hand_counts[seat]
    return [
        cards,
        int(cards == 0),
        int(cards == 1),
        int(cards == 2),
        view.sodas[seat],
        int(seat == view.turn),
    ]
