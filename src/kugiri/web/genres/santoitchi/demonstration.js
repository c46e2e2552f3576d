/** @type {import("../../learn/content.js").Demonstration} */
export const DEMONSTRATION = {
  clues: "...2/..3./..../.13.",
  scenes: [
    {
      caption:
        "Each number gets a region of three cells, and the cells left over are shaded. The number counts the shades beside its region.",
      acts: [],
    },
    {
      caption:
        "A region reaches at most two steps from its number. No number can reach this corner, so it is shaded. Choose Shade, then tap the cell.",
      look: [[0, 0]],
      acts: ["shade", [[0, 0]]],
    },
    {
      caption:
        "Shades never share an edge, so the cell below needs a region. Only this 3 can reach it. Tap the number, then drag to claim the cells.",
      look: [
        [1, 0],
        [1, 2],
      ],
      acts: [
        [[1, 2]],
        [
          [1, 2],
          [1, 0],
        ],
      ],
    },
    {
      caption:
        "The other cell beside the shade needs a region too, and only the 2 can take it. Regions may touch each other.",
      look: [
        [0, 1],
        [0, 3],
      ],
      acts: [
        [
          [0, 3],
          [0, 1],
        ],
      ],
    },
    {
      caption:
        "The 2 has one shade beside its region and needs another. Only one cell is left for it.",
      look: [[1, 3]],
      acts: ["shade", [[1, 3]]],
    },
    {
      caption:
        "The cell below that shade must join the lower 3. There are two ways to get there. Try the one round the corner.",
      look: [
        [2, 3],
        [3, 2],
      ],
      acts: [
        [[3, 2]],
        [
          [3, 2],
          [3, 3],
          [2, 3],
        ],
      ],
    },
    {
      caption:
        "This shape could touch only two shades, not three. Hatching marks a broken rule. A mistake costs nothing: press Undo.",
      acts: ["undo"],
    },
    {
      caption: "So the region bends the other way.",
      acts: [
        [
          [3, 2],
          [2, 2],
          [2, 3],
        ],
      ],
    },
    {
      caption:
        "Both free cells beside it must be shaded to make three. The one in the crook touches two sides, but counts once.",
      look: [
        [2, 1],
        [3, 3],
      ],
      acts: ["shade", [[2, 1]], [[3, 3]]],
    },
    {
      caption: "The 1 takes the last two cells, and has one shade beside it.",
      look: [[3, 1]],
      acts: [
        [[3, 1]],
        [
          [3, 1],
          [3, 0],
          [2, 0],
        ],
      ],
    },
    {
      caption:
        "Solved! Every cell is claimed or shaded and every number is met. A chart finishes by itself on your last move.",
      acts: [],
    },
  ],
};
