/** @type {Partial<import("../app/parts.js").Parts>} */
export const OWN_WIRING = {};
