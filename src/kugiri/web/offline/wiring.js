/** @type {Partial<import("../app/parts.js").Parts>} */
export const OFFLINE_WIRING = {
  services: [() => import("./register.js")],
};
