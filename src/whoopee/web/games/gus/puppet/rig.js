const drawing = new URL("../art/gus.svg", import.meta.url);

/**
 * Gives each named group an HTML layer, which the browser can move without repainting.
 * @param {Element} group @param {HTMLElement} layer @param {SVGSVGElement} root
 * @returns {[name: string, layer: HTMLElement][]}
 */
function split(group, layer, root) {
  const box = root.viewBox.baseVal;
  /** @type {[string, HTMLElement][]} */
  const made = [];
  let sheet;
  for (const shape of [...group.children]) {
    if (!shape.id) {
      sheet ??= layer.appendChild(root.cloneNode());
      sheet.appendChild(shape);
      continue;
    }
    sheet = undefined;
    const child = layer.appendChild(document.createElement("div"));
    child.className = `puppet-${shape.id}`;
    Object.assign(child.dataset, /** @type {SVGElement} */ (shape).dataset);
    const [x, y] = (child.dataset.pivot ?? "0 0").split(" ").map(Number);
    child.style.transformOrigin = `${((x - box.x) / box.width) * 100}% ${(y / box.height) * 100}%`;
    made.push([shape.id, child], ...split(shape, child, root));
  }
  return made;
}

/** Draws him on a stage, and gives his layers by name. @param {HTMLElement} stage */
export async function rig(stage) {
  const text = await (await fetch(drawing)).text();
  const root = new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg");
  if (!root) throw new Error(`${drawing} is not a drawing`);
  return new Map(split(root, stage, root));
}
