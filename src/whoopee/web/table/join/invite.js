/** How to bring others to a table: its code, its link as a picture and as words, and the TV's. */

import { say } from "../../platform/words.js";
import { button, el, icon, linkStyles } from "../../ui/dom.js";
import { sayAround } from "../../ui/sentence.js";
import { cannotJoinButton } from "./cannot-join.js";
import { qrPicture, typedAddress } from "./table-link.js";

linkStyles("table/join/invite.css");

const COPIED_MS = 2500;

/** A code as a row of toy blocks. @param {string} code */
function codeBlocks(code) {
  return el(
    "span",
    {
      class: "code-blocks",
      translate: "no",
      dir: "ltr",
      role: "img",
      "aria-label": say("joining.code", { letters: [...code].join(" ") }),
    },
    ...Array.from(code, (letter) => el("b", null, letter)),
  );
}

/**
 * Copies by selecting `shown` where there is no async clipboard, as on a home address.
 * @param {string} link
 * @param {HTMLElement} shown
 */
async function copy(link, shown) {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    getSelection()?.selectAllChildren(shown);
    /** @param {ClipboardEvent} event */
    const wholeLink = (event) => {
      event.clipboardData?.setData("text/plain", link);
      event.preventDefault();
    };
    document.addEventListener("copy", wholeLink);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", wholeLink);
    if (copied) getSelection()?.removeAllRanges();
    return copied;
  }
}

/** @param {string} link @param {HTMLElement} shown */
function sendButtons(link, shown) {
  const said = el("p", { class: "copied", role: "status", "data-test": "copied" });
  let timer = 0;
  async function copyAndSay() {
    const copied = await copy(link, shown);
    said.textContent = copied ? say("joining.copied") : say("joining.copy-by-hand");
    clearTimeout(timer);
    if (copied) timer = setTimeout(() => said.replaceChildren(), COPIED_MS);
  }
  async function share() {
    try {
      // floor-ignore share: only a browser that has it gets the button.
      await navigator.share({ url: link });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) await copyAndSay();
    }
  }
  const className = "small plain";
  return el(
    "div",
    { class: "row" },
    button({
      label: say("joining.copy"),
      icon: "link",
      className,
      test: "copy",
      onPress: copyAndSay,
    }),
    "share" in navigator &&
      button({
        label: say("joining.share"),
        icon: "phone",
        className,
        test: "share",
        onPress: share,
      }),
    said,
  );
}

/**
 * `big` is for a screen across the room: huge, with no link to copy.
 * @param {import("../../platform/protocol.js").Table} table
 * @param {{big?: boolean}} [options]
 */
export function invitePanel({ code, link, locked }, { big = false } = {}) {
  const shown = typedAddress(link, "link");
  const tv = typedAddress(link, "tv-link", "/tv");
  const [orOpen, , afterLink] = sayAround("joining.or-open", "link", shown);
  return el(
    "div",
    { class: big ? "invite big" : "invite", "data-test": "invite" },
    qrPicture(code, link, { alt: say("joining.qr"), "data-test": "qr" }),
    locked
      ? el("p", { class: "scan" }, icon("lock"), say("seats.scan-locked"))
      : el("p", { class: "scan" }, icon("phone"), say("joining.scan")),
    el("p", { class: "code", "data-test": "code" }, codeBlocks(code)),
    el(
      "p",
      { class: "link" },
      el("small", null, orOpen),
      shown,
      afterLink && el("small", null, afterLink),
    ),
    !big && sendButtons(link, shown),
    !big &&
      el(
        "p",
        { class: "on-tv" },
        icon("tv"),
        el("span", null, ...sayAround("joining.on-tv", "link", tv)),
      ),
    cannotJoinButton(code, link),
  );
}
