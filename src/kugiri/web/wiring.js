// Everything that plugs into the page, in the order in which it appears there.

/** @import { Parts } from "./app/parts.js" */
import { showAtlas } from "./atlas/screen.js";
import { showChart, showLink } from "./play/screen.js";

/** @type {Parts} */
export const WIRING = {
  routes: {
    // These three come with the page, so that a chart is playable without another round trip.
    "": async () => ({ show: showAtlas }),
    play: async () => ({ show: showChart }),
    open: async () => ({ show: showLink }),
    progress: () => import("./records/progress.js"),
    daily: () => import("./daily/screen.js"),
    new: () => import("./own/new.js"),
    shelf: () => import("./own/shelf.js"),
    learn: () => import("./learn/how.js"),
    watch: () => import("./learn/watch.js"),
    about: () => import("./learn/about.js"),
    techniques: () => import("./hints/techniques.js"),
    edit: () => import("./editor/screen.js"),
    import: () => import("./exchange/open.js"),
    booklet: () => import("./exchange/booklet.js"),
  },
  services: [
    () => import("./input/controller.js"),
    () => import("./sound/speaker.js"),
    () => import("./offline/register.js"),
  ],
  playFeatures: [
    () => import("./play/trial.js"),
    () => import("./hints/feature.js"),
    () => import("./daily/feature.js"),
    () => import("./own/feature.js"),
    () => import("./learn/feature.js"),
    () => import("./editor/doors.js"),
    () => import("./exchange/doors.js"),
    () => import("./records/details.js"),
    () => import("./sound/feature.js"),
    () => import("./play/shortcuts.js"),
  ],
  atlasSections: [
    () => import("./hints/atlas.js"),
    () => import("./learn/atlas.js"),
    () => import("./daily/atlas.js"),
    () => import("./own/atlas.js"),
    () => import("./editor/doors.js"),
    () => import("./exchange/doors.js"),
    () => import("./records/atlas.js"),
  ],
  settingsRows: [() => import("./sound/settings.js")],
  chartSources: [{ ids: /^[a-z]+-\d{4}-\d\d-\d\d$/, load: () => import("./daily/chart.js") }],
};
