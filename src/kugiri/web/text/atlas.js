export const ATLAS_TEXT = {
  motto: "An atlas of dividing puzzles",
  classic: "Classic shelves",
  further: "Larger shelves",
  credit: "Sashigane was invented by Nikoli, and Santoitchi by Naoki Inaba.",
  progress: { new: "new", started: "started", finished: "finished" },
  /** @param {number} number */
  play: (number) => `Play chart ${number}`,
  /** @param {number} number */
  resume: (number) => `Continue chart ${number}`,
  /** @type {(finished: number, all: number) => string} */
  count: (finished, all) => `${finished} of ${all}`,
};
