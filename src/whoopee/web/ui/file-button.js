import { button, el } from "./dom.js";

/**
 * A button that asks for a file.
 * @param {Omit<Parameters<typeof button>[0], "onPress">} look
 * @param {string} accept
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(look, accept, onFile) {
  const input = el("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // Or choosing the same file again, once it is mended, would not count as a change.
    input.value = "";
    if (file) onFile(file);
  });
  return [button({ ...look, onPress: () => input.click() }), input];
}
