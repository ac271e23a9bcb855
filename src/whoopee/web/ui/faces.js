/** The faces that people can choose. */

import { prefs } from "../platform/prefs.js";
import { canSay, phrase, say } from "../platform/words.js";

export const FACES = [
  "cat",
  "dog",
  "pig",
  "frog",
  "bear",
  "bunny",
  "fox",
  "panda",
  "monkey",
  "owl",
  "hippo",
  "skunk",
];

/** A face's ready-made name, for those who would rather not type. @param {string} face */
export const readyName = (face) =>
  canSay(`faces.names.${face}`) ? say(`faces.names.${face}`) : face;

/** What a face is a picture of, to go in a sentence. @param {string} face */
export const animal = (face) =>
  canSay(`faces.animals.${face}`) ? phrase(`faces.animals.${face}`) : face;

/** Whoever was last first on this device, or else an animal picked once by chance. */
export function usualPlayer() {
  if (!prefs.get("name") || !FACES.includes(prefs.get("face"))) {
    const face = FACES[Math.floor(Math.random() * FACES.length)];
    prefs.set("face", face);
    prefs.set("name", readyName(face));
  }
  return { name: prefs.get("name"), face: prefs.get("face") };
}
