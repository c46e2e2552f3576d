/** @type {Partial<import("../app/parts.js").Parts>} */
export const OWN_WIRING = {
  routes: { new: () => import("./new.js"), shelf: () => import("./shelf.js") },
  playFeatures: [() => import("./feature.js")],
  atlasSections: [() => import("./atlas.js")],
};
