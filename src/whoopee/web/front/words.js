export const WORDS = {
  title: "Whoopee",
  pick: "Pick a game!",
  players: "players",
  bots: "Play the bots",
  botsHint: "Start right now",
  people: "Play together",
  peopleHint: "Family, friends and bots",
  rules: "How to play",
  carryOn: "Carry on",
  notStarted: "Not started yet",
  unofficial: "An unofficial edition, with its own art and sound.",
};
