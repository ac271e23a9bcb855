/**
 * Supplies the few features that the client uses all over and the oldest browsers lack, as far as
 * the client needs them. `scripts/floor/faults.js` lists them too. A newer browser is left alone.
 */

/** @param {object} owner @param {string} name @param {Function} value */
function supply(owner, name, value) {
  if (name in owner) return;
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** @this {Element} @param {(Node | string)[]} children */
function replaceChildren(...children) {
  this.textContent = "";
  this.append(...children);
}

/** @this {ArrayLike<unknown>} @param {number} index */
function at(index) {
  return this[index < 0 ? this.length + index : index];
}

/** @param {unknown} error */
function throwLater(error) {
  setTimeout(() => {
    throw error;
  });
}

function listenersTakeSignals() {
  const target = new EventTarget();
  const life = new AbortController();
  target.addEventListener("test", (event) => event.preventDefault(), { signal: life.signal });
  life.abort();
  return target.dispatchEvent(new Event("test", { cancelable: true }));
}

function supplyListenerSignals() {
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    // A bare `addEventListener(...)` in a module has no `this`.
    const target = this ?? window;
    const signal = typeof options === "object" ? options?.signal : undefined;
    if (signal?.aborted) return;
    add.call(target, type, listener, options);
    signal?.addEventListener("abort", () => target.removeEventListener(type, listener, options));
  };
}

/** Such a browser marks whatever has the focus, however it came by it. */
function supplyFocusVisible() {
  for (const name of /** @type {const} */ (["matches", "querySelector"])) {
    /** @type {Function} */
    const native = Element.prototype[name];
    Object.defineProperty(Element.prototype, name, {
      value(/** @type {string} */ selector) {
        return native.call(this, selector.replaceAll(":focus-visible", ":focus"));
      },
    });
  }
}

/** Keeps fingers, the focus and screen readers out of what is inert. */
function supplyInert() {
  Object.defineProperty(HTMLElement.prototype, "inert", {
    configurable: true,
    get() {
      return this.hasAttribute("inert");
    },
    set(inert) {
      this.toggleAttribute("inert", Boolean(inert));
    },
  });
  const swallow = (/** @type {Event} */ event) => {
    if (!(event.target instanceof Element && event.target.closest("[inert]"))) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  for (const type of ["pointerdown", "click"]) addEventListener(type, swallow, true);
  const dropFocus = () => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.closest("[inert]")) focused.blur();
  };
  addEventListener("focusin", dropFocus, true);
  new MutationObserver((changes) => {
    for (const { type, target } of changes) {
      if (type === "attributes") /** @type {Element} */ (target).removeAttribute("aria-hidden");
    }
    for (const inert of document.querySelectorAll("[inert]:not([aria-hidden])")) {
      inert.setAttribute("aria-hidden", "true");
    }
    dropFocus();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["inert"] });
}

// cannot-start.js has said so, and the client must not go on to take a seat.
if (document.documentElement.hasAttribute("data-too-old"))
  throw new Error("This browser is too old");

supply(Element.prototype, "replaceChildren", replaceChildren);
supply(DocumentFragment.prototype, "replaceChildren", replaceChildren);
supply(Array.prototype, "at", at);
supply(String.prototype, "at", at);
supply(window, "reportError", throwLater);
if (!listenersTakeSignals()) supplyListenerSignals();
if (!CSS.supports("selector(:focus-visible)")) supplyFocusVisible();
if (!("inert" in HTMLElement.prototype)) supplyInert();
