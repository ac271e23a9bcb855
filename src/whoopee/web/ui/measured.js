/** Lets styles size things by a box, as container units would in a newer browser than the floor. */

/**
 * Keeps `--NAME-w` and `--NAME-h` on an element at a hundredth of its content's width and height.
 * Its own size must not depend on them. They are set after layout and before the first paint.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} name
 */
export function measured(element, name) {
  new ResizeObserver(([{ contentRect }]) => {
    element.style.setProperty(`--${name}-w`, `${contentRect.width / 100}px`);
    element.style.setProperty(`--${name}-h`, `${contentRect.height / 100}px`);
  }).observe(element);
  return element;
}
