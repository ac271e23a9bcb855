const list = new Intl.ListFormat("en-GB");
/** Keeps a right-to-left name from turning the sentence round. @param {string} name */
export const isolate = (name) => `\u2068${name}\u2069`;

export const WORDS = {
  connecting: "Setting the table…",
  offline: "Lost the link. Trying again…",
  passTo: "Pass to",
  tapToLook: "Tap to look",
  menu: "Menu",
  hint: "Hint",
  rules: "How to play",
  houseRules: "House rules",
  players: "Players",
  pause: "Pause",
  soundOnScreen: "The big screen is playing the sounds.",
  oneTapPump: "One-tap pump",
  oneTapPumpHint: "Tap instead of dragging",
  readAloud: "Read to me",
  readAloudHint: "A voice says what to do",
  /** @param {string} label @param {string} name */
  forPlayer: (label, name) => `${label}: ${isolate(name)}`,
  leave: "Leave",
  leaveTitle: "Leave the table?",
  leaveKept: "Your game is kept. You can carry on from the front page.",
  stay: "Keep playing",
  /** @param {string[]} names */
  wins: (names) => `${list.format(names.map(isolate))} ${names.length > 1 ? "win" : "wins"}!`,
  rematch: "Play again",
  changePlayers: "Change players",
  home: "Home",
  /** @param {string} name */
  hostDecides: (name) => `${name ? isolate(name) : "The host"} can start another game.`,
};
