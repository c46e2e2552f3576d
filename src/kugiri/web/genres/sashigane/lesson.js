/** @type {import("../../learn/content.js").Lesson} */
export const LESSON = {
  goal: "Draw borders that divide the whole grid into L-shaped blocks. The circles and arrows tell you where.",
  rules: [
    {
      title: "Every block is an L",
      text: "Divide the grid into blocks that are one cell wide and turn exactly once: a bend, and two straight arms of at least one cell each. A block may have no clue at all.",
      figures: [
        {
          clues: "6.../..../...o",
          answer: "aaaa/abbc/abcc",
          caption: "Three blocks, each with one bend.",
        },
        {
          clues: "6.../..../...o",
          answer: "aaaa/abbb/accc",
          breaks: "shape",
          caption: "Straight blocks are not Ls.",
        },
      ],
    },
    {
      title: "A circle is a bend",
      text: "A circle stands on the bend of its block, where the two arms meet.",
      figures: [
        { clues: "o.../....", answer: "aaab/abbb", caption: "The circle is on the bend." },
        {
          clues: "o.../....",
          answer: "abbb/aaab",
          breaks: "circle",
          caption: "The circle is on the end of an arm.",
        },
      ],
    },
    {
      title: "A number counts cells",
      text: "A number in a circle says how many cells its block has, the bend counted once.",
      figures: [
        {
          clues: "5.../.3../....",
          answer: "aaab/accb/acbb",
          caption: "The 5 has five cells, and the 3 has three.",
        },
        {
          clues: "5.../.3../....",
          answer: "aaaa/abbc/abcc",
          breaks: "size",
          caption: "The 5 has six cells.",
        },
      ],
    },
    {
      title: "An arrow points to the bend",
      text: "An arrow stands on the far end of an arm, and points along that arm to the bend.",
      figures: [
        { clues: "..<./....", answer: "aaab/abbb", caption: "The arm ends at the arrow." },
        {
          clues: "..<./....",
          answer: "abbb/aaab",
          breaks: "arrow",
          caption: "The arrow is in the middle of an arm.",
        },
      ],
    },
  ],
  ending:
    "A puzzle, here called a chart, is finished on the move that meets all the rules, with every border between two different blocks. There is nothing to submit and no way to lose.",
  tips: [
    {
      title: "Begin at the edge",
      text: "The grid’s edge limits the arms. A circle in a corner can only run along the two sides.",
    },
    {
      title: "The smallest L has three cells",
      text: "A border that cuts off one or two cells cannot be right.",
    },
    {
      title: "Expect unmarked blocks",
      text: "When the clues are used up, the cells that remain must make Ls of their own.",
    },
    {
      title: "The same taps take it back",
      text: "Tap a cell and then its neighbour to draw the border between them. The same pair of taps removes it.",
    },
  ],
  questions: [
    {
      title: "Must every cell be used?",
      text: "Yes. Every cell belongs to exactly one block, and nothing is left over.",
      figures: [
        { clues: "o.../...o", answer: "aaab/abbb", caption: "All eight cells are in blocks." },
        {
          clues: "o.../...o",
          answer: "aa#b/a#bb",
          breaks: "unused-cell",
          caption: "Two cells are left over.",
        },
      ],
    },
    {
      title: "Must the arms be equal?",
      text: "No. Each arm needs one cell beyond the bend, and may have any number more.",
      figures: [
        { clues: "3../...", answer: "aab/abb", caption: "Equal arms." },
        { clues: "4.../....", answer: "aaab/abbb", caption: "Unequal arms." },
      ],
    },
    {
      title: "What does an arrow fix?",
      text: "It fixes where an arm ends, and which way the bend lies. It does not say how far away the bend is, or which way the block turns there.",
      figures: [
        { clues: ".<./...", answer: "aab/abb", caption: "The bend is the next cell." },
        { clues: "..<./....", answer: "aaab/abbb", caption: "The bend is further on." },
      ],
    },
    {
      title: "What does a blank circle fix?",
      text: "Only the bend. The block may be of any size, and its arms may run either way.",
      figures: [
        { clues: "o../...", answer: "aab/abb", caption: "A block of three." },
        { clues: "..../o...", answer: "abbb/aaab", caption: "A block of four." },
      ],
    },
    {
      title: "Does every block have a clue?",
      text: "No. A block may have no clue at all, or as many as three: a circle and two arrows.",
      figures: [{ clues: "4.<./^...", answer: "aaab/abbb", caption: "Three clues, and none." }],
    },
    {
      title: "Do I need the Link tool?",
      text: "No. A link is a note to yourself that two cells are in the same block. Only borders finish a chart.",
    },
  ],
  origin:
    "The rules of Sashigane are Nikoli’s. The Japanese publisher named the puzzle after the carpenter’s square, an L of steel.",
};
