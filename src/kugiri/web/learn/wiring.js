/** @type {Partial<import("../app/parts.js").Parts>} */
export const LEARN_WIRING = {};
