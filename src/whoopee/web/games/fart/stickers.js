// How the stickers of games/fart/stickers.py look and sound.

import { say } from "../../platform/words.js";
import { artUrl } from "./card.js";

/** Each one's drawing, emblem and noise. */
const STICKERS = {
  played: ["teeny-weeny", "cards", "teeny-weeny"],
  out: ["puff-puff", "door", "puff-puff"],
  win: ["butt-trumpet", "crown", "butt-trumpet"],
  "last-fart": ["wet-rasper", "shout", "wet-rasper"],
  gotcha: ["eggy-stinker", "gotcha", "eggy-stinker"],
  skip: ["pass-the-wind", "pause", "pass-the-wind"],
  reverse: ["silent-but-deadly", "again", "silent-but-deadly"],
  swap: ["barn-burner", "pass-on", "barn-burner"],
  stink: ["stink-bomb", "draw", "stink-bomb"],
  "big-stink": ["thunder-pants", "plus", "thunder-pants"],
  bounce: ["gas-mask", "up", "gas-mask"],
  rainbow: ["duvet-lifter", "smile", "duvet-lifter"],
  "own-card": ["pant-ripper", "workshop", "pant-ripper"],
  "beat-hard": ["bean-blaster", "robot", "bean-blaster"],
};

export const stickers = () =>
  Object.fromEntries(
    Object.entries(STICKERS).map(([name, [drawing, emblem, noise]]) => {
      const [title, how] = [say(`fart.stickers.${name}.title`), say(`fart.stickers.${name}.how`)];
      return [name, { title, how, picture: artUrl(drawing), emblem, noise }];
    }),
  );
