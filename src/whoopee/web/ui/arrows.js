/** A TV's remote has arrows and OK, but no Tab: the arrows move the focus to the nearest control. */

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How much worse it is for a control to be off to the side than to be far away. */
const SIDEWAYS_COST = 5;

/** Besides controls, panels that have more to scroll to. */
const STOPS = 'button:enabled, input:enabled, a[href], summary, [tabindex="0"]:not(.sheet-body)';

/** Whether there is more to see, up (-1) or down (1). @param {Element} panel @param {number} y */
function hasMore(panel, y) {
  if (!/auto|scroll/.test(getComputedStyle(panel).overflowY)) return false;
  const below = panel.scrollHeight - panel.clientHeight - panel.scrollTop;
  return (y < 0 ? panel.scrollTop : below) > 1;
}

/** @param {Element} stop */
function isInReach(stop) {
  if (!stop.getClientRects().length || stop.closest("[inert]")) return false;
  const { visibility, pointerEvents } = getComputedStyle(stop);
  if (visibility !== "visible" || pointerEvents === "none") return false;
  return stop.matches("button, input, a, summary") || hasMore(stop, -1) || hasMore(stop, 1);
}

/** @param {DOMRect} from @param {DOMRect} to @param {[number, number]} direction */
function distance(from, to, [x, y]) {
  const ahead = x
    ? x * (to.left + to.right - from.left - from.right)
    : y * (to.top + to.bottom - from.top - from.bottom);
  const gapX = Math.max(0, to.left - from.right, from.left - to.right);
  const gapY = Math.max(0, to.top - from.bottom, from.top - to.bottom);
  // Tilted neighbours in one row are a little above or below each other, but not ahead.
  if (ahead < (x ? Math.min(from.width, to.width) : Math.min(from.height, to.height))) {
    return Infinity;
  }
  return x ? gapX + SIDEWAYS_COST * gapY : gapY + SIDEWAYS_COST * gapX;
}

/** @param {Element} page @param {[number, number]} direction */
function nextControl(page, direction) {
  const sheet = document.querySelector("dialog[open]");
  const controls = [...(sheet ?? document).querySelectorAll(STOPS)].filter(isInReach);
  const focused = document.activeElement;
  if (!focused || !controls.includes(focused)) {
    const body = sheet?.querySelector(".sheet-body");
    // A sheet with only words in it takes the focus itself, so that the arrows scroll it.
    return controls.find((control) => (body ?? page).contains(control)) ?? body ?? controls[0];
  }
  if (direction[1] && hasMore(focused, direction[1])) return focused;
  const from = focused.getBoundingClientRect();
  const ranked = controls
    .map((control) => ({
      control,
      far: distance(from, control.getBoundingClientRect(), direction),
    }))
    .filter(({ far }) => far < Infinity);
  const nearest = ranked.sort((a, b) => a.far - b.far)[0]?.control;
  // A slider keeps Left and Right for itself, so Up and Down must always lead off it.
  if (nearest || !focused.matches('[type="range"]')) return nearest;
  return controls.find((control) => page.contains(control));
}

/** @type {Element | null} */
let steered = null;
/** @type {Element | null} */
let reached = null;

/** Whether the arrows brought the focus here, and so are needed to take it on. @param {unknown} control */
export const wasSteeredTo = (control) => control === reached;

/** Lasts while this page is shown. A board has its own use for the arrows. @param {Element} page */
export function steerWithArrows(page) {
  steered = page;
}

addEventListener("keydown", (event) => {
  const direction = DIRECTIONS[event.key];
  if (!direction || !steered?.isConnected || event.altKey || event.metaKey) return;
  if (direction[0] && event.target instanceof HTMLInputElement) return;
  const next = nextControl(steered, direction);
  if (!(next instanceof HTMLElement) || next === document.activeElement) return;
  event.preventDefault();
  reached = next;
  next.focus();
});
