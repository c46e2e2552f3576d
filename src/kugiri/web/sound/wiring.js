/** @type {Partial<import("../app/parts.js").Parts>} */
export const SOUND_WIRING = {
  services: [() => import("./speaker.js")],
  playFeatures: [() => import("./feature.js")],
  settingsRows: [() => import("./settings.js")],
};
