"""The table as it would be after a move, as the small whole numbers that `hard` judges it by.

Cards count by colour, power and points alone, and seats by their place in the order of play, so
one network serves every deck and size of table. Change anything here and it must be trained again.
"""

from typing import Final

from whoopee.games.fart.rules.deck import (
    BARN_BURNER,
    BUTT_TRUMPET,
    COLOURS,
    GAS_MASK,
    PASS_THE_WIND,
    POWERS,
    SILENT_BUT_DEADLY,
    THUNDER_PANTS,
    Card,
)
from whoopee.games.fart.rules.view import FartView

_WHOLE: Final = 100
"""What a share or a chance is out of."""
_LEVEL: Final = 128
"""Stands for 0 in a number that may be negative."""
_POWER_NUMBERS: Final = {power: number for number, power in enumerate(POWERS)}
_COLOUR_NUMBERS: Final = {colour: number for number, colour in enumerate(COLOURS)}
_WIND: Final = _POWER_NUMBERS[PASS_THE_WIND]
_REVERSE: Final = _POWER_NUMBERS[SILENT_BUT_DEADLY]
_SWAP: Final = _POWER_NUMBERS[BARN_BURNER]
_TRUMPET: Final = _POWER_NUMBERS[BUTT_TRUMPET]
_THUNDER: Final = _POWER_NUMBERS[THUNDER_PANTS]
_MASK: Final = _POWER_NUMBERS[GAS_MASK]


class Heap:
    """Some cards, counted."""

    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        self.size = len(cards)
        self.points = 0
        self.colours = [0, 0, 0, 0]
        self.powers = [0, 0, 0, 0, 0, 0]
        for card in cards:
            self.points += card.points
            if card.colour is not None:
                self.colours[_COLOUR_NUMBERS[card.colour]] += 1
            if card.power is not None:
                self.powers[_POWER_NUMBERS[card.power]] += 1

    def fitting(self, top: Card, colour: str) -> int:
        """How many could be played next, as answers if the top card calls for one."""
        if top.power == THUNDER_PANTS:
            return self.powers[_MASK]
        if top.power == PASS_THE_WIND or top.power == BUTT_TRUMPET:
            return self.powers[_POWER_NUMBERS[top.power]]
        return self.matching(top, colour)

    def matching(self, top: Card, colour: str) -> int:
        count = 0
        for card in self.cards:
            if card.colour == colour or card.kind == top.kind or card.colour is None:
                count += 1
        return count


class Hand:
    """What is known of a hand."""

    def __init__(self, seen: Heap, size: int, drew_on: str | None) -> None:
        self.seen = seen
        self.size = size
        self.hidden = size - seen.size
        self.drew_on = drew_on

    def points(self, unseen: Heap) -> int:
        return self.seen.points + self.hidden * unseen.points // max(1, unseen.size)

    def chance(self, seen: int, unseen: int, among: int) -> int:
        """Of holding a sort of card, of which it is known to have `seen`."""
        if seen:
            return _WHOLE
        none = _WHOLE * _WHOLE
        for drawn in range(min(self.hidden, among)):
            none = none * max(0, among - unseen - drawn) // (among - drawn)
        return _WHOLE - none // _WHOLE


