/** @import { Parts } from "./app/parts.js" */
import { showAtlas } from "./atlas/screen.js";
import { DAILY_WIRING } from "./daily/wiring.js";
import { EDITOR_WIRING } from "./editor/wiring.js";
import { EXCHANGE_WIRING } from "./exchange/wiring.js";
import { HINTS_WIRING } from "./hints/wiring.js";
import { LEARN_WIRING } from "./learn/wiring.js";
import { OFFLINE_WIRING } from "./offline/wiring.js";
import { OWN_WIRING } from "./own/wiring.js";
import { showChart, showLink } from "./play/screen.js";
import { RECORDS_WIRING } from "./records/wiring.js";
import { SOUND_WIRING } from "./sound/wiring.js";

/** @type {Partial<Parts>[]} */
const AREAS = [
  {
    // These come with the page, so that a chart is playable without another round trip.
    routes: {
      "": async () => ({ show: showAtlas }),
      play: async () => ({ show: showChart }),
      open: async () => ({ show: showLink }),
    },
    services: [() => import("./input/controller.js")],
    playFeatures: [() => import("./play/trial.js")],
  },
  HINTS_WIRING,
  DAILY_WIRING,
  OWN_WIRING,
  LEARN_WIRING,
  EDITOR_WIRING,
  EXCHANGE_WIRING,
  RECORDS_WIRING,
  SOUND_WIRING,
  OFFLINE_WIRING,
  { playFeatures: [() => import("./play/shortcuts.js")] },
];

/** @type {Parts} */
export const WIRING = {
  routes: Object.assign({}, ...AREAS.map((area) => area.routes)),
  services: AREAS.flatMap((area) => area.services ?? []),
  playFeatures: AREAS.flatMap((area) => area.playFeatures ?? []),
  atlasSections: AREAS.flatMap((area) => area.atlasSections ?? []),
  settingsRows: AREAS.flatMap((area) => area.settingsRows ?? []),
  chartSources: AREAS.flatMap((area) => area.chartSources ?? []),
};
