/** Kind ways of saying no. */

import { pageAddress } from "../platform/addresses.js";
import { broken, didNotArrive } from "../platform/blame.js";
import { pushPage } from "../platform/history.js";
import { say, sayPhrase } from "../platform/words.js";
import { readAloud } from "./announce.js";
import { button, drawing, el } from "./dom.js";
import { shake } from "./motion.js";

const oops = () => drawing("art/reactions/oops.svg", "face");

/** A line that is empty until `tell` gives it a refusal. */
export function refusalLine() {
  const element = el("p", { class: "refusal", role: "alert", "data-test": "refusal" });
  // Fetched now, since the refusal may be that nothing can be.
  const picture = oops();
  return {
    element,
    /** @param {Pick<import("../platform/protocol.js").Refusal, "phrase"> | null} refusal `null` clears the line */
    tell(refusal) {
      if (!refusal) return element.replaceChildren();
      const text = sayPhrase(refusal.phrase);
      element.replaceChildren(picture, text);
      element.scrollIntoView({ block: "nearest" });
      shake(element);
      readAloud(text, { interrupt: true });
    },
  };
}

/** A whole screen for when there is no going on. @param {string} message */
export function troubleScreen(message) {
  const again = () => location.reload();
  const home = () => {
    pushPage(pageAddress(""));
    location.reload();
  };
  return el(
    "div",
    { class: "sunburst trouble", "data-test": "trouble" },
    el(
      "div",
      { class: "panel", role: "alert" },
      oops(),
      el("h1", null, say("common.oops")),
      el("p", null, message),
      el(
        "div",
        { class: "row" },
        button({
          label: say("common.home"),
          icon: "home",
          className: "go",
          test: "home",
          onPress: home,
        }),
        button({
          label: say("common.try-again"),
          icon: "again",
          test: "try-again",
          onPress: again,
        }),
      ),
    ),
  );
}

/** A browser remembers a failed import, so only a reload can mend it. @param {unknown} error */
export function loadingFailed(error) {
  console.error(error);
  return troubleScreen(didNotArrive(error) ? say("common.loading-failed") : broken().message);
}
