// How the game's box looks on the shelf.

/** @type {import("../../table/contract.js").BoxArt} */
export const BOX = {
  tint: "blue",
  stars: ["kinds/butt-trumpet", "kinds/thunder-pants", "kinds/bean-blaster"],
  bots: 2,
  hasPresets: true,
  levels: ["easy", "medium", "hard"],
};
