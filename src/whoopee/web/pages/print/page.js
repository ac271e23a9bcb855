/** Print and play: pick a game, the paper and a deck, and get the PDF. */

import { printout } from "../../platform/api.js";
import { makesPdfs } from "../../platform/edition.js";
import { asRefusal } from "../../platform/refusal.js";
import { fileOf } from "../../platform/shared-deck.js";
import { usual } from "../../platform/usual.js";
import { say } from "../../platform/words.js";
import { gameLogo, loadBoxes } from "../../table/games.js";
import { steerWithArrows } from "../../ui/arrows.js";
import { button, drawing, el, icon, linkStyles } from "../../ui/dom.js";
import { download, fileName } from "../../ui/download.js";
import { homeButton } from "../../ui/home.js";
import { toggle } from "../../ui/toggle.js";
import { refusalLine } from "../../ui/trouble.js";
import { printCards } from "./card-sheets.js";
import { DeckChoice } from "./deck-choice.js";

linkStyles("pages/print/print.css");

/** @typedef {Awaited<ReturnType<typeof loadBoxes>>[number]} Box */

const PAPERS = ["a4", "letter"];
/** The countries whose paper is Letter. */
const LETTER_LANDS = /-(US|CA|MX|PH|CL|CO|CR|GT|PA|PR|SV|VE)\b/i;

/** @param {import("../../ui/page.js").Go} go */
export async function load(go) {
  const boxes = (await loadBoxes()).filter((box) => box.printing);
  return () => printPage(boxes, go);
}

/**
 * @param {Box[]} boxes
 * @param {import("../../ui/page.js").Go} go
 * @returns {import("../../ui/page.js").Page}
 */
function printPage(boxes, go) {
  const wish = {
    game: boxes[0].id,
    paper: LETTER_LANDS.test(navigator.language) ? "letter" : "a4",
  };
  const refusal = refusalLine();
  const news = el("p", { class: "print-news", role: "status", "data-test": "news" });
  /** @param {import("../../platform/protocol.js").Refusal | null} fault */
  const tell = (fault) => {
    news.textContent = "";
    refusal.tell(fault);
  };
  const deck = new DeckChoice(tell);
  /** @param {string} name @param {string} picture */
  function option(name, picture) {
    const [label, hint] = [say(`print-page.${name}.label`), say(`print-page.${name}.hint`)];
    const control = toggle({ label, hint, picture, test: name, onPress: (on) => control.set(on) });
    control.set(false);
    return control;
  }
  const [colouring, ourRules] = [option("outline", "pencil"), option("our-rules", "house-rules")];
  function houseRules() {
    const { house } = usual(wish.game);
    return makesPdfs && house?.preset !== "rulebook" ? house?.rules : undefined;
  }
  function showGame() {
    deck.show(wish.game);
    ourRules.element.hidden = !houseRules();
  }
  ourRules.set(true);
  showGame();

  /** @param {"game" | "paper"} what @param {[string, string, ...(Node | string)[]][]} choices */
  function picker(what, choices) {
    const buttons = choices.map(([value, label, ...content]) => {
      const test = `${what}-${value}`;
      const attributes = { type: "button", class: "btn", "aria-label": label, "data-test": test };
      const choice = el("button", { ...attributes, value }, ...content, icon("tick"));
      choice.addEventListener("click", () => {
        wish[what] = value;
        mark();
        showGame();
        tell(null);
      });
      return choice;
    });
    const mark = () => {
      for (const each of buttons) each.setAttribute("aria-pressed", `${each.value === wish[what]}`);
    };
    mark();
    const attributes = {
      class: `print-${what}`,
      role: "group",
      "aria-label": say(`print-page.choices.${what}`),
    };
    return el("div", attributes, ...buttons);
  }

  async function getPdf() {
    if (pdfButton.getAttribute("aria-disabled") === "true") return;
    pdfButton.setAttribute("aria-disabled", "true");
    const { game, paper } = wish;
    const outline = colouring.element.getAttribute("aria-checked") === "true";
    const byOurRules = ourRules.element.getAttribute("aria-checked") === "true";
    const rules = byOurRules ? houseRules() : undefined;
    refusal.tell(null);
    news.textContent = say("print-page.making");
    try {
      const chosen = await deck.chosen(game);
      if (!chosen) return;
      const { mine } = chosen;
      if (mine && !makesPdfs) {
        news.textContent = "";
        return await printCards(mine, element);
      }
      const name = fileName(`${mine?.deck.name ?? game} ${paper}`, "pdf");
      const pictures = mine?.deck.cards.flatMap(({ own_picture }) => own_picture ?? []);
      download(
        await printout({ game, paper, outline, rules }, mine && (await fileOf(mine, pictures))),
        name,
      );
      news.textContent = say("print-page.made", { file: name });
    } catch (error) {
      tell(asRefusal(error));
    } finally {
      pdfButton.removeAttribute("aria-disabled");
    }
  }

  const pdfButton = button({
    label: say("print-page.download"),
    icon: "shelf-print",
    className: "go print-go",
    test: "download",
    onPress: getPdf,
  });
  const home = homeButton(go);
  const panel = el(
    "div",
    { class: "panel" },
    el("p", null, say("print-page.blurb")),
    picker(
      "game",
      boxes.map((game) => [game.id, say(`${game.id}.title`), gameLogo(game.id), stars(game)]),
    ),
    picker(
      "paper",
      PAPERS.map((paper) => {
        const name = say(`print-page.papers.${paper}`);
        return [paper, name, el("i"), name];
      }),
    ),
    colouring.element,
    ourRules.element,
    deck.element,
    refusal.element,
    deck.warnings.element,
    pdfButton,
    news,
    el("p", { class: "print-advice" }, say("print-page.advice")),
    !makesPdfs &&
      el("p", { class: "print-advice", "data-test": "no-press" }, say("print-page.by-browser")),
  );
  const title = el("h1", null, say("print-page.title"));
  const element = el("main", { class: "sunburst print", "data-test": "print" }, home, title, panel);
  steerWithArrows(element);
  return { element };
}

/** @param {Box} game */
function stars({ id, stars }) {
  const pictures = stars.map((star) => drawing(`games/${id}/art/${star}.svg`));
  return el("span", { class: "print-stars" }, ...pictures);
}