class Outlook:
    """One decision, from which each of its moves can be described."""

    def __init__(self, view: FartView, seat: int) -> None:
        self._view = view
        self._seat = seat
        cards = view.deck.cards
        self._top = cards[view.discard[0]]
        seen = [0] * len(cards)
        self._hands: list[Hand] = []
        for holder, size in enumerate(view.hand_counts):
            known = [cards[name] for name in (view.hand if holder == seat else view.known[holder])]
            self._hands.append(Hand(Heap(known), size, view.drew_on[holder]))
            for card in known:
                seen[card.rank] += 1
        for name in view.discard:
            seen[cards[name].rank] += 1
        unseen: list[Card] = []
        for name in view.deck.full:
            card = cards[name]
            seen[card.rank] -= 1
            if seen[card.rank] < 0:
                unseen.append(card)
        self._unseen = Heap(unseen)
        self._shared = self._describe_table()
        rules = view.rules
        self._rules = [int(rules.must_play), int(rules.draw_until_play), int(rules.stacking)]
        self._rules += [int(rules.reverse_skips), int(rules.bounce_costs_turn)]
        self._rules += [int(rules.last_card_penalty), int(rules.one_round)]

    def describe(self, move: str) -> bytes:
        view, seat, unseen = self._view, self._seat, self._unseen
        play = view.deck.plays.get(move)
        hands, direction, top, colour = self._hands[:], view.direction, self._top, view.colour
        power, swap = -1, None
        if play is not None:
            top, colour, swap = play.card, play.colour, play.swap
            rest = hands[seat].seen.cards[:]
            del rest[view.hand.index(top.id)]
            hands[seat] = Hand(Heap(rest), len(rest), None)
            power = -1 if top.power is None else _POWER_NUMBERS[top.power]
            direction = -direction if power == _REVERSE else direction
            if swap is not None:
                hands[seat], hands[swap] = hands[swap], hands[seat]

        row = self._shared[:]
        row += [int(move == "draw"), int(move == "pass"), int(swap is not None)]
        row += [int(power == number) for number in range(len(POWERS))]
        row += [0 if play is None else top.points, int(colour != view.colour)]
        matches = unseen.matching(top, colour)
        answers = matches if play is None else unseen.fitting(top, colour)
        row.append(_share(matches, unseen))
        row.append(_share(unseen.colours[_COLOUR_NUMBERS[colour]], unseen))
        self._describe_own(row, hands[seat], top, colour)

        players = len(hands)
        following = (seat + direction) % players if swap is None else swap
        if swap is None and view.owes_turn[following] and power not in (_WIND, _TRUMPET, _THUNDER):
            following = (following + direction) % players
        known = hands[following].seen
        can_play = known.matching(top, colour) if play is None else known.fitting(top, colour)
        row.append(hands[following].chance(can_play, answers, unseen.size))
        row += [known.powers[_SWAP], known.powers[_TRUMPET], known.powers[_THUNDER]]
        row.append((seat - following) * direction % players)
        for other in (following, (following + direction) % players, (seat - direction) % players):
            self._describe_seat(row, other, hands[other], top, colour, matches)
        nearest = -1
        for step in range(1, players):
            other = (seat + step * direction) % players
            if nearest < 0 or hands[other].size < hands[nearest].size:
                nearest = other
        self._describe_seat(row, nearest, hands[nearest], top, colour, matches)
        row.append((nearest - following) * direction % players)
        self._describe_threats(row, top, colour)
        self._describe_way_out(row, hands[seat].seen, top, colour)
        row += self._rules
        row += [unseen.size, min(len(view.discard), 60)]
        self._describe_colours(row, hands[seat].seen, colour)
        for step in (1, 2, players - 1):
            other = (seat + step * direction) % players
            self._describe_rival(row, hands[other], hands[seat], top, colour)
        return bytes([0 if value < 0 else 255 if value > 255 else value for value in row])

    def _describe_table(self) -> list[int]:
        view, unseen, rules = self._view, self._unseen, self._view.rules
        players = len(view.scores)
        row = [players, int(players == 2), min(view.draw_count, 20)]
        row += [int(view.drawn is not None), int(view.facing is not None)]
        row.append(0 if view.facing is None else view.facing.cards)
        row += [_share(count, unseen) for count in unseen.powers]
        best = min([score for seat, score in enumerate(view.scores) if seat != self._seat])
        row.append(self._lead_over(best))
        row.append(0 if rules.one_round else min(rules.target - max(view.scores), 200))
        return row

    def _describe_own(self, row: list[int], hand: Hand, top: Card, colour: str) -> None:
        seen = hand.seen
        row += [min(hand.size, 12), int(hand.size == 0), int(hand.size == 1), int(hand.size == 2)]
        row += [hand.hidden, hand.points(self._unseen)]
        row += seen.powers
        in_colour, matches = seen.colours[_COLOUR_NUMBERS[colour]], seen.matching(top, colour)
        row += [in_colour, int(in_colour > 0), matches, int(matches > 0), max(seen.colours)]
        row.append(len(COLOURS) - seen.colours.count(0))
        ready = [0, 0, 0, 0]
        pairs = 0
        kinds: dict[str, int] = {}
        for card in seen.cards:
            if card.colour == colour and card.power is not None:
                ready[_POWER_NUMBERS[card.power]] += 1
            if card.colour is not None:
                pairs += kinds.get(card.kind, 0)
                kinds[card.kind] = kinds.get(card.kind, 0) + 1
        row += ready
        row.append(pairs)

    def _describe_seat(
        self, row: list[int], seat: int, hand: Hand, top: Card, colour: str, matches: int
    ) -> None:
        view, unseen = self._view, self._unseen
        row += [min(hand.size, 12), int(hand.size == 1), int(hand.size == 2), int(hand.size == 3)]
        row += [int(seat == self._seat), int(view.owes_turn[seat])]
        row += [int(hand.drew_on == colour), int(hand.drew_on is not None)]
        row += [hand.seen.size, hand.seen.colours[_COLOUR_NUMBERS[colour]]]
        row.append(hand.chance(hand.seen.matching(top, colour), matches, unseen.size))
        row += [hand.seen.powers[_MASK], hand.points(unseen), self._lead_over(view.scores[seat])]
        row.append(min(view.rules.target - view.scores[seat], 200) * (not view.rules.one_round))
        row.append(int(view.facing is not None and view.facing.by == seat))

    def _describe_threats(self, row: list[int], top: Card, colour: str) -> None:
        """The unseen cards that could come next: each power, and those that change the colour."""
        powers = [0, 0, 0, 0]
        changes = 0
        for card in self._unseen.cards:
            if card.colour is not None and (card.colour == colour or card.kind == top.kind):
                changes += int(card.colour != colour)
                if card.power is not None:
                    powers[_POWER_NUMBERS[card.power]] += 1
        row += [_share(count, self._unseen) for count in powers]
        row.append(_share(changes, self._unseen))

    def _describe_way_out(self, row: list[int], own: Heap, top: Card, colour: str) -> None:
        """How likely the hand is to fit what comes round, and how much of it is stranded."""
        kinds = {card.kind for card in own.cards}
        fits = follows = helps = 0
        for card in self._unseen.cards:
            if card.colour is not None:
                suits = int(own.colours[_COLOUR_NUMBERS[card.colour]] > 0 or card.kind in kinds)
                fits += suits
                if card.colour == colour or card.kind == top.kind:
                    follows += 1
                    helps += suits
        row += [_share(fits, self._unseen), _WHOLE * helps // max(1, follows)]
        stranded = dearest = bridges = 0
        for card in own.cards:
            dearest = max(dearest, card.points)
            if card.colour is not None and card.colour != colour:
                twins = [other for other in own.cards if other.kind == card.kind]
                stranded += int(len(twins) == 1 and own.colours[_COLOUR_NUMBERS[card.colour]] == 1)
                bridges += int(colour in [other.colour for other in twins])
        wild = own.powers[_THUNDER] + own.powers[_MASK]
        row += [stranded, bridges, dearest, int(wild > 0), min(own.size - wild, 4)]

    def _describe_colours(self, row: list[int], own: Heap, colour: str) -> None:
        """The colours held and those lacked, by how many of each are still to come."""
        held = weighted = 0
        for mine, to_come in zip(own.colours, self._unseen.colours, strict=True):
            held += to_come if mine else 0
            weighted += mine * to_come
        row += [_share(held, self._unseen), _share(weighted, self._unseen) // max(1, own.size)]
        cards = self._view.deck.cards
        row.append([cards[name].colour for name in self._view.discard[:4]].count(colour))

    def _describe_rival(
        self, row: list[int], hand: Hand, own: Hand, top: Card, colour: str
    ) -> None:
        """Whether a swap would tempt it, and what it is known to hold or lack of our colours."""
        seen, unseen = hand.seen, self._unseen
        swaps = hand.chance(seen.powers[_SWAP], unseen.powers[_SWAP], unseen.size)
        row += [swaps if hand.size - 1 > own.size else 0, seen.powers[_THUNDER]]
        row.append(0 if hand.drew_on is None else own.seen.colours[_COLOUR_NUMBERS[hand.drew_on]])
        leads = [
            own.seen.matching(card, card.colour) > 0
            for card in seen.cards
            if card.colour is not None and (card.colour == colour or card.kind == top.kind)
        ]
        row += [leads.count(True), leads.count(False), int(hand.hidden == 0)]

    def _lead_over(self, score: int) -> int:
        return _LEVEL + score - self._view.scores[self._seat]


def _share(count: int, unseen: Heap) -> int:
    return _WHOLE * count // max(1, unseen.size)
