/** The celebration at the end of a game, and what to do next. */

import { Refused } from "../platform/refusal.js";
import { playEffect } from "../platform/sound.js";
import { say } from "../platform/words.js";
import { readAloud } from "../ui/announce.js";
import { button, el, face, icon, linkStyles } from "../ui/dom.js";
import { reducedMotion } from "../ui/motion.js";
import { refusalLine } from "../ui/trouble.js";
import { afterwardsButtons } from "./afterwards.js";
import { keepsakes } from "./keepsakes.js";

linkStyles("table/winner.css");

const CONFETTI = 60;
const CONFETTI_MS = 3200;
/** A finger that was on its way to the board must not land on Home. */
const SETTLING_MS = 500;
const COLOURS = ["red", "yellow", "green", "blue", "pink", "orange", "gas"];

export class WinnerPanel {
  #faces = el("div", { class: "winner-faces" });
  #heading = el("h1", { tabindex: -1, "data-test": "winner-names" });
  #waiting = el("p");
  #tally = el("div", { class: "winner-tally", "data-test": "tally" });
  #refusal = refusalLine();
  #hostButtons;
  #home;
  #result;
  #go;

  /**
   * @param {HTMLElement | null} result
   * @param {import("../platform/link.js").Link} link
   * @param {import("../ui/page.js").Go} go
   */
  constructor(result, link, go) {
    /** @param {"start" | "lobby"} type */
    const send = (type) => async () => {
      for (const each of this.#hostButtons) each.disabled = true;
      const refused = await link.command(type);
      this.#refusal.tell(refused);
      for (const each of this.#hostButtons) each.disabled = !refused;
      if (refused) this.#heading.focus();
    };
    this.#hostButtons = [
      button({
        label: say("winner.rematch"),
        icon: "again",
        className: "go",
        test: "rematch",
        onPress: send("start"),
      }),
      button({
        label: say("ending.change"),
        icon: "people",
        className: "small",
        test: "change-players",
        onPress: send("lobby"),
      }),
    ];
    this.#home = button({
      label: say("common.home"),
      icon: "home",
      className: "small plain",
      test: "home",
      onPress: () => go(""),
    });
    this.#go = go;
    this.#result = result && el("div", { class: "panel winner-result", tabindex: 0 }, result);
    this.element = el(
      "section",
      { class: result ? "winner with-result" : "winner", "data-test": "winner" },
      el("div", { class: "winner-podium" }, this.#faces, this.#heading, this.#tally),
      this.#result,
      el(
        "div",
        { class: "row" },
        this.#refusal.element,
        this.#waiting,
        ...this.#hostButtons,
        this.#home,
      ),
    );
    this.element.toggleAttribute("data-settling");
    setTimeout(() => this.element.removeAttribute("data-settling"), SETTLING_MS);
  }

  /** @param {import("../platform/protocol.js").Table} table @param {number[]} winners */
  show(table, winners) {
    const { seats, you, result } = table;
    const decides = you.can.includes("start");
    for (const each of this.#hostButtons) each.hidden = !decides;
    if (table.challenge) this.#hostButtons[1].hidden = true;
    this.#waiting.hidden = decides;
    const host = seats.find((seat) => seat.host);
    this.#waiting.textContent = host
      ? say("winner.host-decides", { name: host.name })
      : say("winner.unseated-host-decides");
    if (!result) return;
    const label = el("p", null, say("winner.tally"));
    this.#tally.replaceChildren(icon("trophy"), label, ...result.map(gamesWon));
    this.#tally.dataset.many = String(result.length > 4);
    if (this.#heading.firstChild) return;
    if (table.challenge) this.#home.before(this.#trailButton());
    else this.#home.before(...afterwardsButtons(this.element, table, this.#refusal.tell));
    keepsakes(table).then(
      ({ stickers, awards }) => {
        this.#result?.prepend(...stickers);
        this.#result?.append(...awards);
      },
      (error) => error instanceof Refused || reportError(error),
    );
    const best = winners.map((seat) => result[seat]);
    const names = best.map(({ name }) => name);
    this.#heading.textContent = say("winner.wins", { names, count: names.length });
    this.#heading.style.setProperty("--letters", String(this.#heading.textContent.length));
    this.#faces.append(...best.map((seat) => el("span", null, face(seat.face), icon("crown"))));
    this.#heading.focus();
    readAloud(this.#heading.textContent);
    playEffect("win");
    if (!reducedMotion()) this.element.append(confetti());
  }

  #trailButton() {
    const look = { icon: "flag", className: "small", test: "trail" };
    return button({ label: say("stickers.trail"), ...look, onPress: () => this.#go("stickers") });
  }
}

/** @param {import("../platform/protocol.js").Finisher} finisher */
function gamesWon({ name, face: picture, wins }) {
  const attributes = { role: "img", "aria-label": say("winner.games-won", { name, count: wins }) };
  return el("span", attributes, face(picture), String(wins));
}

function confetti() {
  const layer = el("div", { class: "confetti" });
  for (let i = 0; i < CONFETTI; i++) {
    const piece = layer.appendChild(el("i"));
    piece.style.setProperty("background", `var(--${COLOURS[i % COLOURS.length]})`);
    const x = Math.random() * 100;
    const drift = Math.random() * 30 - 15;
    const turns = Math.random() * 6 - 3;
    piece.animate(
      {
        transform: [
          `translate(${x}vw, 0) rotate(0turn)`,
          `translate(${x + drift}vw, 115vh) rotate(${turns}turn)`,
        ],
      },
      {
        duration: CONFETTI_MS * (0.7 + Math.random() * 0.6),
        delay: CONFETTI_MS * Math.random() ** 2,
        iterations: 2,
      },
    );
  }
  return layer;
}
