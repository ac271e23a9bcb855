/** Says why a game is not being saved, or was not found as it was left. */

import { here } from "../../platform/addresses.js";
import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { button, el, icon } from "../../ui/dom.js";
import { download } from "../../ui/download.js";

export class StorageNotice {
  element = el("div", { class: "storage-notice", role: "alert", "data-test": "storage-notice" });
  #changed = noticeChanges();

  /** @param {{trouble: import("../../platform/saved.js").Trouble | null, unread: string | null}} saved */
  show({ trouble, unread }) {
    if (!this.#changed(trouble)) return;
    if (!trouble) return this.element.replaceChildren();
    /** @param {"download" | "understood"} test @param {string} icon @param {() => void} onPress */
    const control = (test, icon, onPress) =>
      button({
        label: say(`real-cards.notice.${test}`),
        icon,
        className: "plain small",
        test,
        onPress,
      });
    this.element.replaceChildren(
      el("p", null, icon("no"), say(`real-cards.troubles.${trouble}`)),
      el(
        "div",
        { class: "row" },
        unread !== null && control("download", "down", () => downloadText(unread)),
        control("understood", "tick", () => this.element.replaceChildren()),
      ),
    );
  }
}

/** @param {string} text */
function downloadText(text) {
  download(new Blob([text], { type: "text/plain" }), `whoopee-${here().replace("/", "")}.txt`);
}
