export const OWN_TEXT = {
  newPuzzle: "New puzzle",
  shelf: "Your shelf",
  /** @param {number} count */
  all: (count) => (count > 1 ? `See all ${count}` : "See the shelf"),
  lead: "The puzzles that you have made or opened, the latest first. They are kept in this browser, and travel with your exported progress.",
  empty: "Nothing is here yet.",
  more: "Show more",
  remove: "Remove",
  removed: "Removed.",
  /** @param {string} title */
  removal: (title) => ({
    title: "Remove this puzzle?",
    text: `“${title}” leaves your shelf, and your drawing of it is erased. Only its link can bring the puzzle back.`,
    confirm: "Remove",
  }),
};

export const NEW_TEXT = {
  game: "Game",
  size: "Size",
  other: "Other",
  sides: ["Width", "Height"],
  /** @param {{min: number, max: number}} sides */
  range: ({ min, max }) => `Each side from ${min} to ${max}. Large boards take longer to make.`,
  level: "Level",
  /** @type {Record<string, string>} */
  levels: {
    easy: "Each step follows straight from a rule.",
    medium: "Some steps compare the shapes that still fit.",
    hard: "Some steps weigh what a shape does to its neighbours.",
    expert: "Some steps need a what-if: suppose, and follow it.",
  },
  options: {
    symmetric: ["Symmetric clues", "Their pattern is the same upside down."],
    unknowns: ["Hidden numbers", "A question mark hides some numbers."],
  },
  make: "Make the puzzle",
  note: "It has exactly one answer, and a link that holds all of it. Your time is kept in this browser only.",
  toShelf: "Find it again on your shelf.",
  makingTitle: "Making your puzzle",
  making: "Placing the clues, and checking that there is exactly one answer.",
  long: "Still at work. Large and hard boards can take a minute or more.",
  busy: "The server is busy with other players’ puzzles. Yours will begin as soon as there is room.",
  /**
   * The engine words its refusals for the middle of a sentence.
   * @param {string} why
   */
  refused: (why) =>
    `No puzzle was made. ${why[0].toUpperCase()}${why.slice(1).replace(/\.?$/, ".")}`,
};
