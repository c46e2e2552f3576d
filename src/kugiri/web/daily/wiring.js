/** @type {Partial<import("../app/parts.js").Parts>} */
export const DAILY_WIRING = {
  routes: { daily: () => import("./screen.js") },
  playFeatures: [() => import("./feature.js")],
  atlasSections: [() => import("./atlas.js")],
  chartSources: [{ ids: /^[a-z]+-\d{4}-\d\d-\d\d$/, load: () => import("./chart.js") }],
};
