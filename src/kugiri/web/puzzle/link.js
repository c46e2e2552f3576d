// The link code, version 1: `1-GENRE-WxH-BODY`, then `-METAz` when there is a title or the like.

/** @import { Clue, Puzzle } from "../types.js" */
import { GENRES } from "../genres/index.js";
import { LINK_TEXT } from "../text/app.js";
import { Grid } from "./grid.js";

export const LARGEST_SIDE = 64;
const LONGEST_RUN = 26;
const BEFORE_A = 96;
/** @type {Record<string, Clue>} */
const SYMBOLS = { U: "^", D: "v", L: "<", R: ">", O: "o", Q: "?" };

/** @param {string} body */
function decodeClues(body) {
  return (body.match(/X\d\d|Y\d{3}|./g) ?? []).flatMap((token) => {
    if (/^[a-z]$/.test(token)) return Array(token.charCodeAt(0) - BEFORE_A).fill(null);
    if (/\d$/.test(token)) return Number(token.replace(/[XY]/, ""));
    if (token in SYMBOLS) return SYMBOLS[token];
    throw new Error(LINK_TEXT.character(token));
  });
}

/** @param {Clue} clue */
function encodeClue(clue) {
  if (typeof clue === "number") return `${clue > 99 ? "Y" : clue > 9 ? "X" : ""}${clue}`;
  return Object.keys(SYMBOLS).find((letter) => SYMBOLS[letter] === clue) ?? ".";
}

/**
 * @param {string} text
 * @returns {Record<string, string>}
 */
function decodeMeta(text) {
  try {
    const binary = atob(text.slice(0, -1).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const meta = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    const plain = typeof meta === "object" && !Array.isArray(meta);
    const allText = Object.values(meta).every((value) => typeof value === "string");
    if (text.endsWith("z") && plain && allText) return meta;
  } catch {
    // Whichever layer failed, the player can only ask for the link again.
  }
  throw new Error(LINK_TEXT.meta);
}

/** @param {Record<string, string>} meta */
function encodeMeta(meta) {
  const bytes = new TextEncoder().encode(JSON.stringify(meta));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

/** @type {Map<string, Grid>} */
const grids = new Map();

/**
 * The atlas decodes hundreds of charts in a few sizes, so they share their grids.
 * @param {number} width
 * @param {number} height
 */
function gridOf(width, height) {
  if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
    throw new Error(LINK_TEXT.size(width, height, LARGEST_SIDE));
  }
  const size = `${width}x${height}`;
  const grid = grids.get(size) ?? new Grid(width, height);
  grids.set(size, grid);
  return grid;
}

/**
 * Throws an error whose message is fit to show.
 * @param {string} code
 * @returns {Puzzle}
 */
export function decode(code) {
  const parts = /^(\d+)-([a-z]+)-(\d+)x(\d+)-([^-]*)(?:-(.*))?$/.exec(code);
  if (!parts) throw new Error(LINK_TEXT.form);
  const [, version, genre, width, height, body, meta] = parts;
  if (version !== "1") throw new Error(LINK_TEXT.version);
  if (!Object.hasOwn(GENRES, genre)) throw new Error(LINK_TEXT.genre(genre));
  const grid = gridOf(Number(width), Number(height));
  const area = grid.cells.length;
  /** @type {Clue[]} */
  const clues = decodeClues(body.slice(0, 4 * area + 4));
  if (clues.length < area) throw new Error(LINK_TEXT.short(clues.length, area));
  if (clues.length > area) throw new Error(LINK_TEXT.long(area));
  const { symbols, title } = GENRES[genre];
  const foreign = clues.find((clue) => typeof clue === "string" && !symbols.includes(clue));
  if (foreign) throw new Error(LINK_TEXT.symbol(String(foreign), title));
  return { genre, grid, clues, meta: meta === undefined ? {} : decodeMeta(meta) };
}

/**
 * The code without title or author, which names the puzzle by its content.
 * @param {Puzzle} puzzle
 */
export function keyOf({ genre, grid, clues }) {
  const body = clues
    .map(encodeClue)
    .join("")
    .replace(new RegExp(`\\.{1,${LONGEST_RUN}}`, "g"), (run) =>
      String.fromCharCode(BEFORE_A + run.length),
    );
  return `1-${genre}-${grid.width}x${grid.height}-${body}`;
}

/** @param {Puzzle} puzzle */
export function encode(puzzle) {
  const titled = Object.keys(puzzle.meta).length > 0;
  return titled ? `${keyOf(puzzle)}-${encodeMeta(puzzle.meta)}` : keyOf(puzzle);
}
