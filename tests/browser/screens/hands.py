"""What the audit allows in any game's hand."""

TOURS = []
PILES = {"card-hand": "cards lie in a fan, and each one's corner tells what it is"}
