/** @type {Partial<import("../app/parts.js").Parts>} */
export const EDITOR_WIRING = {
  routes: { edit: () => import("./screen.js") },
  playFeatures: [() => import("./doors.js")],
  atlasSections: [() => import("./doors.js")],
};
