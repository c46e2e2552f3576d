/** @import { Mark } from "../types.js" */
import { AID_TEXT } from "./records.js";

/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) => (count === 1 ? one : many.replace("#", String(count)));

export const HINT_TEXT = {
  hint: "Hint",
  command: "Hint: where to look, then why, then the move",
  previous: "Previous part of the reason",
  next: "Next part of the reason",
  why: "Why?",
  onward: "Go on",
  draw: "Draw it",
  another: "Next step",
  drawn: "The move is on the board. See what follows from it.",
  working: "Working out the steps…",
  noServer:
    "This puzzle is on no shelf, so its steps and its answer have to come from a Kugiri server." +
    " This copy of the game has none.",
  /** @param {string} place */
  lookAt: (place) => `Look at ${place}. What must be true there?`,
  lookAround: "Look at the outlined cells. What must be true there?",
  lookAtBoard: "Look at the board as a whole. What must be true?",
  /** @param {string[]} places */
  outlined: (places) => `Outlined: ${places.join("; ")}.`,
  /** @param {string[]} marks */
  concluded: (marks) => `This gives: ${marks.join("; ")}.`,
  /** @param {string[]} marks */
  assumed: (marks) => `It rests on marks that you have not drawn: ${marks.join("; ")}.`,
  /** @param {string[]} marks */
  wrong: (marks) => `Crossed: ${marks.join("; ")}.`,
  /** @param {number} count */
  more: (count) => `and ${count} more`,
  /** @type {(page: number, pages: number) => string} */
  page: (page, pages) => `${page} of ${pages}`,
  /** @type {(whatIf: string, link: string) => string} */
  link: (whatIf, link) => `${whatIf}: ${link[0].toLowerCase()}${link.slice(1)}`,
};

export const MARK_TEXT = {
  /** @type {Record<Mark["kind"], string>} What each kind of mark means, for the key to a picture. */
  key: {
    border: "border",
    link: "link: same block",
    shaded: "shaded",
    white: "not shaded",
    owner: "joins the number",
  },
  /** @param {string} kind */
  given: (kind) => `${kind} (turn back for why)`,
  supposed: "only supposed",
  /** @type {(kind: Mark["kind"], places: string[]) => string} */
  spoken: (kind, [a, b]) =>
    ({
      border: `a border between ${a} and ${b}`,
      link: `a link between ${a} and ${b}`,
      shaded: `${a} shaded`,
      white: `${a} not shaded`,
      owner: `${a} claimed by the number at ${b}`,
    })[kind],
};

export const WAY_TEXT = {
  group: "Shapes to weigh: choose one to see it on the board",
  /** @type {(failed: boolean, cells: string[], shaded: string[]) => string} */
  label: (failed, cells, shaded) =>
    [
      failed ? "Ruled out" : "Possible",
      cells.length > 0 && `a shape on ${cells.join("; ")}`,
      shaded.length > 0 && `shading ${shaded.join("; ")}`,
    ]
      .filter(Boolean)
      .join(": "),
};

export const CHECK_TEXT = {
  check: "Check",
  command: "Check the marks so far",
  rewind: "Rewind",
  rewindCommand: "Rewind to before the first mistake",
  reveal: "Reveal the answer",
  confirmReveal: {
    title: "Reveal the answer?",
    text: AID_TEXT.reveal,
    confirm: "Reveal",
  },
  blank: "Nothing is drawn yet.",
  rightTitle: "Right so far",
  right: "Every mark on the board agrees with the answer.",
  nothingToRewind: "There is no mistake on the board, so there is nothing to rewind.",
  /** @param {number} count */
  wrongTitle: (count) => counted(count, "A mistake", "Mistakes"),
  /** @param {number} count */
  wrong: (count) =>
    counted(count, "One mark on the board is wrong.", "# marks on the board are wrong."),
  where: "Show where",
  /** @param {number} count */
  crossed: (count) =>
    counted(count, "The crossed mark is wrong.", "The # crossed marks are wrong."),
  /** @param {number} moves */
  cost: (moves) =>
    `Rewind goes back ${counted(moves, "one move", "# moves")}, to the last position without a mistake.`,
  /** @param {number} count */
  erase: (count) => counted(count, "Remove it", "Remove them"),
  rewoundTitle: "Rewound",
  /** @param {number} moves */
  rewound: (moves) =>
    `Went back ${counted(moves, "one move", "# moves")}, to the last position without a mistake.` +
    ` Redo brings ${counted(moves, "it", "them")} back.`,
};

export const WALK_TEXT = {
  open: "Walk through the logic",
  title: "Walk-through",
  step: "Step",
  /** @type {(step: number, steps: number) => string} */
  position: (step, steps) => `Step ${step} of ${steps}`,
  previous: "Back",
  next: "Next",
  end: "The end",
  stopped: "No further",
  board: "The board at this step",
};

export const TECHNIQUES_TEXT = {
  link: "Techniques",
  here: "In this example",
  /** @param {string} genre */
  title: (genre) => `${genre} techniques`,
  intro:
    "Every hint is one of these techniques. A puzzle’s level tells which of them it needs, not how" +
    " many clues it has. In each picture the outlined cells are where to look, and the key names" +
    " the marks that follow.",
  /** @type {Record<string, string>} */
  levels: {
    easy: "Each looks at one place. These alone finish an easy puzzle.",
    medium: "A medium puzzle needs at least one of these. Most compare a few shapes.",
    hard: "A hard puzzle needs at least one of these. They ask what a shape would do to its neighbours.",
    expert: "An expert puzzle cannot be finished without looking ahead.",
  },
  /** @param {string} title */
  example: (title) => `An example of “${title}”`,
};
