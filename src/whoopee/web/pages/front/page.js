/** The front page: the games in their boxes, and those that this device has played. */

import { address, asset } from "../../platform/addresses.js";
import { isHostingComputer } from "../../platform/api.js";
import { canPlay, licencesFile, othersCanJoin } from "../../platform/edition.js";
import { say } from "../../platform/words.js";
import { gameLogo, loadBoxes } from "../../table/games.js";
import { openCodeEntry } from "../../table/join/code-entry.js";
import { steerWithArrows } from "../../ui/arrows.js";
import { button, drawing, el, icon, linkStyles } from "../../ui/dom.js";
import { offlineStatus } from "../../ui/offline.js";
import { openBox } from "./choice.js";
import { myGames } from "./my-games.js";
import { SeatRequests } from "./seat-requests.js";

linkStyles("pages/front/front.css");

/** @typedef {import("../../ui/page.js").Go} Go */
/** @typedef {Awaited<ReturnType<typeof loadBoxes>>[number]} Box */

/** The small shelf. Each leads to a page in main.js's routes. */
const EXTRAS = [
  { name: "workshop", picture: "workshop" },
  { name: "stickers", picture: "sticker" },
  { name: "cd", picture: "cd" },
  { name: "score-pad", picture: "shelf-pad" },
  { name: "gus-alone", picture: "shelf-gus" },
  { name: "print", picture: "shelf-print" },
  { name: "replay", picture: "shelf-saved" },
];

/** @param {Go} go */
export async function load(go) {
  const boxes = await loadBoxes();
  return () => frontPage(boxes, go);
}

/** @param {Box[]} boxes @param {Go} go @returns {import("../../ui/page.js").Page} */
function frontPage(boxes, go) {
  const haveCode = button({
    label: say("front.have-code"),
    icon: "door",
    test: "have-code",
    onPress: () => openCodeEntry(go),
  });
  /** @type {Record<string, boolean | undefined>} */
  const works = {
    print: boxes.some((box) => box.printing),
    replay: canPlay(),
    workshop: canPlay(),
    stickers: canPlay(),
  };
  const offered = EXTRAS.filter(({ name }) => works[name] ?? true);
  const licences =
    licencesFile &&
    el("a", { href: address(licencesFile), "data-test": "licences" }, say("front.licences"));
  const extras = el(
    "nav",
    { class: "extras", "aria-label": say("front.extras") },
    ...offered.map(({ name, picture }) =>
      button({
        label: say(`front.pages.${name}`),
        icon: picture,
        test: `extra-${name}`,
        onPress: () => go(name),
      }),
    ),
  );
  const element = el(
    "main",
    { class: "sunburst front", "data-test": "front" },
    el("h1", null, el("img", { src: asset("art/logo.svg"), alt: say("common.title") })),
    el(
      "div",
      { class: "shelf", role: "group", "aria-label": say("front.pick") },
      ...boxes.map((game) => toyBox(game, go)),
    ),
    el(
      "footer",
      null,
      el(
        "div",
        { class: "tabletop" },
        canPlay() ? myGames(go) : tooOld(),
        el("div", { class: "row" }, othersCanJoin && haveCode, extras),
      ),
      el(
        "div",
        { class: "small-print" },
        offlineStatus(),
        licences,
        el("p", null, say("front.unofficial")),
      ),
    ),
  );
  if (othersCanJoin) {
    isHostingComputer().then(
      (hosting) => hosting && new SeatRequests(element),
      // Starting a game will say that the server is out of reach.
      () => {},
    );
  }
  if (element.querySelector(".my-games.reserved")) element.toggleAttribute("data-has-games", true);
  steerWithArrows(element);
  return { element };
}

const tooOld = () =>
  el("p", { class: "refusal", "data-test": "old-browser" }, say("old-browser.cannot-deal"));

/** @param {Box} game @param {Go} go */
function toyBox(game, go) {
  const stars = game.stars.map((star) => drawing(`games/${game.id}/art/${star}.svg`));
  const [fewest, most] = game.players;
  const range = fewest === most ? String(most) : say("front.range", { fewest, most });
  const players =
    fewest === most
      ? say("front.players", { count: most })
      : say("front.players-range", { fewest, count: most });
  const box = el(
    "button",
    { type: "button", class: "toy-box", "data-test": `game-${game.id}` },
    el("span", { class: "visually-hidden" }, say(`${game.id}.title`)),
    el(
      "span",
      { class: stars.length > 1 ? "lid" : "lid solo" },
      gameLogo(game.id),
      el("span", { class: "stars" }, ...stars),
    ),
    el(
      "span",
      { class: "blurb" },
      say(`${game.id}.blurb`),
      el(
        "span",
        { class: "sticker" },
        icon("people"),
        el("span", { "aria-hidden": "true" }, range),
        el("span", { class: "visually-hidden" }, players),
      ),
    ),
  );
  box.style.setProperty("--box", `var(--${game.tint})`);
  box.addEventListener("click", () => openBox(game, go));
  return box;
}
