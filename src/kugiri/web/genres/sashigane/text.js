/** @import { Genre } from "../../types.js" */

/** @type {Pick<Genre, "title" | "tagline" | "prompt" | "gestures" | "reasons">} */
export const WORDS = {
  title: "Sashigane",
  tagline: "Divide the grid into L-shaped blocks. Circles mark bends, and arrows point to them.",
  prompt: (drawing) =>
    drawing.size > 0 ? "" : "Drag through cells to outline an L, or tap an edge to draw a border.",
  gestures: [
    ["Drag from the middle of a cell", "Outlines the L that you trace"],
    ["Tap an edge, or drag along grid lines", "Draws or removes borders"],
    ["Tap a cell, then a neighbour", "Draws or removes the border between them"],
    ["Link tool, or the right mouse button", "Taps and drags mark “same block” instead"],
  ],
  reasons: {
    shape: "A block must be an L, one cell wide.",
    circle: "A circle must stand on the bend of its block.",
    size: "A number must equal the count of cells in its block.",
    arrow: "An arrow must stand on the end of an arm and point to the bend.",
    "stray-border": "A border must separate two different blocks.",
  },
};

export const COMMANDS = {
  border: "Border",
  link: "Link",
  apply: "Select a cell, or complete the pair",
  clear: "Clear the selection",
};
