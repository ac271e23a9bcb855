/** A stay at a table: it holds the link, and shows the lobby or the game. */

import { Link } from "../../platform/link.js";
import { ownMedia, shareMedia } from "../../platform/own-media.js";
import { asRefusal } from "../../platform/refusal.js";
import { hush, preloadSounds } from "../../platform/sound.js";
import { expectStickers } from "../../platform/sticker-book.js";
import { say, sayPhrase } from "../../platform/words.js";
import { gameAt, loadGame } from "../../table/games.js";
import { lostScreen } from "../../table/join/lost.js";
import { Lobby } from "../../table/lobby/lobby.js";
import { Match } from "../../table/match.js";
import { Menu } from "../../table/menu.js";
import { People } from "../../table/people/people.js";
import { PlayersSheet } from "../../table/people/players.js";
import { soundIsElsewhere } from "../../table/speaker.js";
import { steerWithArrows } from "../../ui/arrows.js";
import { button, el } from "../../ui/dom.js";
import { refetchMissingPictures } from "../../ui/missing-pictures.js";
import { meetDeck } from "../../ui/own-card.js";
import { closeSheet } from "../../ui/sheet.js";
import { soundPrompt } from "../../ui/sound-prompt.js";
import { loadingFailed, troubleScreen } from "../../ui/trouble.js";
import { waitingScreen } from "../../ui/waiting.js";
import { Banner } from "./banner.js";
import { Inbox } from "./inbox.js";

/** The first hand's pictures get this start on the sounds. */
const SOUNDS_AFTER_MS = 400;

/** @typedef {import("../../platform/protocol.js").Table} Table */

