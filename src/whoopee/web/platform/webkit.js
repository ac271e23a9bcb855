/** Safari, and every browser on an iPhone or iPad. No feature betrays its rules for sound. */
export const isWebKit = navigator.vendor === "Apple Computer, Inc.";

/** The events inside which WebKit lets a sound start. A `touchend` that ends a scroll does not. */
export const TAPS = ["touchend", "click", "keydown"];
