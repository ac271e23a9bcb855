// Between the rounds of a best of three or five: who has won how many, and who starts next.

import { say, sayPhrase } from "../../platform/words.js";
import { readAloud } from "../../ui/announce.js";
import { el, face, icon } from "../../ui/dom.js";
import { measureName } from "../../ui/lettering.js";
import { measured } from "../../ui/measured.js";
import { shake } from "../../ui/motion.js";
import { RoundPad } from "../../ui/round-pad.js";
import { refusalPicture } from "./narration.js";

/** @typedef {import("./types.js").Scene} Scene */

/** @param {Scene} scene @returns {import("../../ui/round-pad.js").Standings} */
function standings({ table, view }) {
  const { best_of = 1 } = table.rules;
  const needed = Math.ceil(best_of / 2);
  const out = view.hand_counts.indexOf(0);
  const lines = table.seats.map((seat, at) => {
    const wins = view.wins[at];
    const crowns = Array.from({ length: needed }, (_, nth) =>
      el(
        "span",
        { "data-won": nth < wins, "data-just-won": at === out && nth === wins - 1 },
        icon("crown"),
      ),
    );
    const line = el(
      "li",
      { "data-test": "standing", "data-seat": at, "data-out": at === out },
      face(seat.face),
      el(
        "span",
        { class: "gus-unready", role: "img", "aria-label": say("gus.standings.unready") },
        icon("wait"),
      ),
      measured(
        el(
          "span",
          { class: "gus-contender" },
          el("bdi", {}, seat.name),
          at === view.turn &&
            el("small", { "data-test": "starts" }, icon("play"), say("gus.standings.starts")),
        ),
        "contender",
      ),
      el(
        "span",
        { class: "gus-crowns", role: "img", "aria-label": say("gus.board.wins", { count: wins }) },
        ...crowns,
      ),
    );
    measureName(line, seat.name);
    return line;
  });
  const round = view.wins.reduce((sum, wins) => sum + wins);
  return {
    news: say("gus.standings.title", { name: table.seats[out].name, round }),
    goal: say("gus.standings.goal", { rounds: best_of, count: needed }),
    sheet: el("ol", { class: "gus-standings" }, ...lines),
  };
}

export class Standings {
  /** @type {Scene | null} */
  #scene = null;
  #pad;
  #table;

  /** @param {HTMLElement} board @param {import("../../table/contract.js").Actions} actions */
  constructor(board, { command }) {
    this.#pad = new RoundPad(standings, async (type, control) => {
      const refusal = await command(type);
      if (!refusal || !this.#scene) return;
      shake(control);
      this.#pad.refuse(sayPhrase(refusal.phrase), refusalPicture(this.#scene, refusal.reason));
    });
    this.#table = [...board.children];
    board.append(this.#pad.element);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { element } = this.#pad;
    const wasHidden = element.hidden;
    this.#scene = scene;
    this.#pad.show(scene);
    for (const part of this.#table) part.toggleAttribute("inert", !element.hidden);
    if (wasHidden && !element.hidden) readAloud(element.querySelector("h2")?.textContent ?? "");
  }
}
