// The words of the Gassy Gus rules page.

import { SODA_PUMPS } from "./card.js";
import { counted } from "./words.js";

/** @param {string} text */
const printed = (text) => ({ text });
/** @param {string} text */
const ruling = (text) => ({ text, ruling: true });

export const TITLE = "Gassy Gus";

/** The foods in the box, from 0 pumps upwards, for a page that is opened away from a table. */
export const BOX_FOODS = {
  water: "Water",
  watermelon: "Watermelon",
  popcorn: "Popcorn",
  macaroni: "Macaroni",
  broccoli: "Broccoli",
  beans: "Beans",
  nachos: "Nachos",
  chili: "Chili",
};

/** @param {{cards: number, sodas: number, foods: number, limits?: number[]}} numbers */
export const chapters = ({ cards, sodas, foods, limits }) => ({
  aim: {
    heading: "Feed Gus all your food",
    lines: [
      printed("Be the first with no food cards left. But mind that belly!"),
      printed(`Everyone gets ${counted(cards, "secret food card")} and ${counted(sodas, "soda")}.`),
      printed("The youngest starts, and turns go round to the left."),
      ruling("We ask who is youngest, and never how old anyone is."),
    ],
  },
  serve: {
    heading: "Serve one food",
    lines: [
      printed("On your turn, put one food on Gus’s tray. Its number is how many pumps you owe."),
      ruling("You must serve something: there is no passing."),
      ruling(`The rulebook does not list all ${foods} food cards, so we chose most of the menu.`),
    ],
  },
  pump: {
    heading: "Pump his head",
    lines: [
      printed("Pull his head all the way up, then push it all the way down. That is one pump."),
      printed("Half a pump does not count. Do it again!"),
      ruling("On a keyboard, press up and then down. The menu can make a pump a single tap."),
    ],
  },
  blast: {
    heading: "Don’t make him blast!",
    lines: [
      printed("If Gus blasts on your pump, you pick up 2 cards."),
      ruling("The number on his belly counts the pumps since his last blast."),
      ruling(
        `He blasts at a secret number${limits ? ` from ${limits[0]} to ${limits[1]}` : ""}. ` +
          "It is picked afresh each time, and his face gives nothing away.",
      ),
      ruling("A blast empties him and ends your turn. You skip any pumps that are left."),
      ruling("When the pile runs out, the food he has eaten is shuffled to make a new one."),
    ],
  },
  soda: {
    heading: "Sneak in a soda",
    lines: [
      printed(
        `In someone else’s turn, add a Belly Buster Soda. They owe ${SODA_PUMPS} more pumps, even on a 0.`,
      ),
      printed("There is only one soda a turn, and a used soda is gone for good."),
      ruling("You can add it once their food is on the tray, until just after their last pump."),
      ruling("If two people try at once, the first counts and the other keeps their soda."),
    ],
  },
  win: {
    heading: "Win!",
    lines: [
      printed("End your turn with no food cards, and you win. Spare sodas don’t matter."),
      printed("If your last card makes Gus blast, you pick up and play on."),
      ruling("If there is nothing at all to pick up, you win even so."),
    ],
  },
});
