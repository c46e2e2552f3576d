/** @type {import("../../learn/content.js").Demonstration} */
export const DEMONSTRATION = {
  clues: "3...6/.o.<./...../.....",
  scenes: [
    {
      caption: "The goal is to divide the whole grid into L-shaped blocks, one cell wide.",
      acts: [],
    },
    {
      caption:
        "A circle is the bend of an L, and its number counts the cells. In a corner, the 3 fits only one way. Drag through the cells to outline it.",
      look: [[0, 0]],
      acts: [
        [
          [1, 0],
          [0, 0],
          [0, 1],
        ],
      ],
    },
    {
      caption:
        "The 6 has room for two cells to its left and three below. With the bend that makes six, so it needs them all.",
      look: [[0, 4]],
      acts: [
        [
          [0, 2],
          [0, 4],
          [3, 4],
        ],
      ],
    },
    {
      caption:
        "An arrow is the end of an arm and points to the bend. Nothing joins it from the side, so a border lies under it. Tap the edge to draw that.",
      look: [[1, 3]],
      acts: [[[1.5, 3]]],
    },
    {
      caption:
        "A blank circle is a bend of any size. This one takes the arrow’s arm, and one cell below. Going further down would cut off two cells, too few for an L.",
      look: [
        [1, 1],
        [1, 3],
      ],
      acts: [
        [
          [1, 3],
          [1, 1],
          [2, 1],
        ],
      ],
    },
    {
      caption:
        "The clues are used up, but a block needs no clue. Try the smallest L in this corner.",
      look: [[3, 0]],
      acts: [
        [
          [2, 0],
          [3, 0],
          [3, 1],
        ],
      ],
    },
    {
      caption:
        "That leaves a square, which is no L. Hatching marks a broken rule. A mistake costs nothing: press Undo.",
      acts: ["undo"],
    },
    {
      caption:
        "Make that L one cell longer. There is another way to draw a border: tap a cell, then its neighbour.",
      acts: [[[3, 2]], [[2, 2]]],
    },
    {
      caption: "One more border makes two Ls of the cells that are left.",
      acts: [[[3, 2.5]]],
    },
    {
      caption:
        "Solved! Every cell is in an L and every clue is met. A chart finishes by itself on your last move.",
      acts: [],
    },
  ],
};
