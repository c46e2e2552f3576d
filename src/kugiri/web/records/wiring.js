/** @type {Partial<import("../app/parts.js").Parts>} */
export const RECORDS_WIRING = {
  routes: { progress: () => import("./progress.js") },
  playFeatures: [() => import("./details.js")],
  atlasSections: [() => import("./atlas.js")],
};
