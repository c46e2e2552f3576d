// The points at which features plug into the page. main.js fills them from wiring.js.

/** @import { Atlas, Chart, Show } from "../types.js" */
/** @import { AtlasPage } from "../atlas/screen.js" */
/** @import { Play } from "../play/play.js" */

/**
 * @template Module
 * @typedef {() => Promise<Module>} Lazy
 */

/**
 * @typedef {object} Parts
 * @property {Record<string, Lazy<{show: Show}>>} routes Screens, by the first part of the
 *   address. The other parts are their parameters.
 * @property {Lazy<{start(): unknown}>[]} services Started once, after the first screen shows.
 * @property {Lazy<{install(play: Play): unknown}>[]} playFeatures Installed on each play screen,
 *   in order, after its board shows.
 * @property {Lazy<{extendAtlas(page: AtlasPage, atlas: Atlas): unknown}>[]} atlasSections
 * @property {Lazy<{settingsRows(): HTMLElement[] | Promise<HTMLElement[]>}>[]} settingsRows
 * @property {{ids: RegExp, load: Lazy<{findChart(id: string): Promise<Chart | null>}>}[]} chartSources
 *   Charts that stand on no shelf, by the form of their ids.
 */

/** @type {Parts} */
export const parts = {
  routes: {},
  services: [],
  playFeatures: [],
  atlasSections: [],
  settingsRows: [],
  chartSources: [],
};

/**
 * Loads modules side by side. One that cannot be had is left out, and the rest still work.
 * @template Module
 * @param {Lazy<Module>[]} modules
 * @returns {Promise<Module[]>}
 */
export async function loadAll(modules) {
  const results = await Promise.allSettled(modules.map((load) => load()));
  return results.flatMap((result) => {
    if (result.status === "fulfilled") return [result.value];
    console.warn(result.reason);
    return [];
  });
}
