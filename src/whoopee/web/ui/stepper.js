import { say } from "../platform/words.js";
import { button, el } from "./dom.js";

/**
 * A number between a minus and a plus.
 * @param {{label: string, test: string, value: number, least: number, most: number, step?: number}} options
 * @param {(value: number) => unknown} onChange
 */
export function stepper({ label, test, value, least, most, step = 1 }, onChange) {
  const numeral = el("output", { "aria-label": label }, String(value));
  /** @param {"less" | "more"} way @param {number} by */
  const side = (way, by) =>
    button({
      label: say(`house-rules.step.${way}`, { rule: label }),
      icon: by < 0 ? "minus" : "plus",
      hideLabel: true,
      className: "round plain",
      test: way,
      onPress() {
        const next = Math.max(least, Math.min(most, Number(numeral.value) + by));
        numeral.value = String(next);
        onChange(next);
      },
    });
  return el(
    "div",
    { class: "counter", "data-test": test },
    side("less", -step),
    numeral,
    side("more", step),
  );
}
