"""Devices in other languages, and what their screens say."""

import json
import re

from tests.browser.pages import control, press

PSEUDO = "pseudo"
CHOSEN = 'try {{ localStorage["whoopee.language"] ??= JSON.stringify({}); }} catch {{}}'
# The English catalogue, with each of its letters turned into a Greek one.
IN_PSEUDO = """{
  const { fetch } = globalThis;
  const greek = (it) => (it.length > 1 ? it : String.fromCharCode(0x3b1 + (it.charCodeAt() % 24)));
  const turn = (_, text) => text.replace?.(/\\{\\{.*?\\}\\}|[a-z]/gi, greek) ?? text;
  globalThis.fetch = async (address, ...more) => {
    const answer = await fetch(address, ...more);
    if (!String(address).endsWith("words/en.json")) return answer;
    return new Response(JSON.stringify(JSON.parse(await answer.text(), turn)));
  };
  const { parse } = JSON;
  const inPage = (key, it) => (key === "words" ? parse(JSON.stringify(it), turn) : it);
  JSON.parse = (text, reviver) => parse(text, /^{"en":/.test(text) ? inPage : reviver);
  // The browser's own words for lists and dates follow the page's language.
  const { ListFormat } = Intl;
  Intl.ListFormat = function () { return new ListFormat("el"); };
  Date.prototype.toLocaleString = function () { return this.toLocaleDateString("el"); };
}"""
# What is seen or heard, but for what is marked as being in no language, or in its own.
SAID = """() => {
  const said = [document.title];
  const visit = (element) => {
    if (element.matches("script, style, noscript, [hidden], [translate=no]")) return;
    for (const name of ["aria-label", "aria-valuetext", "alt", "title", "placeholder"]) {
      said.push(element.getAttribute(name));
    }
    for (const part of ["::before", "::after"]) {
      said.push(getComputedStyle(element, part).content.match(/^"(.*)"$/)?.[1]);
    }
    for (const node of element.childNodes) {
      if (node instanceof Element) visit(node);
      else if (node instanceof Text) said.push(node.data);
    }
  };
  visit(document.body);
  return said.filter(Boolean);
}"""


def speaking(language, open_device):
    """The `open_device` fixture, for devices on which this language has been picked."""

    def open_page(*size, **options):
        page = open_device(*size, **options)
        script = IN_PSEUDO if language == PSEUDO else CHOSEN.format(json.dumps(language))
        page.context.add_init_script(script)
        return page

    return open_page


def said(page):
    return page.evaluate(SAID)


def latin_words(page):
    return {word for text in said(page) for word in re.findall(r"[A-Za-z]{2,}", text)}


def switch_to(page, language):
    if not control(page, "language").filter(visible=True).count():
        press(control(page, "menu"))
    press(control(page, "language").filter(visible=True).last)
    press(control(page, f"language-{language}"))
    page.locator(f'html[data-language="{language}"]').wait_for()