export class Visit {
  #stage = el("div", null, waitingScreen());
  #banner = new Banner();
  #menuButton = button({
    label: say("table-page.menu"),
    icon: "menu",
    hideLabel: true,
    className: "round plain corner",
    test: "menu",
    onPress: () => this.#menu?.toggle(),
  });

  #life = new AbortController();
  #inbox = new Inbox();
  /** The game's code failed to load. The page reloads when the link next returns. */
  #awaitsReload = false;
  #linkLost = false;
  /** @type {Table | null} */
  #table = null;
  /** @type {Lobby | null} */
  #lobby = null;
  /** @type {Match | null} */
  #match = null;
  /** @type {Menu | null} */
  #menu = null;
  /** @type {PlayersSheet | null} */
  #players = null;
  #people;
  #link;
  #main;
  #go;

  /**
   * @param {string} code
   * @param {{screen: boolean, host_key?: string}} hello
   * @param {object} page
   * @param {HTMLElement} page.main the visit fills it
   * @param {import("../../ui/page.js").Go} page.go
   * @param {(answer: import("./door.js").Answer) => void} page.onLocked the visit is over by then
   */
  constructor(code, hello, { main, go, onLocked }) {
    const goHome = () => go("");
    this.#main = main;
    this.#go = go;
    this.#menuButton.hidden = true;
    this.#link = new Link(code, hello, {
      table: (table) => this.#hear(table),
      play: (play, caughtUp) => {
        const arrived = performance.now();
        this.#inbox.add(() => this.#showPlay(play, caughtUp, arrived));
      },
      signal: (signal) =>
        this.#inbox.add(() => {
          if (signal.name === "react") this.#people.showReaction(signal);
          else this.#match?.signal(signal);
        }),
      hint: (hint) => this.#inbox.add(() => this.#match?.hearHint(hint)),
      lost: (why) => {
        this.#linkLost = true;
        if (why) this.#banner.show(why);
        else this.#banner.showOffline();
      },
      bye: (bye) => {
        const why = sayPhrase(bye.phrase);
        this.#end(bye.reason === "no-such-table" ? lostScreen(why, go) : troubleScreen(why));
        if (bye.door) onLocked(bye.door);
      },
    });
    this.#people = new People(this.#link, {
      front: () => this.#match?.front ?? null,
      faceAt: (seat) => this.#match?.faceAt(seat) ?? null,
      openPlayers: () => this.#players?.open(),
      offerSeat: () => (this.#lobby ? this.#lobby.offerSeat() : this.#players?.open()),
      goHome,
      until: this.#life.signal,
    });
    main.replaceChildren(this.#menuButton, this.#stage, this.#banner.element);
    if (hello.screen) main.append(soundPrompt(this.#life.signal));
    main.append(this.#people.element);
  }

  close() {
    this.#life.abort();
    this.#inbox.close();
    hush(false);
    this.#link.close();
    this.#match?.close();
    this.#people.element.remove();
  }

  holdsBack() {
    if (this.#table?.phase !== "playing" || this.#life.signal.aborted) return false;
    if (this.#menu?.isAsking()) return false;
    this.#menu?.askToLeave();
    return true;
  }

  /** @param {HTMLElement} element */
  #mount(element) {
    if (this.#life.signal.aborted) return;
    this.#match?.close();
    this.#match = this.#lobby = null;
    closeSheet();
    this.#stage.replaceChildren(element);
    this.#main.toggleAttribute("data-lobby", element.classList.contains("lobby"));
    for (const name of ["data-playing", "data-unmirrored"]) {
      this.#main.toggleAttribute(name, element.classList.contains("match"));
    }
  }

  /** @param {HTMLElement} lastWord */
  #end(lastWord) {
    this.#mount(lastWord);
    this.#menuButton.hidden = true;
    this.#banner.show(null);
    this.close();
  }

  /** @param {unknown} error */
  #awaitReload(error) {
    this.#awaitsReload = true;
    this.#inbox.close();
    this.#mount(loadingFailed(error));
  }

  /** @param {Table} table */
  #hear(table) {
    const returned = this.#linkLost;
    if (returned && this.#awaitsReload) {
      this.close();
      return location.reload();
    }
    const wasHushed = this.#table !== null && soundIsElsewhere(this.#table);
    hush(soundIsElsewhere(table));
    if (this.#match && (returned || wasHushed)) preloadSounds();
    if (returned) refetchMissingPictures();
    this.#linkLost = false;
    this.#banner.show(table.trouble_phrase && sayPhrase(table.trouble_phrase));
    shareMedia(table).catch((error) => this.#banner.show(asRefusal(error).message));
    meetDeck(table.deck);
    for (const { own_noise } of table.deck.cards) if (own_noise) ownMedia(own_noise);
    expectStickers(table);
    this.#inbox.add(() => loadGame(table.game).catch((error) => this.#awaitReload(error)));
    this.#inbox.add(() => this.#showTable(table, returned));
  }

  /** @param {Table} table @param {boolean} returned */
  #showTable(table, returned) {
    this.#table = table;
    this.#menuButton.hidden = false;
    this.#players ??= new PlayersSheet(table, this.#link);
    this.#menu ??= new Menu(
      table,
      this.#link,
      () => this.#go(""),
      () => this.#players?.open(),
    );
    this.#menu.show(table);
    this.#players.show(table);
    if (table.phase === "lobby") this.#showLobby(table);
    else this.#match?.showTable(table);
    this.#people.showTable(table, returned);
  }

  /** @param {Table} table */
  #showLobby(table) {
    if (!this.#lobby) {
      const lobby = new Lobby((type, fields) => this.#link.command(type, fields));
      this.#mount(lobby.element);
      this.#lobby = lobby;
    }
    this.#lobby.show(table);
  }

  /** @param {import("../../platform/protocol.js").Play} play @param {boolean} caughtUp @param {number} arrived */
  #showPlay(play, caughtUp, arrived) {
    const table = this.#table;
    if (!table || table.phase === "lobby") return;
    if (this.#match?.number !== play.game_number) {
      const match = new Match(gameAt(table), table, play.game_number, this.#link, this.#go);
      this.#mount(match.element);
      this.#match = match;
      // A big screen has no hand, so its remote's arrows are free to go from button to button.
      if (table.you.screen) steerWithArrows(this.#main);
      setTimeout(() => this.#life.signal.aborted || preloadSounds(), SOUNDS_AFTER_MS);
    }
    const feeling = this.#match.showPlay(play, caughtUp, arrived);
    if (feeling) this.#people.showFeeling(feeling);
    this.#people.showPlay(play);
  }
}
