/** The pad itself: the totals, who deals or has won, and every round. */

import { playEffect } from "../../platform/sound.js";
import { phrase, say } from "../../platform/words.js";
import { announce } from "../../ui/announce.js";
import { button, el, face, icon } from "../../ui/dom.js";
import { pop } from "../../ui/motion.js";
import { standing, undone } from "./scores.js";

/** @typedef {import("./scores.js").Game} Game */
/** @typedef {ReturnType<typeof standing>} Standing */

/** @param {string} name @param {string} label */
const mark = (name, label) =>
  el("span", { class: `pad-${name}`, role: "img", "aria-label": label }, icon(name));

/** @param {Game} game @param {Standing} now @param {number} target */
function totalLines({ players, rounds }, { totals, leaders, nextDealer }, target) {
  return players.map((player, seat) => {
    const leads = rounds.length > 0 && leaders.includes(seat);
    const line = el(
      "li",
      { "data-leads": leads },
      face(player.face),
      leads && mark("crown", say("score-pad.leads")),
      el("bdi", null, player.name),
      seat === nextDealer && mark("cards", say("score-pad.dealer")),
      el("b", { "data-test": "total" }, String(totals[seat])),
      el("span", { class: "pad-way" }, el("i")),
    );
    line.style.setProperty("--way", String(Math.min(1, totals[seat] / target)));
    return line;
  });
}

/** @param {Game} game @param {Standing} now @param {(round: number, seat: number) => void} correct */
function roundsTable({ players, rounds }, { running }, correct) {
  const heads = players.map((player) =>
    el("th", { scope: "col" }, face(player.face), el("bdi", null, player.name)),
  );
  const rows = rounds.map((hands, round) => {
    const pencil = el(
      "button",
      {
        type: "button",
        "aria-label": say("score-pad.correct", { round: round + 1 }),
        "data-test": "correct",
      },
      String(round + 1),
      icon("pencil"),
    );
    const cells = hands.map(({ points }, seat) =>
      el(
        "td",
        { "data-out": !points },
        el("span", null, `+${points}`),
        running[round] && el("small", null, String(running[round][seat])),
      ),
    );
    const attributes = { "data-test": "round", "data-void": !running[round] };
    const row = el("tr", attributes, el("th", { scope: "row" }, pencil), ...cells);
    row.onclick = ({ target }) => {
      const seat = cells.findIndex((cell) => cell.contains(/** @type {Node} */ (target)));
      correct(round, Math.max(seat, 0));
    };
    return row;
  });
  return el(
    "table",
    { "aria-label": say("score-pad.rounds"), "data-many": players.length > 4 },
    el("thead", null, el("tr", null, el("td"), ...heads)),
    el("tbody", null, ...rows),
  );
}

/** @param {import("./types.js").Desk} desk @returns {import("./types.js").Screen} */
export function sheetScreen({ pad, keep, numbers: { target } }) {
  const heading = el("h2", { tabindex: -1, "data-test": "news" });
  const totals = el("ol", { class: "pad-totals", "aria-label": say("score-pad.totals") });
  const rounds = el("div", { class: "pad-rounds" });

  /** @param {number} round @param {number} seat whose hand to open */
  function count(round, seat) {
    const { players, rounds } = pad().game;
    const hands = rounds[round] ?? players.map(() => ({ points: 0, cards: [] }));
    keep({ ...pad(), count: { round, seat, hands } });
  }

  const small = { hideLabel: true, className: "round plain" };
  const undo = button({
    label: say("real-cards.undo"),
    icon: "pad-undo",
    test: "undo",
    ...small,
    onPress() {
      announce(say("score-pad.undone"));
      if (keep(undone(pad()))) playEffect("draw");
      pop(totals);
      if (undo.disabled) heading.focus();
    },
  });
  const players = button({
    label: say("score-pad.players"),
    icon: "people",
    test: "players",
    ...small,
    onPress: () => keep({ ...pad(), naming: pad().game }),
  });
  // The old game stays until Start is pressed, and after that Undo brings it back.
  const newGame = () => keep({ ...pad(), naming: { ...pad().game, rounds: [] } });
  const again = {
    label: say("real-cards.new-game"),
    icon: "again",
    test: "new-game",
    onPress: newGame,
  };
  const startOver = button({ ...again, ...small });
  const rematch = button({ ...again, className: "go", test: "rematch" });
  const next = button({
    label: "",
    icon: "pencil",
    className: "go",
    test: "count",
    onPress: () => count(pad().game.rounds.length, 0),
  });

  function draw() {
    const { game, before } = pad();
    const now = standing(game, target);
    const names = game.players.map(({ name }) => name);
    const { nextDealer, winners } = now;
    const round = game.rounds.length + 1;
    const over = nextDealer === null;
    const news = over
      ? say("score-pad.wins", { names: winners.map((seat) => names[seat]), count: winners.length })
      : say("score-pad.deals", { name: names[nextDealer], round });
    const faces = (over ? winners : [nextDealer]).map((seat) => face(game.players[seat].face));
    heading.replaceChildren(el("span", null, icon(over ? "trophy" : "cards"), ...faces), news);
    element.toggleAttribute("data-over", over);
    element.toggleAttribute("data-rounds", game.rounds.length > 0);
    totals.toggleAttribute("data-many", names.length > 4);
    totals.replaceChildren(...totalLines(game, now, target));
    rounds.replaceChildren(
      game.rounds.length
        ? roundsTable(game, now, count)
        : el("p", null, say("score-pad.no-rounds")),
      now.running.length < game.rounds.length ? el("p", null, say("score-pad.past-the-end")) : "",
    );
    undo.disabled = !before.length;
    next.lastElementChild?.replaceChildren(say("score-pad.count-round", { round }));
    next.hidden = over;
    rematch.hidden = !over;
    startOver.hidden = over || !game.rounds.length;
    const each = names.map((name, seat) =>
      phrase("score-pad.total", { name, total: now.totals[seat] }),
    );
    announce(say("score-pad.all-totals", { totals: each }));
  }

  const top = el("div", null, heading, totals, el("p", null, say("score-pad.goal", { target })));
  const element = el(
    "section",
    { class: "pad-sheet" },
    el("div", { class: "pad-paper", tabindex: 0 }, top, rounds),
    el("footer", null, undo, players, startOver, next, rematch),
  );
  return { element, draw };
}
