/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const EDITOR_TEXT = {
  mode: "Mode",
  modes: { clues: "Clues", board: "Board", test: "Test-play" },
  actions: "Actions",
  menu: "Menu",
  undone: "Undone.",
  redone: "Redone.",
  turned: "Turned a quarter clockwise.",
  mirrored: "Mirrored left to right.",
  cleared: "All clues removed.",
  accepted: "Change made.",
  flags: {
    open: "not settled",
    differs: "differs between the two answers",
    conflict: "part of the conflict",
    redundant: "redundant",
    suggested: "suggested change",
  },
  /** @param {string} genre */
  untitled: (genre) => `Untitled ${genre}`,
  /** @type {(genre: string, size: {width: number, height: number}) => string} */
  board: (genre, { width, height }) =>
    `${genre} being set, ${counted(width, "column")} by ${counted(height, "row")}`,
  /** @type {(size: string, clues: number, author?: string) => string} */
  facts: (size, clues, author) =>
    `${size} · ${counted(clues, "clue")}${author ? ` · by ${author}` : ""}`,
  /** @param {string} clue */
  place: (clue) => `Place the ${clue}`,
  /** @param {string} place */
  moved: (place) => `Clue moved to ${place}.`,
  /** @param {string} way */
  shifted: (way) => `All clues shifted ${way}.`,
  /** @type {(size: string, lost: number) => string} */
  resized: (size, lost) => `Now ${size}.${lost > 0 ? ` ${counted(lost, "clue")} cut off.` : ""}`,
  /** @param {number} limit */
  badSide: (limit) => `A side of the board is a whole number from 1 to ${limit}.`,
};

export const KEY_TEXT = {
  undo: "Undo",
  redo: "Redo",
  details: "Title",
  drafts: "Drafts",
  share: "Share",
  erase: "Erase",
  turn: "Turn",
  mirror: "Mirror",
  empty: "Clear",
  restart: "Restart",
  fit: "Fit the board",
  width: { label: "Width", less: "Remove a column", more: "Add a column" },
  height: { label: "Height", less: "Remove a row", more: "Add a row" },
  /** @param {string} way */
  shift: (way) => `Shift all clues ${way}`,
};

/** @type {Record<string, string>} By command. Those without an entry are not listed. */
export const COMMAND_TEXT = {
  "clue-next": "Step to the next clue",
  "clue-previous": "Step to the previous clue",
  remove: "Erase the clue",
  turn: "Turn the board",
  mirror: "Mirror the board",
  board: "Show the size and shape",
  flip: "Flip between two answers",
  suggest: "Suggest a change",
  accept: "Make the suggested change",
  walk: "Walk-through",
  redundant: "Show redundant clues",
  answer: "Hide the answer",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart the test",
  test: "Begin or end test-play",
  print: "Print",
  "zoom-in": "Zoom in",
  "zoom-out": "Zoom out",
  back: "Back",
  settings: "Settings",
  controls: "Shortcuts and controls",
};

export const CONTROLS_TEXT = {
  digits: { label: "Type a number", keys: ["0–9"], buttons: [] },
  arrows: {
    row: { label: "Place an arrow", keys: ["Shift + Arrows"], buttons: ["LT + D-pad"] },
    gesture: ["Drag from an empty cell", "Places an arrow that points that way"],
  },
  gestures: [
    ["Tap a cell, then a key", "Places that clue"],
    ["Tap the selected cell", "Steps to the next clue"],
    ["Drag a clue", "Moves it, or swaps it with another"],
    ["Right mouse button", "Erases a clue"],
  ],
};

const NAMED_PLACES = 2;

export const VERDICT_TEXT = {
  name: "Verdict",
  /** @type {Record<string, string>} */
  headlines: {
    blank: "A blank board",
    unjudged: "Draft",
    checking: "Checking…",
    failed: "No verdict",
    unknown: "No verdict in time",
    unique: "One answer",
    multiple: "Several answers",
    none: "No answer",
  },
  /** @type {Record<string, string>} */
  levels: {
    easy: "The easy techniques are enough to solve it.",
    medium: "It needs techniques of the medium level.",
    hard: "It needs techniques of the hard level.",
    expert: "It needs at least one what-if.",
  },
  /** @type {Record<string, string>} */
  cautions: {
    multiple: "This puzzle has several answers.",
    none: "This puzzle has no answer.",
  },
  buttons: {
    retry: "Try again",
    "view-0": "Shared",
    "view-1": "First",
    "view-2": "Second",
    suggest: "Suggest a change",
    accept: "Make the change",
    dismiss: "Cancel",
    walk: "Walk-through",
    redundant: "Redundant clues",
  },
  begin: "Choose a cell, then type a clue or press its key below.",
  byHand: "Test-play the puzzle to try it out, and share it as a link.",
  tooHard: "The solver ran out of time. More clues will help it.",
  grading: "Finding its level…",
  noLevel: "It has no level: the techniques did not finish it.",
  explaining: "Working out the steps…",
  weighing: "Trying the puzzle without each clue…",
  comparing: "Finding what they all share…",
  shared: "What all answers share is drawn. The tinted cells are not settled.",
  hidden: "They are hidden. The board shows your own test-play.",
  tracing: "Finding the clues that conflict…",
  searching: "Looking for a change…",
  noSuggestion: "No small change was found that helps.",
  solved: "Solved. Your drawing meets every rule.",
  /** @param {number} view */
  oneOfTwo: (view) =>
    `The ${view === 1 ? "first" : "second"} of two answers. They differ in the tinted cells.`,
  /** @param {string[]} places */
  redundant(places) {
    if (places.length === 0) return "Every clue is needed.";
    if (places.length === 1) return `The ringed clue, at ${places[0]}, can go.`;
    const where = places.length > NAMED_PLACES ? "" : ` (${places.join("; ")})`;
    return `Any one of the ${places.length} ringed clues can go${where}.`;
  },
};

export const DRAFTS_TEXT = {
  title: "Drafts",
  kept: "Each draft is saved in this browser at every change.",
  copy: "Copy this draft",
  details: "Title and author",
  fields: { title: "Title", author: "Author" },
  done: "Done",
  /** @param {string} genre */
  fresh: (genre) => `New ${genre}`,
  /** @param {number} ms */
  when: (ms) => new Date(ms).toLocaleDateString(undefined, { day: "numeric", month: "short" }),
  /** @param {string} title */
  removeOne: (title) => `Delete ${title}`,
  /** @param {string} title */
  remove: (title) => ({
    title: "Delete this draft?",
    text: `“${title}” and its history will be gone for good.`,
    confirm: "Delete",
  }),
};
