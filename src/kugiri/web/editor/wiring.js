/** @type {Partial<import("../app/parts.js").Parts>} */
export const EDITOR_WIRING = {};
