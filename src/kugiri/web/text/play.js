/** @import { Ink } from "../types.js" */

/** @type {Record<string, string>} */
const DONE = {
  border: "Border drawn",
  link: "Link drawn",
  shaded: "Shaded",
  white: "Marked not shaded",
  owner: "Claimed",
  cleared: "Cleared",
};

/** @param {Ink | null} ink */
const done = (ink) => DONE[typeof ink === "number" ? "owner" : (ink ?? "cleared")];

export const PLAY_TEXT = {
  tools: "Tools",
  actions: "Actions",
  commands: {
    pan: "Pan",
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit to screen",
    back: "Cancel, close, or go back to the atlas",
    settings: "Settings",
    menu: "Menu",
  },
  restart: {
    title: "Restart this chart?",
    text: "This clears your drawing and keeps the clock. Undo brings the drawing back.",
    confirm: "Restart",
  },
  solved: "Solved",
  finished: "That move finishes the chart.",
  next: "Next chart",
  replay: "Replay",
  result: "Show the result",
  /** @param {string} author */
  by: (author) => `by ${author}`,

  // The rest is for screen readers.
  /** @type {(genre: string, size: {width: number, height: number}) => string} */
  board: (genre, { width, height }) => `${genre} board, ${width} columns by ${height} rows`,
  causes: { move: "", undo: "Undone.", redo: "Redone." },
  regionFinished: "Region finished.",
  /** @type {(ink: Ink | null, places: string[]) => string} */
  change: (ink, [a, b]) => (b ? `${done(ink)} between ${a} and ${b}.` : `${done(ink)} at ${a}.`),
  /** @param {(Ink | null)[]} inks */
  changes: (inks) =>
    [...new Set(inks.map(done))]
      .map((words) => `${words} in ${inks.filter((ink) => done(ink) === words).length} places.`)
      .join(" "),
  /** @param {{text: string, place: string}} rule */
  broken: ({ text, place }) => `A rule is broken at ${place}. ${text}`,
  /** @param {string} label */
  tool: (label) => `${label} tool.`,
  /** @param {string} place */
  selected: (place) => `Selected ${place}.`,
};
