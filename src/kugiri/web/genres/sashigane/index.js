/** @import { Genre } from "../../types.js" */
import { PAD } from "../../input/buttons.js";
import { command, stroke } from "./controls.js";
import { implied, marksOf } from "./marks.js";
import { check, review } from "./rules.js";
import { COMMANDS, WORDS } from "./text.js";

/** @type {Genre} */
export const sashigane = {
  ...WORDS,
  name: "sashigane",
  symbols: "^v<>o",
  numbers: ({ width, height }) => [3, Math.max(3, width + height - 1)],
  removable: true,
  circled: true,
  emblem: {
    code: "1-sashigane-4x4-5aLf3bRb5",
    answer: [0, 0, 0, 1, 0, 2, 1, 1, 0, 2, 2, 3, 3, 3, 3, 3],
  },
  tools: [
    { name: "border", label: COMMANDS.border, icon: "M5 4h6v9h8v7H5z" },
    {
      name: "link",
      label: COMMANDS.link,
      icon: "M8 12h8M8 12a2.5 2.5 0 1 0 0 .01M21 12a2.5 2.5 0 1 0 0 .01M12 4v3M12 17v3",
    },
  ],
  bindings: [
    { name: "apply", label: COMMANDS.apply, keys: [" ", "enter"], buttons: [PAD.a] },
    { name: "clear", label: COMMANDS.clear, keys: ["delete", "backspace"], buttons: [PAD.x] },
    { name: "border", label: COMMANDS.border, keys: ["b"] },
    { name: "link", label: COMMANDS.link, keys: ["l"] },
    { name: "undo", buttons: [PAD.y, PAD.leftShoulder] },
    { name: "redo", buttons: [PAD.rightShoulder] },
  ],
  check,
  review,
  command,
  stroke,
  implied,
  marksOf,
};
