// How each seat might feel about what has just happened. Bots show it.

/** @param {import("./types.js").Scene} scene @returns {import("../../table/contract.js").Feeling[]} */
export function feelings({ events, table }) {
  return events.flatMap((event) => {
    switch (event.type) {
      case "bounced":
        return [
          { seat: event.onto, reaction: "wow" },
          { seat: event.seat, reaction: "laugh" },
        ];
      case "swapped":
        return [
          { seat: event.other, reaction: "wow" },
          { seat: event.seat, reaction: "heart" },
        ];
      case "drew":
        return event.why === "turn" ? [] : [{ seat: event.seat, reaction: "oops" }];
      case "called":
        if (table.seats[event.seat].bot) return [];
        return [...table.seats.keys()].map((seat) => ({ seat, reaction: "clap" }));
      default:
        return [];
    }
  });
}
