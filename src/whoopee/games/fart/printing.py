"""What a printed Fart! holds: its cards, and its rules with their numbers."""

from pathlib import Path
from typing import Any, Final

from whoopee.games.fart.rules import deck as cards
from whoopee.games.fart.rules import moves
from whoopee.games.fart.rules.deck import BUILT_IN, Deck, Kind, read_deck
from whoopee.games.fart.rules.house_rules import Rules, read_rules
from whoopee.printing.chapters import Chapter, Line, chapter, house, isolated, ruling
from whoopee.words import Phrase, phrase

_BOX_NAMES: Final = {kind.id: kind.name for kind in BUILT_IN.kinds}
_MOST_NAMED: Final = 3
"""How many kinds with one power its heading lists."""


def contents(values: object, house_rules: object) -> dict[str, Any]:
    deck, rules = read_deck(values), read_rules(house_rules)
    kinds = {
        kind.id: {
            **kind._asdict(),
            **deck.extras[kind.id],
            "name": _name(kind),
            "points_unit": phrase("fart.card.points-unit", count=kind.points),
            "colours": [None] if kind.power in cards.WILD_POWERS else cards.COLOURS,
            "count": sum(deck.cards[card].kind == kind.id for card in deck.full),
        }
        for kind in deck.kinds
    }
    full = [deck.cards[card] for card in deck.full]
    renamed = deck.name != BUILT_IN.name
    return {
        "layout": Path(__file__).parent / "layout" / "booklet.typ",
        "deck": deck.name if renamed else phrase("fart.deck"),
        "renamed": renamed,
        "kinds": list(kinds.values()),
        "cards": [{**kinds[card.kind], "colour": card.colour} for card in full],
        "players": (cards.MIN_PLAYERS, cards.MAX_PLAYERS),
        "words": {
            "title": phrase("fart.title"),
            "blurb": phrase("fart.blurb"),
            "round": phrase("fart.print.round"),
            "pad_note": phrase("fart.rulebook.score.one-round")
            if rules.one_round
            else phrase("fart.print.pad-note", target=rules.target),
            "rules": _rules(rules),
            "specials": phrase("fart.print.specials.heading"),
            "specials_note": phrase("fart.print.specials.note"),
            "powers": _powers(deck, rules),
        },
    }


def _name(kind: Kind) -> str | Phrase:
    return phrase(f"fart.cards.{kind.id}") if _BOX_NAMES.get(kind.id) == kind.name else kind.name


def _either(changed: bool, key: str, *usual: Line) -> tuple[Line, ...]:
    """The house rule's line in place of the usual ones."""
    return (house(phrase(key)),) if changed else usual


def _rules(rules: Rules) -> dict[str, Chapter]:
    return {
        "aim": chapter(
            phrase("fart.print.rules.aim.heading"),
            phrase("fart.print.rules.aim.deal", count=rules.hand_size),
            phrase("fart.print.rules.aim.start"),
            ruling(phrase("fart.print.rules.aim.next-deal")),
        ),
        "match": chapter(
            phrase("fart.print.rules.match.heading"),
            phrase("fart.print.rules.match.play"),
            phrase("fart.print.rules.match.wild"),
        ),
        "draw": chapter(
            phrase("fart.print.rules.draw.heading"),
            *_drawing(rules),
            phrase("fart.print.rules.draw.reshuffle"),
            ruling(phrase("fart.print.rules.draw.too-few")),
        ),
        "noise": chapter(
            phrase("fart.print.rules.noise.heading"),
            *_either(
                not rules.noise_penalty,
                "fart.rulebook.noise.every.free",
                phrase("fart.print.rules.noise.make", count=moves.SILENCE_CARDS),
                ruling(phrase("fart.print.rules.noise.last-card")),
            ),
        ),
        "call": chapter(
            phrase("fart.print.rules.call.heading"),
            *_either(
                rules.calls == "automatic",
                "fart.print.rules.call.no-penalty",
                phrase("fart.print.rules.call.forget", count=moves.CALLED_OUT_CARDS),
                *_either(
                    rules.calls == "uno",
                    "fart.rulebook.call.uno",
                    ruling(phrase("fart.print.rules.call.when")),
                ),
            ),
        ),
        "score": chapter(
            phrase("fart.print.rules.score.heading"),
            phrase("fart.print.rules.score.add-up"),
            *_either(
                not rules.last_card_penalty,
                "fart.rulebook.score.harmless-last-card",
                ruling(phrase("fart.print.rules.score.last-card")),
            ),
            *_either(
                rules.one_round,
                "fart.rulebook.score.one-round",
                phrase("fart.print.rules.score.target", target=rules.target),
            ),
            ruling(phrase("fart.print.rules.score.tie")),
        ),
    }


