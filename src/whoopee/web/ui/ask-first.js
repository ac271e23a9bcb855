import { say } from "../platform/words.js";
import { button, el } from "./dom.js";
import { closeSheet, openSheet } from "./sheet.js";

/** Asks before something is thrown away. @param {string} question @param {() => unknown} remove */
export function askToDelete(question, remove) {
  const onPress = () => {
    closeSheet();
    remove();
  };
  openSheet(
    { title: say("workshop.delete"), test: "delete-sheet", modal: true },
    el("p", null, question),
    el(
      "div",
      { class: "row" },
      button({ label: say("workshop.keep"), icon: "tick", className: "go", onPress: closeSheet }),
      button({
        label: say("workshop.delete"),
        icon: "bin",
        className: "plain",
        test: "really-delete",
        onPress,
      }),
    ),
  );
}
