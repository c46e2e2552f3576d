/** @type {Partial<import("../app/parts.js").Parts>} */
export const DAILY_WIRING = {};