def _drawing(rules: Rules) -> tuple[Line, ...]:
    one = "fart.rulebook.draw.one" if rules.must_play else "fart.print.rules.draw.one"
    by_choice = ruling(phrase("fart.print.rules.draw.by-choice"))
    return (
        *_either(rules.draw_until_play, "fart.rulebook.draw.until", phrase(one)),
        *_either(rules.must_play, "fart.rulebook.draw.must-play", by_choice),
    )


def _powers(deck: Deck, rules: Rules) -> dict[str, Chapter]:
    """A chapter for each power that the deck has, in its own names for the cards."""
    names = {
        power: [isolated(_name(kind)) for kind in deck.kinds if kind.power == power]
        for power in cards.POWERS
    }
    lines = _power_lines(rules, masks=names[cards.GAS_MASK], thunders=names[cards.THUNDER_PANTS])
    return {
        power: chapter(_heading(names[power]), *lines[power]) for power in names if names[power]
    }


def _heading(names: list[str | Phrase]) -> Phrase:
    if len(names) <= _MOST_NAMED:
        return phrase("fart.print.specials.names", names=names)
    return phrase("fart.print.specials.and-others", name=names[0], count=len(names) - 1)


def _power_lines(
    rules: Rules, masks: list[str | Phrase], thunders: list[str | Phrase]
) -> dict[str, list[Line]]:
    stopping: list[Line] = []
    bouncing: list[Line] = []
    if masks and thunders:
        stopping = [phrase("fart.print.specials.thunder-pants.stop", mask=masks[0])]
        bouncing = [
            phrase("fart.print.specials.gas-mask.bounce", thunder=thunders[0]),
            *(
                [ruling(phrase("fart.print.specials.gas-mask.bounced", count=moves.THUNDER_CARDS))]
                if rules.bounce_costs_turn
                else [
                    phrase("fart.rulebook.gas-mask.at-once"),
                    house(phrase("fart.rulebook.gas-mask.costs-no-turn")),
                ]
            ),
            ruling(phrase("fart.print.specials.gas-mask.too-late")),
        ]
    return {
        cards.PASS_THE_WIND: [phrase("fart.print.specials.pass-the-wind.skip")]
        if rules.stacking
        else [
            phrase("fart.rulebook.pass-the-wind.power"),
            house(phrase("fart.rulebook.pass-the-wind.no-stacking")),
        ],
        cards.SILENT_BUT_DEADLY: [
            phrase("fart.print.specials.silent-but-deadly.reverse"),
            *_either(
                rules.reverse_skips,
                "fart.rulebook.silent-but-deadly.go-again",
                ruling(phrase("fart.print.specials.silent-but-deadly.two-players")),
            ),
        ],
        cards.BARN_BURNER: [
            phrase("fart.print.specials.barn-burner.swap"),
            ruling(phrase("fart.print.specials.barn-burner.after")),
        ],
        cards.BUTT_TRUMPET: [
            phrase("fart.print.specials.butt-trumpet.take", count=moves.TRUMPET_CARDS),
            *_either(
                not rules.stacking,
                "fart.rulebook.butt-trumpet.no-stacking",
                phrase("fart.print.specials.butt-trumpet.add", count=moves.TRUMPET_CARDS),
            ),
        ],
        cards.THUNDER_PANTS: [
            phrase("fart.print.specials.thunder-pants.take", count=moves.THUNDER_CARDS),
            *stopping,
            phrase("fart.print.specials.thunder-pants.no-adding"),
        ],
        cards.GAS_MASK: [phrase("fart.print.specials.gas-mask.play"), *bouncing],
    }
