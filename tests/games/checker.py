"""One checker for every game: it plays at random, and holds each moment to the same promises."""

import json
import random
from collections import Counter

import whoopee

MOST_MOVES = 20_000
DEEP_ODDS = 0.02
"""How often a moment is checked from every seat, and not from one chosen at random."""
SECRETS_ODDS = 0.25
"""How often an ordinary moment is searched for leaks, which is the slowest check."""
WEIGHTS = {"play": 20, "toot": 20, "last-fart": 10, "pass": 3}
"""With even odds, hands would only grow and games would never end."""

NONSENSE = [
    *("", " ", "play", "call-out", "swap 1", "play {}", "play nothing", "burp", "\0", "x" * 999),
    *("call-out -1", "call-out 99", "call-out 01", "call-out one", "call-out ²", "draw 2", "💨"),
    *(None, 7, 1.5, True, b"draw", ["pump"], {"move": "draw"}),
]
BARE_MOVES = ["draw", "pass", "toot", "silent", "deal", "last-fart", "pump", "soda", "done"]
PLAY_ENDINGS = ["", "", " red", " blue", " purple", " swap", " swap 0", " swap 1", " swap 9"]
NO_SUCH_SEATS = [-1, 8, None, "0", 0.0, True]


def random_move(game, dice):
    """Any legal move of any seat, in or out of turn."""
    options = [(seat, move) for seat in range(game.players) for move in game.legal_moves(seat)]
    weights = [WEIGHTS.get(move.split()[0], 1) for _, move in options]
    return dice.choices(options, weights)[0]


def check_game(name, players, seed, rules=None, deck=None):
    """Play one whole game under the checks, and count the types of event that it had."""
    dice = random.Random(seed)
    first = dice.randrange(players)
    game = whoopee.new_game(name, players, seed=seed, first=first, rules=rules, deck=deck)
    box = Counter(game.view(None).deck.full)
    # The twin is never shown an illegal move, so it also proves that refusals use up no luck.
    twin = game.copy()
    memory = Memory(players)
    _check_results_of_chance(game, game.opening)
    happened = Counter()
    for _ in range(MOST_MOVES):
        position = game.position()
        assert _all_cards(position) == box, "a card was made or lost"
        _check_someone_can_move(game)
        deep = game.turn is None or dice.random() < DEEP_ODDS
        seats = _watchers(game) if deep else [dice.choice(_watchers(game))]
        reloaded = _check_reload(game, position, seats)
        _check_refusals(game, position, dice, 60 if deep else 2)
        if game.turn is None:
            return happened
        mover, move = random_move(game, dice)
        if deep or " swap " in move or dice.random() < SECRETS_ODDS:
            for seat in seats:
                _check_secrets(game, position, seat, memory, mover, move, dice)
        spare = game.copy()
        events = game.apply(mover, move)
        assert spare.position() == twin.position() == position, "a copy is not separate"
        assert twin.apply(mover, move) == events, "a copy has other luck"
        assert json.loads(json.dumps(events)) == events
        types = {event["type"] for event in events}
        if not types & {"dealt", "reshuffled", "blasted"}:
            assert reloaded.apply(mover, move) == events, "a reloaded game goes on differently"
            assert reloaded.position() == game.position(), "a reloaded game goes on differently"
        _check_results_of_chance(game, events)
        memory.watch(events)
        happened.update(event["type"] for event in events)
    raise AssertionError(f"the game did not end in {MOST_MOVES} moves")


class Memory:
    """What each seat has seen of other hands, worked out from the events and not from the game."""

    def __init__(self, players):
        self.hands = [{} for _ in range(players)]

    def watch(self, events):
        for event in events:
            if event["type"] == "dealt":
                self.hands = [{} for _ in self.hands]
            elif event["type"] == "played":
                for seen in self.hands[event["seat"]].values():
                    seen -= Counter([event["card"]])
            elif event["type"] == "swapped":
                one, other = event["seat"], event["other"]
                self.hands[one], self.hands[other] = self.hands[other], self.hands[one]
                self.hands[one][other], self.hands[other][one] = map(Counter, event["hands"])

    def seen(self, seat, holder):
        return Counter(self.hands[holder].get(seat, ()))


def _watchers(game):
    return [*range(game.players), None]


def _all_cards(position):
    piles = [*position["hands"], position["draw"], position["discard"]]
    return Counter(card for pile in piles for card in pile)


def _check_someone_can_move(game):
    moves = [game.legal_moves(seat) for seat in range(game.players)]
    assert all(len(set(some)) == len(some) for some in moves), "a move is listed twice"
    others = [some for seat, some in enumerate(moves) if seat != game.turn]
    assert game.others_may_move() or not any(others), "a move out of turn would be overlooked"
    if game.turn is None:
        assert game.winners, "the game ended with no winner"
        assert not any(moves), "there are moves after the end"
    else:
        assert not game.winners, "there is a winner before the end"
        assert moves[game.turn], "the seat in turn cannot move"


def _check_reload(game, position, seats):
    reloaded = whoopee.from_position(json.loads(json.dumps(position)), seed=0)
    assert reloaded.position() == position, "a position does not reload"
    assert (reloaded.turn, reloaded.winners) == (game.turn, game.winners)
    for seat in range(game.players):
        assert reloaded.legal_moves(seat) == game.legal_moves(seat), "a reload changes the moves"
    for seat in seats:
        view = game.view(seat).as_dict()
        assert json.loads(json.dumps(view)) == view
        assert reloaded.view(seat).as_dict() == view, "a reload changes a view"
        assert view["legal_moves"] == ([] if seat is None else game.legal_moves(seat))
    return reloaded


