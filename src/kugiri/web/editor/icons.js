import { PENCIL } from "./doors.js";

export const EDITOR_ICONS = {
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  turn: "M4 11h9v9H4zM10 5.5h3a6 6 0 0 1 6 6V15M16 12.5l3 3 3-3",
  mirror: "M12 3v2m0 3v2m0 4v2m0 3v2M8.5 7v10H3zM15.5 7v10H21z",
  empty: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  details: PENCIL,
  drafts: "M8 8h12v12H8zM4 16V4h12",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM14.5 12a2.5 2.5 0 1 0 0 .01",
};

/** @type {Record<string, string>} */
export const CLUE_ICONS = {
  "^": "M12 20V4M6 10l6-6 6 6",
  v: "M12 4v16M6 14l6 6 6-6",
  "<": "M20 12H4M10 6l-6 6 6 6",
  ">": "M4 12h16M14 6l6 6-6 6",
  o: "M21 12a9 9 0 1 0 0 .01",
  "?": "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5h.01",
};

export const SHIFT_ICONS = {
  left: "M12 7l-5 5 5 5M18 7l-5 5 5 5",
  up: "M7 12l5-5 5 5M7 18l5-5 5 5",
  down: "M7 12l5 5 5-5M7 6l5 5 5-5",
  right: "M12 7l5 5-5 5M6 7l5 5-5 5",
};
