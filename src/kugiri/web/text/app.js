export const APP_TEXT = {
  name: "Kugiri",
  atlas: "Atlas",
  settings: "Settings",
  menu: "Menu",
  close: "Close",
  cancel: "Cancel",
  dismiss: "Dismiss",
  failed: "This cannot be opened",
  toAtlas: "Go to the atlas",
  reload: "Try again",
  noScreen: "There is nothing at this address.",
  unreachable: "Part of the game could not be loaded. Check the connection and try again.",
  /** @param {string} id */
  noChart: (id) => `There is no chart called “${id}”.`,
};

export const STORAGE_TEXT = {
  blocked:
    "This browser blocks storage. You can play, but progress will be lost when the page closes.",
  full: "This browser’s storage is full. You can play, but new moves will be lost when the page closes.",
  damaged: "Some saved data was damaged and has been set aside. Everything else is untouched.",
};

/** @type {Record<string, string>} From the lowest level to the highest. */
export const LEVEL_TEXT = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };

/** @param {{width: number, height: number}} size */
export const sizeText = ({ width, height }) => `${width} × ${height}`;

export const LINK_TEXT = {
  form: "This link does not hold a puzzle. It may have been cut short.",
  version: "This link was made by a newer release of Kugiri.",
  meta: "The title at the end of this link is damaged or cut short.",
  /** @param {string} name */
  genre: (name) => `This link holds a kind of puzzle that Kugiri does not know: “${name}”.`,
  /** @param {string} character */
  character: (character) => `This link has “${character}” where a clue should be.`,
  /** @type {(symbol: string, genre: string) => string} */
  symbol: (symbol, genre) => `This link has the clue “${symbol}”, which ${genre} does not use.`,
  /** @type {(width: number, height: number, limit: number) => string} */
  size: (width, height, limit) =>
    `This board is ${width} × ${height}. Boards go from 1 × 1 to ${limit} × ${limit}.`,
  /** @type {(found: number, area: number) => string} */
  short: (found, area) => `This link is cut short: it holds ${found} of the board’s ${area} cells.`,
  /** @param {number} area */
  long: (area) => `This link is too long: it holds more than the board’s ${area} cells.`,
};
