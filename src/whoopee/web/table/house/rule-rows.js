/** The control for one rule: a switch, a row of pictures or a stepper, by what it may be. */

import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { button, el, icon } from "../../ui/dom.js";
import { Picker } from "../../ui/picker.js";
import { toggle } from "../../ui/toggle.js";

/** @typedef {import("../contract.js").RuleValue} Value */
/** @typedef {import("../contract.js").RuleWords} RuleWords */
/** @typedef {(value: Value) => Promise<unknown>} Choose */
/** @typedef {{element: HTMLElement, show: (value: Value) => void}} Row */

/**
 * @param {RuleWords} rule
 * @param {import("./house.js").Box} box
 * @param {Choose} choose
 * @returns {Row}
 */
export function ruleRow(rule, box, choose) {
  const [printed, allowed] = [box.rules[rule.key], box.choices[rule.key]];
  if (typeof printed === "boolean") return switchRow(rule, printed, choose);
  if (Array.isArray(allowed)) return choiceRow(rule, allowed, choose);
  const every = Array.from({ length: allowed.to - allowed.from + 1 }, (_, at) => allowed.from + at);
  const hint = say("house-rules.in-rulebook", { number: Number(printed) });
  return stepperRow({ ...rule, hint }, rule.stops ?? every, choose);
}

/** @param {RuleWords} rule @param {boolean} printed @param {Choose} choose @returns {Row} */
function switchRow({ key, title, hint = "", picture }, printed, choose) {
  const onPress = (/** @type {boolean} */ on) => choose(on !== printed);
  const { element, set } = toggle({ label: title, hint, picture, test: `rule-${key}`, onPress });
  return { element, show: (value) => set(value !== printed) };
}

/** @param {RuleWords} rule @param {Value[]} allowed @param {Choose} choose @returns {Row} */
function choiceRow({ key, title, choices = {} }, allowed, choose) {
  const values = new Map(allowed.map((value) => [String(value), value]));
  const picker = new Picker(title, `rule-${key}`, (name) => choose(values.get(name) ?? name));
  const hint = el("small");
  return {
    element: el("div", { class: "choices rule" }, el("p", null, title), picker.element, hint),
    show(chosen) {
      const options = [...values.keys()].map((value) => ({
        value,
        content: [icon(choices[value].picture), choices[value].label],
      }));
      picker.show(options, String(chosen));
      hint.textContent = choices[String(chosen)].hint;
    },
  };
}

/** @param {RuleWords} rule @param {number[]} stops @param {Choose} choose @returns {Row} */
function stepperRow({ key, title, hint, picture }, stops, choose) {
  const numeral = el("output", { "aria-label": title });
  const changed = noticeChanges();
  let saved = 0;
  /** Quick taps count from the last one, not from the table's last answer. @type {number[]} */
  const asked = [];
  const now = () => asked[asked.length - 1] ?? saved;
  const next = {
    less: () => stops.filter((stop) => stop < now()).pop(),
    more: () => stops.find((stop) => stop > now()),
  };
  /** @param {"less" | "more"} way @param {string} sign */
  const stepper = (way, sign) =>
    button({
      label: say(`house-rules.step.${way}`, { rule: title }),
      icon: sign,
      hideLabel: true,
      className: "round",
      test: way,
      async onPress() {
        const value = next[way]();
        if (value === undefined) return;
        asked.push(value);
        draw();
        await choose(value);
        asked.shift();
        draw();
      },
    });
  const [less, more] = [stepper("less", "minus"), stepper("more", "plus")];
  function draw() {
    if (changed(now())) numeral.value = String(now());
    // Not `disabled`, which would drop a keyboard's focus at the last stop.
    less.setAttribute("aria-disabled", String(next.less() === undefined));
    more.setAttribute("aria-disabled", String(next.more() === undefined));
  }
  return {
    element: el(
      "div",
      { class: "toggle stepper", "data-test": `rule-${key}` },
      icon(picture),
      el("span", null, title, el("small", null, hint)),
      el("div", null, less, numeral, more),
    ),
    show(value) {
      saved = Number(value);
      draw();
    },
  };
}
