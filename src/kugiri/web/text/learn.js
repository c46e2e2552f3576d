// What the lessons say of every game. A game's own words are in its lesson.js.

export const LEARN_TEXT = {
  screens: { learn: "How to play", watch: "Watch how to play", about: "About" },
  watch: "Watch",
  /** @param {string} game */
  howTitle: (game) => `How to play ${game}`,
  headings: {
    goal: "The goal",
    rules: "The rules",
    ending: "How it ends",
    controls: "Controls",
    tips: "Tips",
    questions: "Common questions",
    records: "The clock and records",
  },
  emblem: "A solved board",
  right: "Right",
  wrong: "Wrong",
  mistakes:
    "A rule that is already broken is hatched, as in the pictures above. Undo takes back any move, and Restart clears the drawing. Every move is saved, so you can leave and come back.",
  keys: "Keyboard and controller",
  menus: "Away from the board, the D-pad moves between buttons, A presses one and B goes back.",
  questions: [
    {
      title: "Will I have to guess?",
      text: "No. Every chart has exactly one answer, which reasoning can reach. If you are stuck, Hint shows the next step and its reason. Taking one makes the attempt Aided.",
    },
    {
      title: "Can Replay replace my first time?",
      text: "No. A replay is Practice: it shows its time, and your first result stays as it was. Restart gives you no new first attempt either, since it keeps the clock.",
    },
  ],
};

export const RECORDS_LESSON = {
  lead: "The clock starts when you first open a chart. Only a first attempt, made without aid, can set the chart’s record, and the lowest time holds it. The word beside the clock says how your attempt stands. It only ever moves down this list.",
  alone:
    "The clock starts when you first open a chart, and your first result is kept in this browser. This copy of the game has no server, so there are no shared records. The word beside the clock says how your attempt stands.",
  standings: {
    ranked:
      "Your first attempt, unbroken and unaided. The server times it, and it enters the records. Its clock runs on while you are in menus, in the atlas or on this page.",
    local:
      "Your first attempt after a Pause, a reload or over a minute in another tab, or without a server. The time is kept in this browser.",
    aided:
      "Your first attempt after a hint, a check or a reveal. The time is kept in this browser, marked as aided.",
    practice: "A replay of a finished chart. Your first result stays as it was.",
  },
};

export const WATCH_TEXT = {
  /** @param {string} game */
  title: (game) => `Watch how to play ${game}`,
  /** @param {string} game */
  board: (game) => `An example of ${game}, solved as the captions tell`,
  /** @type {(step: number, steps: number) => string} */
  count: (step, steps) => `Step ${step} of ${steps}`,
  transport: "Demonstration",
  play: "Play",
  pause: "Pause",
  previous: "Step back",
  next: "Next step",
  replay: "Replay",
};

export const WELCOME_TEXT = {
  title: "New here?",
  text: "Watch how to play, in under two minutes.",
};

export const ABOUT_TEXT = {
  /** @param {string} game */
  title: (game) => `About ${game}`,
  headings: {
    shelves: "The shelves",
    levels: "Size is not difficulty",
    answers: "One answer, checked twice",
    progress: "Where your progress is kept",
  },
  /** @type {(charts: number, shelves: number) => string} */
  shelves: (charts, shelves) =>
    `A chart is one puzzle. This game has ${charts} charts on ${shelves} shelves, and all are open from the start. Sizes are width × height.`,
  columns: ["Size", "Charts"],
  none: "–",
  levels:
    "A shelf says how big its boards are, not how hard. A small chart can be harder than a large one. Each chart has its own level, which tells what reasoning it needs, not how many clues it has.",
  techniques: "See the techniques of each level.",
  answers:
    "Every chart is original: a program made it for this game. Each has exactly one answer, verified independently by a second solver that shares no logic with the first.",
  progress:
    "Your drawings, times and settings are kept in this browser, with no account. Clearing the site’s data erases them.",
  transfer: "Export your progress to keep it or move it.",
  server:
    "The server keeps when you began a chart and your Ranked times, under a random token and a name if you give one.",
  noServer: "This copy of the game has no server, so nothing leaves your browser.",
};
