/** The standing signs round a game: paused, watching, and a big screen's room code. */

import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { button, drawing, el, icon } from "../../ui/dom.js";
import { qrAddress } from "../join/table-link.js";
import { returnFocus } from "./focus.js";

/** @typedef {import("../../platform/protocol.js").Table} Table */
/** @typedef {{element: HTMLElement, show: (table: Table) => void}} Sign */

/** Setting the same text again would have it read out again. @param {Node} node */
function writerOf(node) {
  const changed = noticeChanges();
  return (/** @type {string} */ text) => {
    if (changed(text)) node.textContent = text;
  };
}

/** @param {() => unknown} onResume @returns {Sign} */
export function pausedSign(onResume) {
  const who = el("p");
  const write = writerOf(who);
  /** Where the focus goes back to. @type {Element | null} */
  let interrupted = null;
  const resume = button({
    label: say("people.resume"),
    icon: "play",
    className: "go",
    test: "unpause",
    onPress: onResume,
  });
  const element = el(
    "div",
    { class: "paused-sign", "data-test": "paused", hidden: true },
    el(
      "div",
      { class: "panel", role: "status" },
      icon("pause"),
      el("h2", null, say("people.paused")),
      who,
      resume,
    ),
  );
  return {
    element,
    show({ paused, phase, seats, you }) {
      const wasHidden = element.hidden;
      const hadFocus = resume.matches(":focus");
      element.hidden = !paused || phase !== "playing";
      resume.hidden = !you.host;
      who.hidden = you.host;
      const host = seats.find((seat) => seat.host);
      write(
        host
          ? say("people.host-resumes", { name: host.name })
          : say("people.unseated-host-resumes"),
      );
      if (wasHidden && !element.hidden) {
        interrupted = document.activeElement?.closest("dialog") ? null : document.activeElement;
        resume.focus();
      } else if (element.hidden && hadFocus) returnFocus(interrupted);
    },
  };
}

/** @param {() => unknown} onJoin @returns {Sign} */
export function watchingSign(onJoin) {
  const words = el("p", { role: "status" });
  const write = writerOf(words);
  const join = button({
    label: say("people.join-in"),
    icon: "cards",
    className: "small go",
    test: "join-in",
    onPress: onJoin,
  });
  const element = el(
    "div",
    { class: "watching-sign", "data-test": "watching", hidden: true },
    icon("eye"),
    words,
    join,
  );
  return {
    element,
    show({ phase, seats, you }) {
      element.hidden = phase === "lobby" || you.screen || seats.some(({ mine }) => mine);
      element.closest("main")?.toggleAttribute("data-watching-sign", !element.hidden);
      const promised = seats.some(({ newcomer }) => newcomer?.mine);
      const watching = you.removed ? say("seats.removed-sign") : say("people.watching");
      write(promised ? say("seats.next-round-sign") : watching);
      join.hidden = promised;
    },
  };
}

/** @returns {Sign} */
export function codeSign() {
  const element = el("div", { class: "code-sign", "data-test": "code-sign", hidden: true });
  const isNewLink = noticeChanges();
  return {
    element,
    show({ code, link, locked, phase, seats, you }) {
      // Someone whose phone has died needs the code to knock with.
      const wanted = !locked || seats.some(({ away }) => away);
      element.hidden = phase === "lobby" || !you.screen || !wanted;
      element.toggleAttribute("data-over", phase === "over");
      if (element.hidden || !isNewLink(link)) return;
      element.replaceChildren(
        drawing(qrAddress(code, link)),
        el(
          "b",
          {
            role: "img",
            translate: "no",
            "aria-label": say("people.room-code", { letters: [...code].join(" ") }),
          },
          code,
        ),
      );
    },
  };
}
