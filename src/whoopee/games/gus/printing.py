"""What a printed Gassy Gus holds: its cards, its rules, and a paper Gus in place of the toy."""

from pathlib import Path
from typing import Any, Final

from whoopee.games.gus.rules import moves
from whoopee.games.gus.rules.deck import BUILT_IN, Food, read_deck
from whoopee.games.gus.rules.house_rules import Rules, read_rules
from whoopee.games.gus.rules.state import MAX_PLAYERS, MIN_PLAYERS
from whoopee.printing.chapters import Chapter, Line, chapter, house, ruling
from whoopee.words import Phrase, phrase

_BOX_NAMES: Final = {food.id: food.name for food in BUILT_IN.cards.values()}


def contents(values: object, house_rules: object) -> dict[str, Any]:
    deck, rules = read_deck(values), read_rules(house_rules)
    lowest, highest = rules.limits
    foods = [
        {
            **food._asdict(),
            **deck.extras[food.id],
            "name": _name(food),
            "numeral": str(food.pumps),
            "count": food.copies,
        }
        for food in deck.cards.values()
    ]
    soda = {
        "name": phrase("gus.card.soda-name"),
        "id": "soda",
        "drawing": "soda",
        "pumps": moves.SODA_PUMPS,
        "numeral": f"+{moves.SODA_PUMPS}",
        "count": rules.sodas * MAX_PLAYERS,
    }
    kinds: list[dict[str, Any]] = [*foods, soda]
    renamed = deck.name != BUILT_IN.name
    return {
        "layout": Path(__file__).parent / "layout" / "booklet.typ",
        "deck": deck.name if renamed else phrase("gus.deck"),
        "renamed": renamed,
        "kinds": kinds,
        "cards": [kind for kind in kinds for _ in range(kind["count"])],
        "players": (MIN_PLAYERS, MAX_PLAYERS),
        "limits": rules.limits,
        "words": {
            "title": phrase("gus.title"),
            "blurb": phrase("gus.print.blurb"),
            "round": phrase("gus.print.round"),
            "total": phrase("gus.print.total"),
            "pad_note": phrase("gus.print.pad-note"),
            "rules": _rules(rules),
            "no_toy": phrase("gus.print.no-toy.heading"),
            "no_toy_note": phrase("gus.print.no-toy.note"),
            "no_toy_ways": _no_toy_ways(lowest, highest),
            "mat": phrase("gus.print.paper-gus.mat"),
            "mat_note": phrase("gus.print.paper-gus.mat-note"),
            "start": phrase("gus.print.paper-gus.start"),
            "safe": phrase("gus.print.paper-gus.safe"),
            "blast": phrase("gus.print.paper-gus.blast"),
            "marker": phrase("gus.print.paper-gus.marker"),
            "tokens": phrase("gus.print.paper-gus.tokens"),
            "tokens_note": phrase("gus.print.paper-gus.tokens-note", count=highest - lowest + 1),
        },
    }


def _name(food: Food) -> str | Phrase:
    return phrase(f"gus.cards.{food.id}") if _BOX_NAMES.get(food.id) == food.name else food.name


def _winning(rules: Rules) -> list[Line]:
    lines: list[Line]
    if rules.fair_start:
        two, three, four = map(rules.head_start, (2, 3, 4))
        lines = [
            house(phrase("gus.rulebook.win.fair-start")),
            house(phrase("gus.print.rules.win.head-start", two=two, three=three, four=four)),
        ]
    else:
        lines = [phrase("gus.print.rules.win.no-food")]
    if rules.best_of > 1:
        best_of = phrase("gus.rulebook.win.best-of", rounds=rules.best_of, count=rules.wins_needed)
        lines.append(house(best_of))
    return lines


def _rules(rules: Rules) -> dict[str, Chapter]:
    sodas = phrase("gus.print.rules.aim.sodas", count=rules.sodas)
    foods = phrase("gus.print.rules.aim.foods", count=rules.hand_size)
    chapters = {
        "aim": chapter(
            phrase("gus.print.rules.aim.heading"),
            phrase("gus.print.rules.aim.deal", sodas=sodas, foods=foods),
            phrase("gus.print.rules.aim.start"),
        ),
        "serve": chapter(
            phrase("gus.print.rules.serve.heading"),
            phrase("gus.print.rules.serve.food"),
            ruling(phrase("gus.print.rules.serve.no-passing")),
        ),
        "pump": chapter(
            phrase("gus.print.rules.pump.heading"),
            phrase("gus.print.rules.pump.whole"),
            phrase("gus.print.rules.pump.half"),
        ),
        "blast": chapter(
            phrase("gus.print.rules.blast.heading"),
            phrase("gus.print.rules.blast.pick-up", count=moves.BLAST_CARDS),
            ruling(phrase("gus.print.rules.blast.empties")),
            ruling(phrase("gus.print.rules.blast.reshuffle")),
        ),
        "soda": chapter(
            phrase("gus.print.rules.soda.heading"),
            phrase("gus.print.rules.soda.add", count=moves.SODA_PUMPS),
            phrase("gus.print.rules.soda.once"),
            ruling(phrase("gus.print.rules.soda.when")),
        ),
        "win": chapter(
            phrase("gus.print.rules.win.heading"),
            *_winning(rules),
            phrase("gus.print.rules.win.last-card"),
            ruling(phrase("gus.print.rules.win.nothing-left")),
        ),
    }
    return {name: each for name, each in chapters.items() if name != "soda" or rules.sodas}


def _no_toy_ways(lowest: int, highest: int) -> dict[str, Chapter]:
    return {
        "screen": chapter(
            phrase("gus.print.no-toy.screen.heading"),
            phrase("gus.print.no-toy.screen.open"),
        ),
        "lay": chapter(
            phrase("gus.print.no-toy.lay.heading"),
            phrase(
                "gus.print.no-toy.lay.shuffle",
                count=highest - lowest + 1,
                lowest=lowest,
                highest=highest,
            ),
        ),
        "move": chapter(
            phrase("gus.print.no-toy.move.heading"),
            phrase("gus.print.no-toy.move.turn-over"),
            phrase("gus.print.no-toy.move.next"),
        ),
        "blast": chapter(
            phrase("gus.print.no-toy.blast.heading"),
            phrase("gus.print.no-toy.blast.noise"),
            phrase("gus.print.no-toy.blast.again"),
            phrase("gus.print.no-toy.blast.odds", lowest=lowest, highest=highest),
        ),
    }
