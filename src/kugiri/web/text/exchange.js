/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {[RegExp, string][]} Where the engine names a flag, the page has another remedy. */
export const REWORDINGS = [
  [/pass --genre$/, "choose the game above"],
  [/pass --font FILE.*$/, "change the text, or give `kugiri book` a font with `--font`"],
  [/, whatever --font is:/, ":"],
];

export const OPEN_TEXT = {
  title: "Open a puzzle",
  field: "Paste puzzles or links, or drop a file",
  linkField: "Paste Kugiri links, or drop a file of them",
  formats: "Kugiri, puzz.link and Penpa+ links; pzprv3, text and JSON; cells from a spreadsheet.",
  linksOnly: "This copy of Kugiri has no server, so it reads only Kugiri links.",
  offline: "The server did not answer, and without it only Kugiri links can be read.",
  nothing: "Paste a puzzle or choose a file first.",
  open: "Open",
  pick: "Choose a file",
  genre: "Game, for grids that do not name theirs",
  anyGenre: "Either game",
  reading: "Reading…",
  pasted: "What was pasted",
  play: "Play",
  edit: "Edit",
  booklet: "Make a booklet of these",
  /** @param {number} line */
  line: (line) => `line ${line}`,
  /** @type {(line: number, message: string) => string} */
  atLine: (line, message) => `Line ${line}: ${message}`,
  /** @param {number} count */
  marks: (count) => `with ${counted(count, "mark")} by a solver`,
  /** @param {number} bytes */
  tooLarge: (bytes) =>
    `This is over the limit of ${bytes.toLocaleString("en")} bytes. Split it up.`,
  /** @param {number} count */
  more: (count) => `Only the first ${count} are shown. Split the file to open the rest.`,
  /** @type {(found: number, unread: number) => string} */
  summary(found, unread) {
    if (found === 0) return "No puzzle could be read.";
    return `${counted(found, "puzzle")} read${unread > 0 ? `; ${unread} could not be` : ""}.`;
  },
};

export const SHARE_TEXT = {
  title: "Share",
  format: "Format",
  /** @type {Record<string, {label: string, about: string}>} */
  formats: {
    link: { label: "Kugiri link", about: "The link itself holds the whole puzzle." },
    puzzlink: { label: "puzz.link", about: "A link that plays on puzz.link." },
    penpa: { label: "Penpa+", about: "A link that plays in Penpa+ and checks the answer." },
    text: { label: "Text", about: "Plain text, which every Kugiri command reads." },
    json: { label: "JSON", about: "One line of JSON, for programs." },
    pzprv3: { label: "pzprv3", about: "The file that puzz.link saves and opens." },
    svg: { label: "SVG", about: "The board as a drawing that scales to any size." },
    png: { label: "PNG", about: "The board as an image, to post." },
    pdf: { label: "PDF", about: "The board alone, to place in a layout." },
  },
  chartLink: "The link opens this chart.",
  marks: "Include the borders drawn so far",
  preview: "The board",
  working: "Working…",
  withheld: "Nothing was exported, and your attempt stands as it did.",
  copy: "Copy",
  copied: "Copied.",
  selected: "The text is selected. Copy it with your keyboard or menu.",
  download: "Download",
  send: "Send",
};

export const BOOKLET_TEXT = {
  title: "Booklet",
  about: "A PDF to print, with the rules, a worked example, and the answers at the back.",
  file: "kugiri booklet",
  puzzles: "Puzzles",
  supplies: { shelf: "From a shelf", fresh: "Fresh puzzles" },
  shelf: "Shelf",
  width: "Width",
  height: "Height",
  count: "How many",
  level: "Level",
  bookTitle: "Title",
  author: "Author",
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter", a5: "A5", "6x9": "6 × 9 in" },
  make: "Download the booklet",
  progress: "Progress of the booklet",
  typesetting: "Setting the pages…",
  cancelled: "Cancelled.",
  /** @param {string} genre */
  titleFor: (genre) => `${genre} booklet`,
  /** @type {(size: string, charts: number) => string} */
  shelfOption: (size, charts) => `${size} · ${counted(charts, "chart")}`,
  /** @type {(number: number, count: number) => string} */
  making: (number, count) => `Making puzzle ${number} of ${count}…`,
  /** @param {number} count */
  done: (count) => `Downloaded, with ${counted(count, "puzzle")}.`,
  /** @param {number} limit */
  tooMany: (limit) => `A booklet from the page holds at most ${limit} puzzles.`,
  /** @type {(label: string, range: {min: number, max: number}) => string} */
  outOfRange: (label, { min, max }) => `“${label}” must be a whole number from ${min} to ${max}.`,
  /** @param {number} count */
  exhausted: (count) =>
    `Only ${counted(count, "different puzzle")} of this size and level turned up. Try a larger board.`,
};
