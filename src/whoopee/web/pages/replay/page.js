/**
 * The page that opens a downloaded game: its file is picked, or dropped anywhere on it. With
 * `?table=CODE&game=N` it shows a game that the server still has.
 */

import { query } from "../../platform/addresses.js";
import { Refused } from "../../platform/refusal.js";
import { phrase, say } from "../../platform/words.js";
import { ReplayLayer } from "../../table/replay/layer.js";
import { storyOfFile } from "../../table/replay/requests.js";
import { steerWithArrows } from "../../ui/arrows.js";
import { button, drawing, el, linkStyles, withStyles } from "../../ui/dom.js";
import { homeButton } from "../../ui/home.js";
import { loadingFailed, refusalLine } from "../../ui/trouble.js";

linkStyles("pages/replay/page.css");

/** It outlasts the page, which is opened afresh in a new language. @type {import("../../table/replay/types.js").Story | undefined} */
let story;

/** @param {import("../../ui/page.js").Go} go */
export async function load(go) {
  const asked = new URLSearchParams(query());
  const [code, number] = [asked.get("table"), asked.get("game")];
  if (code && number) return (await withStyles(import("./result.js"))).load(code, number, go);
  return () => replayPage(go);
}

/** @param {import("../../ui/page.js").Go} go @returns {import("../../ui/page.js").Page} */
function replayPage(go) {
  // It takes any file, since one that has been passed on may have lost its ending.
  const picker = el("input", { type: "file", hidden: true });
  const refusal = refusalLine();
  const busy = el("p", { role: "status" });
  const open = button({
    label: say("replay.open"),
    icon: "shelf-saved",
    className: "go",
    test: "open-game",
    onPress: () => picker.click(),
  });
  const home = homeButton(go);
  const door = el(
    "div",
    { class: "sunburst replay-door" },
    el(
      "div",
      { class: "panel" },
      drawing("art/icons/replay.svg"),
      el("h1", null, say("replay.page-title")),
      el("p", null, say("replay.page-help")),
      refusal.element,
      open,
      busy,
      picker,
    ),
  );
  const stage = el("div", null, door);
  const element = el("main", { "data-test": "replay-page" }, home, stage);
  /** @type {File | undefined} */
  let latest;
  const layer = new ReplayLayer(door, "file", {
    story: async () => story ?? Promise.reject(new Refused("no-file", phrase("saved-game.gone"))),
    opener: () => open,
    tell: refusal.tell,
  });

  /** @param {File | undefined} file */
  async function watch(file) {
    if (!file) return;
    latest = file;
    refusal.tell(null);
    busy.textContent = say("replay.opening");
    try {
      const read = await storyOfFile(file);
      if (file !== latest) return;
      story = read;
      await layer.open();
    } catch (error) {
      if (file !== latest) return;
      layer.close();
      if (error instanceof Refused) refusal.tell(error);
      else stage.replaceChildren(loadingFailed(error));
    }
    busy.textContent = "";
  }

  picker.addEventListener("change", () => {
    watch(picker.files?.[0]);
    // Or picking the same file again would be no change.
    picker.value = "";
  });
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    watch(event.dataTransfer?.files[0]);
  });
  steerWithArrows(element);
  return { element };
}
