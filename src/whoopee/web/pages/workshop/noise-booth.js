/** Choosing a card's noise: record it, take a file, or pick a track of the CD. */

import { asRefusal } from "../../platform/refusal.js";
import { say } from "../../platform/words.js";
import { button, el } from "../../ui/dom.js";
import { fileButton } from "../../ui/file-button.js";
import { stepper } from "../../ui/stepper.js";
import { canRecord, noiseFrom, record } from "./recording.js";

const TRACKS = 99;

/**
 * @param {number | undefined} track
 * @param {object} card
 * @param {(noise: {wav?: ArrayBuffer, track?: number}) => void} card.take
 * @param {() => void} card.play
 * @param {(refusal: import("../../platform/refusal.js").Refused | null) => void} card.tell
 * @param {AbortSignal} until
 */
export function noiseBooth(track, { take, play, tell }, until) {
  const status = el("p", { class: "desk-note", role: "status", "data-test": "noise-status" });
  /** @type {AbortController | null} */
  let recording = null;
  until.addEventListener("abort", () => recording?.abort());

  /** @param {Promise<ArrayBuffer>} making */
  async function use(making) {
    tell(null);
    try {
      take({ wav: await making });
      status.textContent = say("workshop.got-it");
    } catch (error) {
      status.textContent = "";
      tell(asRefusal(error));
    }
  }
  const microphone = button({
    label: say("workshop.record"),
    icon: "microphone",
    className: "record",
    test: "record",
    async onPress() {
      if (recording) return recording.abort();
      recording = new AbortController();
      const began = () => {
        microphone.setAttribute("aria-pressed", "true");
        status.textContent = say("workshop.make-the-noise");
      };
      await use(record(recording.signal, began));
      microphone.setAttribute("aria-pressed", "false");
      recording = null;
    },
  });
  const file = {
    label: say("workshop.sound-file"),
    icon: "up",
    className: "small plain",
    test: "sound-file",
  };
  const label = say("workshop.track");
  const tracks = stepper(
    { label, test: "track", value: track ?? 0, least: 0, most: TRACKS },
    (number) => {
      status.textContent = "";
      take({ track: number || undefined });
    },
  );
  const luckyDip = button({
    label: say("workshop.any-track"),
    icon: "cd-shuffle",
    hideLabel: true,
    className: "round plain",
    test: "any-track",
    onPress() {
      const number = 1 + Math.floor(Math.random() * TRACKS);
      Object(tracks.querySelector("output")).value = number;
      take({ track: number });
    },
  });
  return [
    el(
      "div",
      { class: "row" },
      canRecord() && microphone,
      ...fileButton(file, "audio/*,video/*,.m4a", (it) => use(noiseFrom(it))),
      button({
        label: say("workshop.listen"),
        icon: "play",
        className: "small plain",
        test: "listen",
        onPress: play,
      }),
    ),
    status,
    ...(canRecord() ? [] : [el("p", { class: "desk-note" }, say("workshop.cannot-record"))]),
    el("div", { class: "row" }, label, tracks, luckyDip),
  ];
}
