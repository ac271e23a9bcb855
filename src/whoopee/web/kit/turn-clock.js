/** The turn clocks that a host is offered. 0 is off. */
export const TURN_CLOCK_SECONDS = [0, 15, 30, 60];
