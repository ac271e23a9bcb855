/** @type {Record<string, string>} */
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

export const WORDS = {
  title: "Who's playing?",
  game: "Game",
  addPerson: "Add a person",
  join: "Join in",
  addBot: "Add a bot",
  youngest: "Who is youngest? They go first.",
  start: "Start!",
  /** @param {string} name */
  hostStarts: (name) => `Waiting for ${name ? `\u2068${name}\u2069` : "the host"} to start`,
  host: "Host",
  away: "Away",
  here: "On this device",
  elsewhere: "Own device",
  change: "Change",
  newPlayer: "New player",
  name: "Name",
  face: "Face",
  level: "How good is this bot?",
  /** @param {string} level */
  levelName: (level) => LEVELS[level] ?? level,
  relaxed: "Relaxed",
  relaxedHint: "More time to react",
  earlier: "Earlier",
  later: "Later",
  remove: "Remove",
  done: "Done",
  sit: "Sit down",
};
