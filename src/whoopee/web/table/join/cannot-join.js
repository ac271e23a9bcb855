/** "Can't join?": what stops a phone from reaching the table, and other addresses to try. */

import { requestJson } from "../../platform/request.js";
import { say } from "../../platform/words.js";
import { button, el, icon, linkStyles } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";
import { qrPicture, readable, typedAddress } from "./table-link.js";

linkStyles("table/join/cannot-join.css");

const ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** Numbers, or a name that only a home network knows. */
const AT_HOME = /^([\d.]+|\[.*\]|[^.]+|.*\.(local|lan|home|internal|home\.arpa|fritz\.box|test))$/;

/** @param {string} picture @param {string} text */
const tip = (picture, text) => el("li", null, icon(picture), el("span", null, text));

/** @param {string} link */
function tipsFor(link) {
  const { hostname, hash } = new URL(link);
  if (ONLY_HERE.test(hostname)) return [tip("offline", say("cannot-join.no-network"))];
  const tips = AT_HOME.test(hostname)
    ? [tip("phone", say("cannot-join.same-wifi")), tip("door", say("cannot-join.firewall"))]
    : [tip("link", say("cannot-join.whole-link"))];
  return hash ? [...tips, tip("lock", say("cannot-join.password"))] : tips;
}

/** One QR code at a time, or a camera would not know which was meant. @param {string} code @param {string[]} links */
function otherLinks(code, links) {
  const picture = el("div", { class: "other-qr" });
  /** @param {number} chosen */
  function choose(chosen) {
    const alt = say("cannot-join.qr", { link: readable(links[chosen]) });
    picture.firstChild?.remove();
    picture.append(qrPicture(code, links[chosen], { alt, "data-test": "other-qr" }));
    for (const [index, choice] of choices.entries()) {
      choice.setAttribute("aria-pressed", String(index === chosen));
    }
  }
  const choices = links.map((link, index) => {
    const attributes = { type: "button", class: "btn small plain" };
    const choice = el("button", attributes, typedAddress(link, "other-link"));
    choice.addEventListener("click", () => choose(index));
    return choice;
  });
  choose(0);
  return el(
    "div",
    { class: "other-links" },
    el("p", null, say("cannot-join.others")),
    el("div", { class: "other-choices" }, ...choices),
    picture,
  );
}

/** @param {string} code @param {string} link */
async function explain(code, link) {
  const tips = el("ul", { class: "join-tips" }, ...tipsFor(link));
  const title = say("cannot-join.title");
  const sheet = openSheet({ title, test: "cannot-join-sheet", className: "cannot-join" }, tips);
  // The advice stands without them.
  const asked = requestJson(`api/tables/${code}/other-links`).catch(() => []);
  const links = /** @type {string[]} */ (await asked);
  if (!links.length) return;
  sheet.classList.add("wide");
  tips.after(otherLinks(code, links));
}

/** @param {string} code @param {string} link */
export function cannotJoinButton(code, link) {
  return button({
    label: say("cannot-join.title"),
    icon: "bulb",
    className: "small plain cannot-join-button",
    test: "cannot-join",
    onPress: () => explain(code, link),
  });
}
