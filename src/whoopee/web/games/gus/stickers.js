// How the stickers of games/gus/stickers.py look and sound.

import { say } from "../../platform/words.js";

/** Each one's drawing, emblem and noise. */
const STICKERS = {
  played: ["water", "cards", "teeny-weeny"],
  blast: ["beans", "pump", "blast"],
  win: ["../portrait", "crown", "butt-trumpet"],
  "soda-blast": ["soda", "gotcha", "blast"],
  "soda-survivor": ["popcorn", "house-soda", "puff-puff"],
  "close-shave": ["watermelon", "house-feather", "silent-but-deadly"],
  "big-meal": ["nachos", "trophy", "duvet-lifter"],
  "big-belly": ["macaroni", "balloon-pink", "barn-burner"],
  "first-pump": ["puff", "point", "teeny-weeny"],
  "three-blasts": ["chili", "house-chaos", "thunder-pants"],
  "clean-win": ["broccoli", "tick", "pass-the-wind"],
  "own-card": ["popcorn", "workshop", "wet-rasper"],
  "beat-hard": ["chili", "robot", "bean-blaster"],
};

export const stickers = () =>
  Object.fromEntries(
    Object.entries(STICKERS).map(([name, [drawing, emblem, noise]]) => {
      const [title, how] = [say(`gus.stickers.${name}.title`), say(`gus.stickers.${name}.how`)];
      return [
        name,
        {
          title,
          how,
          picture: new URL(`art/cards/${drawing}.svg`, import.meta.url).href,
          emblem,
          noise,
        },
      ];
    }),
  );
