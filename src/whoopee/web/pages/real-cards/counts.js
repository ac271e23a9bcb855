/** @param {unknown} value @param {number} [most] */
export const isCount = (value, most = Number.MAX_SAFE_INTEGER) =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most;
