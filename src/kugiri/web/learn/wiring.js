/** @type {Partial<import("../app/parts.js").Parts>} */
export const LEARN_WIRING = {
  routes: {
    learn: () => import("./how.js"),
    watch: () => import("./watch.js"),
    about: () => import("./about.js"),
  },
  playFeatures: [() => import("./feature.js")],
  atlasSections: [() => import("./atlas.js")],
};
