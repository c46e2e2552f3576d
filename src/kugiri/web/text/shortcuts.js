export const SHORTCUTS_TEXT = {
  title: "Shortcuts and controls",
  command: "Show this list",
  columns: ["Action", "Keyboard", "Controller"],
  gestureColumns: ["Mouse, touch or pen", "Effect"],
  view: ["Wheel, pinch or two fingers", "Zooms and moves a large board"],
  moving: [
    { label: "Move the cursor", keys: ["Arrows"], buttons: ["D-pad"] },
    { label: "Mark a side of the cell", keys: ["Shift + Arrows"], buttons: ["LT + D-pad"] },
    { label: "Go between board and buttons", keys: ["Tab"], buttons: ["Select"] },
  ],
  /** @type {Record<string, string>} */
  keys: {
    " ": "Space",
    enter: "Enter",
    escape: "Esc",
    pause: "Pause",
    delete: "Delete",
    backspace: "Backspace",
    ctrl: "Ctrl",
    shift: "Shift",
  },
  /** @type {Record<string, string>} */
  buttons: {
    a: "A",
    b: "B",
    x: "X",
    y: "Y",
    leftShoulder: "LB",
    rightShoulder: "RB",
    leftTrigger: "LT",
    rightTrigger: "RT",
    select: "Select",
    start: "Start",
    leftStick: "L3",
    rightStick: "R3",
  },
};
