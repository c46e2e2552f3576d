/** @type {Partial<import("../app/parts.js").Parts>} */
export const EXCHANGE_WIRING = {};
