// Controllers in the Gamepad API's standard mapping. On the board a button runs its command;
// anywhere else the D-pad moves the focus, A presses and B goes back.

import { DIRECTIONS } from "../puzzle/grid.js";
import { openSettings } from "../ui/screen.js";
import { PAD } from "./buttons.js";
import { activeControls, boardHasFocus, noteInput, topDialog } from "./controls.js";
import { focusables, moveFocus } from "./focus.js";

const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 110;
const STICK_THRESHOLD = 0.6;
const REPEATING = [PAD.up, PAD.down, PAD.left, PAD.right, PAD.leftShoulder, PAD.rightShoulder];

/** @type {Map<number, number>} Each button that is down, and when it next repeats. */
const held = new Map();
let polling = false;

/**
 * The buttons that are down. The left stick counts as the D-pad.
 * @param {Gamepad} pad
 */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }) {
  const down = buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []));
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return down;
  const [sideways, upright] = [x < 0 ? PAD.left : PAD.right, y < 0 ? PAD.up : PAD.down];
  return [...down, Math.abs(x) > Math.abs(y) ? sideways : upright];
}

/** Takes the focus from the board to the buttons beside it, or back. */
function switchFocus() {
  const controls = activeControls();
  if (controls && !boardHasFocus()) return controls.focusBoard();
  const all = focusables();
  const board = all.findIndex((node) => node.matches("[role=grid]"));
  (all[board + 1] ?? all[0])?.focus();
}

function goBack() {
  const dialog = topDialog() ?? document.activeElement?.closest("dialog");
  const controls = activeControls();
  if (dialog) dialog.close();
  else if (controls) controls.focusBoard();
  else location.hash = "#/";
}

/**
 * @param {number} index
 * @returns {boolean} whether the button is one of those that work the focus
 */
function navigate(index) {
  const direction = DIRECTIONS.find((way) => PAD[way] === index);
  const focused = document.activeElement;
  if (direction) moveFocus(direction);
  else if (index === PAD.b) goBack();
  else if (index !== PAD.a) return false;
  else if (focused instanceof HTMLElement && focusables().includes(focused)) focused.click();
  else moveFocus("down");
  return true;
}

/** @param {number} index */
function press(index) {
  noteInput("controller");
  const controls = activeControls();
  if (index === PAD.select) return switchFocus();
  if (!(controls && boardHasFocus()) && navigate(index)) return;
  const binding = controls?.bindings.findLast(({ buttons }) => buttons?.includes(index));
  const side = held.has(PAD.leftTrigger) && DIRECTIONS.find((way) => PAD[way] === index);
  if (binding) controls?.run(side ? `edge-${side}` : binding.name);
  else if (index === PAD.start) openSettings();
}

/** @param {number} now */
function poll(now) {
  const pads = navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  const down = new Set(pads.flatMap(buttonsDown));
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);
  for (const index of held.keys()) if (!down.has(index)) held.delete(index);
  for (const index of down) {
    const due = held.get(index);
    const repeats = REPEATING.includes(index) && !held.has(PAD.leftTrigger);
    if (due !== undefined && (now < due || !repeats)) continue;
    held.set(index, now + (due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS));
    press(index);
  }
}

export function start() {
  const wake = () => polling || poll(performance.now());
  // Some browsers offer controllers only to pages served over HTTPS.
  if (!navigator.getGamepads) return;
  addEventListener("gamepadconnected", wake);
  wake();
}
