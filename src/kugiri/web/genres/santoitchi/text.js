/** @import { Genre } from "../../types.js" */

/** @type {Pick<Genre, "title" | "tagline" | "prompt" | "gestures" | "reasons">} */
export const WORDS = {
  title: "Santoitchi",
  tagline: "Give each number a region of three cells. It counts the shaded cells that touch it.",
  prompt: (drawing, { regions }) => {
    if (drawing.size === 0)
      return "Drag from a number to claim its three cells. Shade the cells left over.";
    return regions.every(({ done }) => done)
      ? "Every number has its region. Shade the cells left over."
      : "";
  },
  gestures: [
    ["Tap a number, or a cell that a region owns", "Selects that region"],
    ["Tap or drag over empty cells", "The selected region claims them"],
    ["Shade or Erase tool, then tap or drag", "Shades or clears cells that have no number"],
    ["Mark tool, then tap a cell or an edge", "Notes a dot for “not shaded”, or a border"],
    ["Right mouse button", "Shades a cell, or clears its shade"],
  ],
  reasons: {
    "shades-touch": "Shaded cells must not share an edge.",
    "region-size": "A region needs room for exactly three cells.",
    "region-split": "The three cells of a region must be joined edge to edge.",
    count: "A number must equal the count of shaded cells beside its region.",
  },
};

export const COMMANDS = {
  claim: "Claim",
  shade: "Shade",
  erase: "Erase",
  mark: "Mark",
  apply: "Apply the tool; on a number, select it",
  select: "Select the region under the cursor",
  clear: "Clear the cell under the cursor",
  previous: "Previous region",
  next: "Next region",
};

export const CUES = {
  unselected: "Select a number first, or choose Shade.",
  unowned: "No region owns this cell.",
  shaded: "That cell is shaded. Erase it first.",
  full: "This region has its three cells already.",
  far: "That cell is out of this number’s reach.",
};
