/** What `main.js` and a page expect of each other. Types only: no browser fetches this file. */

/**
 * @typedef {object} Page
 * @property {HTMLElement} element
 * @property {() => void} [close]
 * @property {() => boolean} [holdsBack] asks the player before leaving, and says whether it did
 * @property {() => boolean} [reword] takes up a new language, and says whether it did. If not, the page is opened afresh
 */

/** Opens another page, such as `t/ABCD`. The front page is "". @typedef {(path: string) => void} Go */

export {};
