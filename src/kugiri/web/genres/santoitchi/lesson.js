/** @type {import("../../learn/content.js").Lesson} */
export const LESSON = {
  goal: "Give each number a region of three cells, and shade the cells that are left. The numbers count the shades.",
  rules: [
    {
      title: "Three cells to a number",
      text: "Each number has a region of exactly three cells, joined edge to edge, straight or bent. A region holds only one number.",
      figures: [
        {
          clues: "2../.3./...",
          answer: "aa#/abb/#b#",
          caption: "Two numbers, and two regions of three.",
        },
        {
          clues: "2../.3./...",
          answer: "aa#/abb/#bb",
          breaks: "region-size",
          caption: "One region has four cells.",
        },
      ],
    },
    {
      title: "Shades keep apart",
      text: "Every cell outside the regions is shaded. A number never is. Two shaded cells may touch at a corner, but never along an edge.",
      figures: [
        { clues: "1..1/....", answer: "aabb/#ab#", caption: "The shades are apart." },
        {
          clues: "1..1/....",
          answer: "aabb/a##b",
          breaks: "shades-touch",
          caption: "Two shades share an edge.",
        },
      ],
    },
    {
      title: "A number counts shades",
      text: "A number says how many different shaded cells share an edge with its region: with any of the three cells, not just its own.",
      figures: [
        {
          clues: "2.../..1.",
          answer: "aa*B/#aBB",
          caption: "One shade is beside the region of the 1.",
        },
        {
          clues: "2.../..1.",
          answer: "aa*B/a*BB",
          breaks: "count",
          caption: "Two shades are beside it.",
        },
      ],
    },
  ],
  ending:
    "A puzzle, here called a chart, is finished on the move that leaves every cell claimed or shaded, with all the rules met. There is nothing to submit and no way to lose.",
  tips: [
    {
      title: "One shade adds one",
      text: "A shade adds one to a number, however many sides of the region it touches.",
    },
    {
      title: "Begin at an edge or a corner",
      text: "A number there has few shapes. Compare them, and keep those that leave room for enough shades that do not touch.",
    },
    {
      title: "Regions need no gap",
      text: "Two regions can lie side by side, with no shade between them.",
    },
    {
      title: "Look for cells out of reach",
      text: "A cell more than two steps from every number is shaded. Its neighbours then are not.",
    },
  ],
  questions: [
    {
      title: "Must regions be apart?",
      text: "No. Regions may touch along any number of edges.",
      figures: [{ clues: "2.../.2..", answer: "aaa#/#bbb", caption: "Two regions side by side." }],
    },
    {
      title: "Does a shade count twice?",
      text: "Not for one region. A shade in the crook of a bent region touches two of its cells, and counts once. It does count for each region that it touches.",
      figures: [
        { clues: "1.../...1", answer: "AAb#/*Abb", caption: "One shade makes a 1." },
        {
          clues: "2.../...1",
          answer: "AAb#/*Abb",
          breaks: "count",
          caption: "It does not make a 2.",
        },
      ],
    },
    {
      title: "Must the shades connect?",
      text: "No, and they never share an edge. The regions need not all connect either: shades may cut the board in two.",
      figures: [
        {
          clues: "3../.../..3",
          answer: "aa#/a#b/#bb",
          caption: "Shades meet at corners, and part the regions.",
        },
      ],
    },
    {
      title: "Do diagonals count?",
      text: "No. A shade that meets a region only at a corner adds nothing to its number. Nor does a corner join the cells of a region.",
      figures: [
        {
          clues: "1.2./.3../....",
          answer: "AAbb/Ac#b/*cc#",
          caption: "Only the ticked shade counts.",
        },
        {
          clues: "2.2./.3../....",
          answer: "AAbb/Ac*b/*cc#",
          breaks: "count",
          caption: "The shade at the corner does not make it 2.",
        },
      ],
    },
    {
      title: "What do 0 and ? mean?",
      text: "A 0 is a clue like any other: no shade is beside its region. The most that a region can have is 6. A ? has a region too, but its number is not told.",
      figures: [{ clues: "00./...", answer: "abb/aab", caption: "No shades at all." }],
    },
    {
      title: "Do I need the Mark tool?",
      text: "No. A dot for “not shaded” and a border on an edge are notes to yourself. Only regions and shades finish a chart.",
    },
  ],
  origin:
    "The rules of Santoitchi are Naoki Inaba’s. Its Japanese name means “three and one”: regions of three cells, and shades of one.",
};
