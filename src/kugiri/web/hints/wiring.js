/** @type {Partial<import("../app/parts.js").Parts>} */
export const HINTS_WIRING = {};
