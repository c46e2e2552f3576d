/** @type {Partial<import("../app/parts.js").Parts>} */
export const HINTS_WIRING = {
  routes: { techniques: () => import("./techniques.js") },
  playFeatures: [() => import("./feature.js")],
  atlasSections: [() => import("./atlas.js")],
};
