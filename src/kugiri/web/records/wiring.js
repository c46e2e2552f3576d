/** @type {Partial<import("../app/parts.js").Parts>} */
export const RECORDS_WIRING = {};
