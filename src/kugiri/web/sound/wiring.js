/** @type {Partial<import("../app/parts.js").Parts>} */
export const SOUND_WIRING = {};
