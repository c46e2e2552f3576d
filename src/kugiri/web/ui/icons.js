import { svg } from "../lib/dom.js";

/** Line drawings on a 24 by 24 grid. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
  more: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M17 7a2 2 0 1 0 0 .01M11 17a2 2 0 1 0 0 .01",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  restart: "M4.5 13a7.5 7.5 0 1 0 2-6.1L4 9.5M4 4.5v5h5",
  pan: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5",
  trial: "M7 4h10v16l-5-4-5 4z",
  tick: "M5 13l4.5 4.5L19 7",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  keys: "M3 7h18v11H3zM7 11h.01M11 11h.01M15 11h.01M8 14.5h8",
};

/** @param {string} d path data, from `ICONS` or the caller's own */
export function icon(d) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d }),
  );
}

/** The vermilion seal of a finished chart: the emblem of the game, cut in a round stamp. */
export function seal() {
  return svg(
    "svg",
    { class: "seal", viewBox: "0 0 48 48", "aria-hidden": "true" },
    svg("circle", { cx: 24, cy: 24, r: 23 }),
    svg("path", { class: "ring", d: "M24 4.5a19.5 19.5 0 1 0 .01 0" }),
    svg("path", { d: "M14 14h20v20H14zM20.7 14v13.3H34" }),
  );
}
