// The words of the Fart! rules page. `ours` marks a ruling, where the rulebook does not say.

/** @typedef {import("../parts/rulebook.js").Line} Line */

/** @param {string} text @returns {Line} */
const printed = (text) => ({ text });
/** @param {string} text @returns {Line} */
const ours = (text) => ({ text, ruling: true });

export const TITLE = "Fart!";

/** @param {{handSize: number, target: number, plainPoints: number[]}} numbers */
export const chapters = ({ handSize, target, plainPoints }) => ({
  aim: {
    heading: "Get rid of your cards",
    lines: [
      printed(`Everyone starts with ${handSize} cards. Be the first to have none.`),
      printed("One plain card is turned up, and the player on the dealer’s left goes first."),
      ours("Two to eight can play. The deal moves left each round, and so does the first turn."),
    ],
  },
  match: {
    heading: "Match the colour or the fart",
    lines: [
      printed("On your turn, play one card of the same colour as the pile, or the same fart."),
      printed("Cards with no colour go on anything, and you pick the next colour."),
      ours("Each colour has a shape too: red heart, yellow star, green triangle, blue circle."),
    ],
  },
  draw: {
    heading: "Nothing fits? Draw!",
    lines: [
      printed("Draw one card. If it fits, you may play it straight away, or keep it."),
      ours("You may draw even when you could play. After that, only the new card can be played."),
      printed("When the pile runs out, the played cards are shuffled to make a new one."),
      ours("If there are too few, take what is left. If nobody finds any, the round is scored."),
    ],
  },
  noise: {
    heading: "Make the noise",
    lines: [
      printed("Every card needs its fart noise, or its name said aloud. Silence costs 2 cards."),
      ours("That goes for special cards and your last card too. The host picks who makes it:"),
      ours("Speaker: your device does it for you. If you are bashful, it says the name."),
      ours("Out loud: you do. If most of the others, and at least two, tap “No fart!”, take 2."),
      ours("Microphone: you do, and any noise counts. Stay silent twice, and take 2."),
    ],
  },
  call: {
    heading: "LAST FART!",
    lines: [
      printed("Down to one card? Call LAST FART before the next player plays or draws."),
      printed("If you forget and someone catches you, you take 4 cards."),
      ours("You may press the button just before you play the card, or just after."),
      ours("On a keyboard, L calls LAST FART, G catches someone, D draws and N is “No fart!”."),
      ours("You can be caught once the next player has moved, until your hand changes."),
      ours("There is no need to call for a card that came in a swap."),
    ],
  },
  score: {
    heading: "Lowest score wins",
    lines: [
      printed("When someone goes out, everyone else adds up the points on the cards they hold."),
      printed(`A plain fart is worth ${plainPoints.join(" or ")}. Special cards cost more.`),
      ours("If the last card makes you take cards, they count too, unless you hold its answer."),
      printed(`The game ends when anyone reaches ${target}, and the lowest total wins.`),
      ours("A tie is shared. At bedtime, “Finish here” ends the game after any round."),
    ],
  },
});

/** @type {(name: string, points: number) => string} */
export const specialHeading = (name, points) => `${name} (${points} points)`;

/** What each power does. @type {Record<string, Line[]>} */
export const POWERS = {
  "pass-the-wind": [
    printed("The next player misses a turn, unless they play one too and pass it on."),
  ],
  "silent-but-deadly": [
    printed("Play turns round and goes the other way."),
    ours("With two players, it is still the other player’s turn next."),
  ],
  "barn-burner": [
    printed("You may swap the rest of your hand with anyone. If you do, they go next."),
    ours("Play carries on from them. As your last card, it swaps nothing."),
  ],
  "butt-trumpet": [
    printed("The next player takes 2 cards and misses a turn."),
    printed("Or they play one too, which adds 2 more and sends it all on."),
  ],
  "thunder-pants": [
    printed("Pick a colour. The next player takes 3 cards and misses a turn."),
    printed("Only a Gas Mask can stop it. Two of these never add up."),
  ],
  "gas-mask": [
    printed("Pick a colour. Played against Thunder Pants, it bounces the penalty back."),
    ours("That player takes the 3 cards at once, cannot bounce them, and misses their next turn."),
    ours("Once the 3 cards have been taken, a Gas Mask only picks the colour."),
  ],
};
