// How the game's box looks on the shelf.

/** @type {import("../../table/contract.js").BoxArt} */
export const BOX = {
  tint: "yellow",
  stars: ["portrait"],
  bots: 2,
  hasPresets: true,
  levels: ["easy", "medium", "hard"],
};
