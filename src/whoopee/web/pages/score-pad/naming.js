/** Who is playing, and who deals first. */

import { playEffect } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { button, el, face, icon } from "../../ui/dom.js";
import { animal, FACES, readyName } from "../../ui/faces.js";
import { letters } from "../../ui/lettering.js";
import { written } from "./scores.js";

/** @typedef {import("./scores.js").Game} Game */
/** @typedef {import("./scores.js").Player} Player */

/** Room for a name of joined emoji, each of which is one letter. */
const MOST_TYPED = 200;

/** The first free face after this one. @param {Player[]} players @param {string} [after] */
function freeFace(players, after = "") {
  const from = FACES.indexOf(after) + 1;
  const inTurn = [...FACES.slice(from), ...FACES.slice(0, from)];
  return inTurn.find((id) => players.every((player) => player.face !== id)) ?? after;
}

/** The last seat deals first (F2), unless another has been chosen. @param {Game} game @returns {Game} */
function withPlayer({ players, dealer, rounds }) {
  return {
    players: [...players, { name: "", face: freeFace(players) }],
    dealer: dealer >= players.length - 1 ? players.length : dealer,
    rounds,
  };
}

/** @param {number} count @returns {Game} */
export function unnamedPlayers(count) {
  return count ? withPlayer(unnamedPlayers(count - 1)) : { players: [], dealer: 0, rounds: [] };
}

/** A name that is left blank is the face's own. @param {Player} player @returns {Player} */
function tidy({ name, face }) {
  const plain = name.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
  return { name: looks(plain) ? plain.trim().normalize() : readyName(face), face };
}

/** What is left to tell a name by, as in protocol/names.py. @param {string} name */
const looks = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Z}\u2800]/gu, "");

/** @param {import("./types.js").Desk} desk @returns {import("./types.js").Screen} */
export function namingScreen({ pad, keep, refuse, numbers, nameLetters }) {
  const game = () => pad().naming ?? pad().game;
  /** @param {Partial<Game>} change */
  const edit = (change) => keep({ ...pad(), naming: { ...game(), ...change } });
  /** @param {number} seat @param {Partial<Player>} change */
  const editPlayer = (seat, change) =>
    edit({ players: game().players.map((old, at) => (at === seat ? { ...old, ...change } : old)) });
  const list = el("ol", { class: "pad-names" });
  /** @type {ReturnType<typeof line>[]} */
  const lines = [];

  /** @param {number} seat */
  function line(seat) {
    const portrait = el("button", { type: "button", class: "pad-portrait", "data-test": "face" });
    portrait.onclick = () => {
      playEffect("pop");
      editPlayer(seat, { face: freeFace(game().players, game().players[seat].face) });
    };
    const name = el("input", {
      "aria-label": say("score-pad.name", { number: seat + 1 }),
      "data-test": "name",
      dir: "auto",
      maxlength: MOST_TYPED,
      autocomplete: "off",
      spellcheck: "false",
      enterkeyhint: "next",
    });
    name.oninput = () => editPlayer(seat, { name: name.value });
    name.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      (lines[seat + 1]?.name ?? start).focus();
    };
    /** @param {string} label @param {string} icon @param {string} test @param {() => void} onPress */
    const round = (label, icon, test, onPress) =>
      button({ label, icon, test, onPress, hideLabel: true, className: "round plain" });
    const deals = round(say("score-pad.deals-first", { number: seat + 1 }), "cards", "deals", () =>
      edit({ dealer: seat }),
    );
    const remove = round(say("score-pad.remove", { number: seat + 1 }), "bin", "remove", () => {
      const { players, dealer } = game();
      const moved = Math.min(dealer - Number(dealer > seat), players.length - 2);
      edit({ players: players.filter((_, at) => at !== seat), dealer: moved });
      if (!remove.isConnected || remove.hidden) add.focus();
    });
    const item = list.appendChild(el("li", null, portrait, name, deals, remove));
    return { item, portrait, name, deals, remove, faceChanged: noticeChanges() };
  }

  function finish() {
    const players = game().players.map(tidy);
    for (const [seat, { name }] of players.entries()) {
      const long = letters(name).length > nameLetters;
      const taken = players.slice(0, seat).some((other) => looks(other.name) === looks(name));
      if (!long && !taken) continue;
      lines[seat].name.focus();
      return long ? refuse("long-name", { count: nameLetters }) : refuse("name-taken", { name });
    }
    keep(written(pad(), { ...game(), players }));
  }

  const add = button({
    label: say("score-pad.add-player"),
    icon: "plus",
    className: "plain",
    test: "add-player",
    onPress() {
      edit(withPlayer(game()));
      lines.at(-1)?.portrait.focus();
    },
  });
  const cancel = button({
    label: say("score-pad.cancel"),
    icon: "back",
    className: "plain",
    test: "cancel",
    onPress: () => keep({ ...pad(), naming: null }),
  });
  const label = game().rounds.length ? say("score-pad.done") : say("score-pad.start");
  const start = button({ label, icon: "play", className: "go", test: "start", onPress: finish });

  function draw() {
    const { players, dealer, rounds } = game();
    while (lines.length > players.length) lines.pop()?.item.remove();
    while (lines.length < players.length) lines.push(line(lines.length));
    lines.forEach(({ portrait, name, deals, remove, faceChanged }, seat) => {
      const player = players[seat];
      if (faceChanged(player.face)) portrait.replaceChildren(face(player.face));
      portrait.value = player.face;
      portrait.setAttribute(
        "aria-label",
        say("score-pad.change-face", { number: seat + 1, animal: animal(player.face) }),
      );
      if (name.value !== player.name) name.value = player.name;
      name.placeholder = readyName(player.face);
      deals.setAttribute("aria-pressed", String(seat === dealer));
      remove.hidden = rounds.length > 0 || players.length <= numbers.players.from;
    });
    add.hidden = rounds.length > 0 || players.length >= numbers.players.to;
    cancel.hidden = !pad().game.players.length;
  }

  const heading = el("h2", { tabindex: -1 }, icon("people"), say("score-pad.who-plays"));
  const paper = el(
    "div",
    { class: "pad-paper" },
    heading,
    el("p", null, say("score-pad.seating")),
    list,
    add,
  );
  const footer = el("footer", null, cancel, start);
  return { element: el("section", { class: "pad-naming" }, paper, footer), draw };
}
