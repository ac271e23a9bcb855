/** The globe, and the sheet that it opens: each language under its own name. */

import { language, languages } from "../platform/language.js";
import { prefs } from "../platform/prefs.js";
import { Refused } from "../platform/refusal.js";
import { playEffect } from "../platform/sound.js";
import { phrase, say, useLanguage } from "../platform/words.js";
import { button, el, linkStyles } from "./dom.js";
import { readyName } from "./faces.js";
import { closeSheet, openSheet } from "./sheet.js";
import { refusalLine } from "./trouble.js";

linkStyles("ui/language.css");

/** @param {{hideLabel?: boolean, className?: string}} look */
export const languageButton = (look) =>
  button({
    ...look,
    label: say("language.title"),
    icon: "globe",
    test: "language",
    onPress: offerLanguages,
  });

function offerLanguages() {
  const refusal = refusalLine();

  /** @param {string} tag */
  async function choose(tag) {
    if (tag === language()) return closeSheet();
    const face = prefs.get("face");
    // Once it has played, a name has its page in the sticker book.
    const isUnused = prefs.get("name") === readyName(face) && !prefs.get("hasGames");
    try {
      await useLanguage(tag);
    } catch {
      return refusal.tell(new Refused("no-words", phrase("common.loading-failed")));
    }
    if (face && isUnused) prefs.set("name", readyName(face));
    closeSheet();
    playEffect("pop");
    prefs.set("language", tag);
  }

  const choices = Object.entries(languages()).map(([tag, { name, lang }]) => {
    const choice = button({
      label: name,
      className: tag === language() ? "" : "plain",
      test: `language-${tag}`,
      onPress: () => choose(tag),
    });
    Object.assign(choice, { lang, translate: false });
    choice.setAttribute("aria-pressed", String(tag === language()));
    return choice;
  });
  openSheet(
    { title: say("language.title"), test: "language-sheet" },
    el("div", { class: "languages" }, ...choices),
    refusal.element,
  );
}
