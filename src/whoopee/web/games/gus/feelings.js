// How each seat might feel about what has just happened. Bots show it.

/** @param {import("./types.js").Scene} scene @returns {import("../../table/contract.js").Feeling[]} */
export function feelings({ events, view, table }) {
  const others = (/** @type {number} */ seat) =>
    [...table.seats.keys()].filter((it) => it !== seat);
  return events.flatMap((event) => {
    if (event.type === "soda") {
      return [
        { seat: event.onto, reaction: "wow" },
        { seat: event.seat, reaction: "laugh" },
      ];
    }
    if (event.type === "blasted") {
      const held = others(event.seat).map((seat) => ({ seat, reaction: "stinky" }));
      return [{ seat: event.seat, reaction: "oops" }, ...held];
    }
    const isNearlyOut = event.type === "done" && view.hand_counts[event.seat] === 1;
    if (!isNearlyOut || table.seats[event.seat].bot) return [];
    return others(event.seat).map((seat) => ({ seat, reaction: "clap" }));
  });
}
