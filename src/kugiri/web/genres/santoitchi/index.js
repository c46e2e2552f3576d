/** @import { Genre } from "../../types.js" */
import { PAD } from "../../input/buttons.js";
import { command, stroke } from "./controls.js";
import { implied, marksOf } from "./marks.js";
import { check, review } from "./rules.js";
import { COMMANDS, WORDS } from "./text.js";

/** @type {Genre} */
export const santoitchi = {
  ...WORDS,
  name: "santoitchi",
  symbols: "?",
  numbers: () => [0, 6],
  removable: false,
  circled: false,
  emblem: {
    code: "1-santoitchi-4x4-a2a3e3e1",
    answer: [0, 0, null, 1, 0, null, 1, 1, 2, 2, null, 3, null, 2, 3, 3],
  },
  tools: [
    { name: "claim", label: COMMANDS.claim, icon: "M4 4h16v8h-8v8H4zM8 8h.01" },
    {
      name: "shade",
      label: COMMANDS.shade,
      icon: "M5 5h14v14H5zM5 11l6-6M5 17 17 5M9 19 19 9M15 19l4-4",
    },
    { name: "erase", label: COMMANDS.erase, icon: "M9 19l-5-5L14 4l7 7-8 8zM8 10l7 7M9 19h11" },
    { name: "mark", label: COMMANDS.mark, icon: "M19 5v14M12 12a2 2 0 1 0 0 .01M10 12h.01" },
  ],
  bindings: [
    { name: "apply", label: COMMANDS.apply, keys: [" "], buttons: [PAD.a] },
    { name: "select", label: COMMANDS.select, keys: ["enter"] },
    { name: "clear", label: COMMANDS.clear, keys: ["delete", "backspace"] },
    { name: "previous", label: COMMANDS.previous, keys: ["["] },
    { name: "next", label: COMMANDS.next, keys: ["]"], buttons: [PAD.rightShoulder] },
    { name: "claim", label: COMMANDS.claim, keys: ["c"] },
    { name: "shade", label: COMMANDS.shade, keys: ["s"], buttons: [PAD.x] },
    { name: "erase", label: COMMANDS.erase, keys: ["e"] },
    { name: "mark", label: COMMANDS.mark, keys: ["m"] },
    { name: "undo", buttons: [PAD.y, PAD.leftShoulder] },
  ],
  check,
  review,
  command,
  stroke,
  implied,
  marksOf,
};
