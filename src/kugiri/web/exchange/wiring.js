/** @type {Partial<import("../app/parts.js").Parts>} */
export const EXCHANGE_WIRING = {
  routes: { import: () => import("./open.js"), booklet: () => import("./booklet.js") },
  playFeatures: [() => import("./doors.js")],
  atlasSections: [() => import("./doors.js")],
};
