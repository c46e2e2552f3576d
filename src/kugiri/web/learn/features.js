/** @import { Binding } from "../types.js" */
import { PAD } from "../input/buttons.js";
import { DOOR_TEXT } from "../text/doors.js";
import { CHECK_TEXT, HINT_TEXT } from "../text/hints.js";
import { PAUSE_TEXT } from "../text/records.js";
import { SHORTCUTS_TEXT } from "../text/shortcuts.js";
import { TRIAL_TEXT } from "../text/trial.js";

/**
 * Features bind their keys only on a play screen, so How to play lists them from here.
 * A test holds this list to the one that `?` shows.
 * @type {Binding[]}
 */
export const FEATURE_BINDINGS = [
  { name: "hint", label: HINT_TEXT.command, keys: ["h"], buttons: [PAD.rightTrigger] },
  { name: "reason-back", label: HINT_TEXT.previous, keys: [","] },
  { name: "reason-on", label: HINT_TEXT.next, keys: ["."] },
  { name: "check", label: CHECK_TEXT.command, keys: ["v"] },
  { name: "rewind", label: CHECK_TEXT.rewindCommand, keys: ["w"] },
  { name: "trial", label: TRIAL_TEXT.toggle, keys: ["t"], buttons: [PAD.leftStick] },
  { name: "drop", label: TRIAL_TEXT.dropCommand, keys: ["d"], buttons: [PAD.rightStick] },
  { name: "pause", label: PAUSE_TEXT.command, keys: ["k", "pause"] },
  { name: "print", label: DOOR_TEXT.print, keys: ["ctrl+p"] },
  { name: "shortcuts", label: SHORTCUTS_TEXT.title, keys: ["?"] },
];
