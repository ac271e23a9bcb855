// What is wrong with the layout of the screen that is showing. It runs at the browser floor.

window.auditLayout = ({ smallPrint = [], layers = [], piles = [] } = {}) => {
  const LEAST_TARGET = 44;
  const LEAST_TEXT = 11;
  /** The height of a part that scrolls. */
  const LEAST_WINDOW = 2 * LEAST_TARGET;
  /** Pixels of rounding. */
  const SLACK = 1.5;
  const CONTROL = 'button, a[href], input, select, textarea, summary, [role="button"]';
  const WORD = /[\p{Script=Latin}\p{Script=Arabic}]{2,}/gu;
  /** Where a box is tried for a cover, as shares of its width and height. */
  const PROBES = [0.15, 0.5, 0.85].map((across) => [across, 0.5]);
  /** A target can spare its top or bottom edge, and letters cannot. */
  const TEXT_PROBES = [...PROBES, [0.5, 0.2], [0.5, 0.8]];
  const any = (selectors) => selectors.join(", ") || ":not(*)";
  const LAYER = any(["dialog", ...layers]);

  const found = new Set();
  const style = (element) => getComputedStyle(element);
  const lineOf = (element) => (element ? [element, ...lineOf(element.parentElement)] : []);

  function nameOf(element) {
    const { localName, classList } = element;
    const test = element.closest("[data-test]")?.dataset.test ?? "page";
    const words = element.textContent.trim().slice(0, 24);
    return `${[localName, ...classList].slice(0, 3).join(".")} "${words}" in ${test}`;
  }
  const report = (element, fault) => found.add(`${nameOf(element)} ${fault}`);

  function shows(element) {
    const { width, height } = element.getBoundingClientRect();
    const isGone = (each) => style(each).opacity === "0" || each.matches(".visually-hidden");
    return (
      width * height > 1 && style(element).visibility === "visible" && !lineOf(element).some(isGone)
    );
  }

  /** The ink of each line: a line's box is taller than its letters. */
  function linesOf(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      });
  }

  /** Words that run from one line to the next with no hyphen, in scripts that do not allow it. */
  function brokenWords(text) {
    const range = document.createRange();
    const isBroken = ({ 0: word, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width > 1);
      return rest.some(({ top }) => top > first.top + first.height / 2);
    };
    return [...text.data.matchAll(WORD)].filter(isBroken).map(([word]) => word);
  }

  function textSize(element) {
    const scaleOf = ({ a, b }) => Math.hypot(a, b);
    const size = Number.parseFloat(style(element).fontSize);
    const drawing = element.ownerSVGElement;
    const scales = lineOf(drawing ?? element).map((it) =>
      scaleOf(new DOMMatrix(style(it).transform)),
    );
    return scales.reduce(
      (all, each) => all * each,
      drawing ? size * scaleOf(element.getCTM()) : size,
    );
  }

  /** What cuts a box off for good. Whatever can be scrolled up or down into sight is not cut. */
  function cutBy(element, box) {
    let canScroll = false;
    let place = "static";
    const outside = (frame) =>
      box.left < frame.left - SLACK ||
      box.right > frame.right + SLACK ||
      (!canScroll && (box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK));
    for (const each of lineOf(element).filter((it) => !it.matches("html, body"))) {
      const { overflowY, position, textOverflow, transform, fontSize } = style(each);
      const escapes = place === "absolute" && position === "static" && transform === "none";
      if (escapes) continue;
      const frame = each.getBoundingClientRect();
      const scrolls = /auto|scroll/.test(overflowY);
      if (scrolls && box.top + each.scrollTop < frame.top - SLACK && !canScroll)
        return nameOf(each);
      if (scrolls) canScroll = true;
      if (overflowY !== "visible" && outside(frame)) {
        // A name may end in "…", once there is enough of it to tell whose it is.
        const shortened =
          textOverflow === "ellipsis" && frame.width >= 2.5 * Number.parseFloat(fontSize);
        return shortened ? null : nameOf(each);
      }
      place = position;
      if (place === "fixed") break;
    }
    const page = document.documentElement;
    const isLocked = [page, document.body].some((each) => style(each).overflowY === "hidden");
    if (place !== "fixed" && !isLocked && box.top + scrollY > -SLACK) canScroll = true;
    const screen = { left: 0, top: 0, right: page.clientWidth, bottom: innerHeight };
    return outside(screen) ? "the screen's edge" : null;
  }

  function hides(element, x, y) {
    const { backgroundColor, backgroundImage } = style(element);
    if (backgroundImage !== "none" || !/^rgba\(.*, 0(\.[0-4]\d*)?\)$/.test(backgroundColor))
      return true;
    if (!element.matches("img, canvas")) return false;
    // A drawing's edges are mostly clear.
    const { left, top, width, height } = element.getBoundingClientRect();
    return Math.abs((x - left) / width - 0.5) < 0.35 && Math.abs((y - top) / height - 0.5) < 0.35;
  }

  /** Something that scrolls under a fixed bar or button can be scrolled out again. */
  function slidesUnder(element, box, cover) {
    const scrolls = (each) =>
      each.scrollHeight > each.clientHeight + SLACK &&
      (each === document.scrollingElement || /auto|scroll/.test(style(each).overflowY));
    const scroller = lineOf(element).find(scrolls);
    const stays = (each) => /fixed|sticky/.test(style(each).position) && !each.contains(element);
    if (!scroller || !lineOf(cover).some(stays)) return false;
    const { top, bottom } = cover.getBoundingClientRect();
    if (top < innerHeight / 2) return box.top + scroller.scrollTop > bottom - SLACK;
    return scroller.scrollTop + scroller.clientHeight < scroller.scrollHeight - SLACK;
  }

  function coveredBy(element, box, probes) {
    for (const [across, down] of probes) {
      const x = box.left + across * (box.right - box.left);
      const y = box.top + down * (box.bottom - box.top);
      const stack = document.elementsFromPoint(x, y);
      const depth = stack.findIndex((each) => element.contains(each));
      const above = stack.slice(0, Math.max(depth, 0)).filter((each) => !each.contains(element));
      const isOtherLayer = (each) =>
        each.closest(LAYER)?.contains(element) === false && shows(each);
      if (above.some(isOtherLayer)) return null;
      const pile = element.closest(any(piles));
      const cover = above.find(
        (each) =>
          !pile?.contains(each) &&
          shows(each) &&
          hides(each, x, y) &&
          !slidesUnder(element, box, each),
      );
      if (cover) return nameOf(cover);
    }
    return null;
  }

  /** A badge may be pinned to a button's edge, and what is cut off is found as that. */
  function spills(element, line) {
    const button = element.closest("button");
    if (!button) return false;
    const within = lineOf(element).filter((each) => button.contains(each));
    if (within.some((each) => each !== button && style(each).position === "absolute")) return false;
    if (within.some((each) => style(each).overflowX !== "visible")) return false;
    const { left, right } = button.getBoundingClientRect();
    const edge = Number.parseFloat(style(button).borderLeftWidth) - SLACK;
    return line.left < left + edge || line.right > right - edge;
  }

  function checkPlace(element, box, probes = PROBES) {
    const cut = cutBy(element, box);
    if (cut) report(element, `is cut off by ${cut}`);
    const cover = coveredBy(element, box, probes);
    if (cover) report(element, `is covered by ${cover}`);
  }

  const ends = (each) => Number.isFinite(each.effect.getComputedTiming().endTime);
  for (const each of document.getAnimations().filter(ends)) each.finish();
  // What lets a finger through can still hide things, and is only found if it takes one.
  const [sheet] = document.styleSheets;
  const rule = sheet.insertRule("* { pointer-events: auto !important; }", sheet.cssRules.length);

  const scope = [...document.querySelectorAll("dialog.modal[open]")].pop() ?? document.body;
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth + SLACK) found.add("the page scrolls sideways");
  for (const element of scope.querySelectorAll("*")) {
    const scrolls = /auto|scroll/.test(style(element).overflowX) && !element.matches("input");
    if (scrolls && element.scrollWidth > element.clientWidth + SLACK && shows(element)) {
      report(element, "scrolls sideways");
    }
    const { clientHeight, scrollHeight } = element;
    const isSlit = clientHeight < LEAST_WINDOW && scrollHeight > 2 * clientHeight;
    if (scrolls && isSlit && shows(element)) report(element, "scrolls in a slit");
  }

  for (const control of scope.querySelectorAll(CONTROL)) {
    const target = control.closest("label") ?? control;
    if (!shows(target)) continue;
    const box = target.getBoundingClientRect();
    const least = Math.min(box.width, box.height);
    if (least < LEAST_TARGET - 0.5) report(target, `is a target of ${Math.round(least)} px`);
    // A card in a fan may run off the screen, if a whole target of it is left.
    const top = {
      left: box.left,
      right: box.right,
      top: box.top,
      bottom: box.top + Math.min(box.height, LEAST_TARGET),
    };
    checkPlace(target, target.closest(any(piles)) ? top : box);
  }

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const element = text.parentElement;
    if (!text.data.trim() || !shows(element) || element.closest(any(smallPrint))) continue;
    const size = textSize(element);
    if (size < LEAST_TEXT - 0.05) report(element, `is ${size.toFixed(1)} px high`);
    for (const word of brokenWords(text)) report(element, `breaks the word "${word}"`);
    for (const line of linesOf(text)) {
      checkPlace(element, line, TEXT_PROBES);
      if (spills(element, line)) report(element, "spills out of its button");
    }
  }

  sheet.deleteRule(rule);
  return [...found];
};