def _check_refusals(game, position, dice, tries):
    for _ in range(tries):
        seat = dice.choice([game.turn or 0, dice.randrange(game.players)])
        card = dice.choice(dice.choice(position["hands"]) or ["nothing"])
        moves = [
            dice.choice(NONSENSE),
            dice.choice(BARE_MOVES),
            f"call-out {dice.randrange(game.players)}",
            f"play {card}{dice.choice(PLAY_ENDINGS)}",
            dice.choice(game.legal_moves(game.turn or 0) or [""]),
        ]
        move = dice.choice(moves)
        if move not in game.legal_moves(seat):
            _check_refused(game, seat, move)
    _check_refused(game, dice.choice(NO_SUCH_SEATS), moves[-1])
    assert game.position() == position, "a refused move changed something"


def _check_refused(game, seat, move):
    try:
        game.apply(seat, move)
    except whoopee.IllegalMove as error:
        refusal = error
    else:
        raise AssertionError(f"seat {seat!r} was allowed {move!r}")
    assert refusal.reason != "illegal", "a refusal has no reason"
    assert str(refusal).endswith((".", "!")), "a refusal is not a sentence"


def _check_secrets(game, position, seat, memory, mover, move, dice):
    """Rearrange what `seat` cannot see: its view, and what it sees of `move`, stay the same."""
    view = game.view(seat).as_dict()
    disguised = _rearrange(game, position, seat, memory, dice, {})
    assert disguised.view(seat).as_dict() == view, "a view gives away a secret"

    real = game.copy()
    events = real.apply(mover, move)
    if any(event["type"] in ("round-over", "dealt", "blasted") for event in events):
        return  # These turn on the hidden things themselves, so a disguise gives other events.
    rules = position["rules"]
    telling = rules.get("must_play") or rules.get("draw_until_play")
    if telling and move in ("draw", "pass") and seat != mover:
        return  # Under these house rules, as at a real table, the move says what did not fit.
    shown = {}  # What the move itself is about to show has to stay in place.
    for event in events:
        if event["type"] == "played":
            shown[mover] = [event["card"]]
        elif event["type"] == "swapped" and seat in (event["seat"], event["other"]):
            shown |= {held: position["hands"][held] for held in (event["seat"], event["other"])}
        elif event["type"] == "drew" and event["seat"] == seat:
            shown["draw"] = position["draw"]
        elif event["type"] == "pumped":
            shown["belly"] = event["belly"]
    disguised = _rearrange(game, position, seat, memory, dice, shown)
    disguised.state.luck = game.state.luck.copy()
    other_events = disguised.apply(mover, move)
    seen = real.events_for(seat, events)
    assert disguised.events_for(seat, other_events) == seen, "an event gives away a secret"
    assert disguised.view(seat).as_dict() == real.view(seat).as_dict(), "a view gives away a secret"


def _rearrange(game, position, seat, memory, dice, shown):
    """A game that `seat` cannot tell from this one."""
    if position["phase"] in ("scored", "over") and "scores" in position:
        shown = dict(enumerate(position["hands"]))  # F23: the hands are face up to be counted.
    kept, pool = [], [] if "draw" in shown else position["draw"][:]
    for holder, hand in enumerate(position["hands"]):
        fixed = memory.seen(seat, holder) | Counter(shown.get(holder, ()))
        whole = holder == seat or fixed == Counter(hand)
        kept.append(hand[:] if whole else list(fixed.elements()))
        pool += (Counter(hand) - Counter(kept[-1])).elements()
    dice.shuffle(pool)
    for hand, real in zip(kept, position["hands"], strict=True):
        hand += [pool.pop() for _ in range(len(real) - len(hand))]
    changed = {**position, "hands": kept, "draw": shown.get("draw", pool)}
    if "known" in position:
        changed["known"] = [entry for entry in position["known"] if entry["seat"] == seat]
    if position.get("drawn") and position["turn"] != seat:
        hand = kept[position["turn"]]
        held = position["drawn"] in shown.get(position["turn"], ())
        changed["drawn"] = position["drawn"] if held else dice.choice(hand)
    if "limit" in position:
        lowest, highest = game.view(seat).rules.limits
        belly = shown.get("belly", position["belly"])
        changed["limit"] = dice.randint(max(lowest, belly + 1), highest)
    return whoopee.from_position(changed, seed=0)


def _check_results_of_chance(game, events):
    """Swap each hidden result of chance for another: what a seat is told stays the same."""
    for seat in _watchers(game):
        forged = []
        for event in events:
            lies = {key: "forged" for key in ("draw", "limit") if key in event}
            if event["type"] == "dealt":
                hands = enumerate(event["hands"])
                lies["hands"] = [hand if holder == seat else ["forged"] for holder, hand in hands]
            elif event["type"] == "drew" and event["seat"] != seat:
                lies["cards"] = ["forged"]
            forged.append(event | lies)
        seen = game.events_for(seat, events)
        assert game.events_for(seat, forged) == seen, "an event gives away a secret"
