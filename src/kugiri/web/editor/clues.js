// Putting clues in the cell under the cursor.

/** @import { Clue, Direction } from "../types.js" */
/** @import { Editor } from "./editor.js" */
import { GENRES } from "../genres/index.js";
import { BOARD_TEXT } from "../text/board.js";
import { ARROWS, withClues } from "./edits.js";

/**
 * @param {Editor} editor
 * @param {Clue} clue
 * @param {{amend?: boolean}} [how]
 */
export function place(editor, clue, how) {
  const { puzzle, cursor } = editor;
  const name = BOARD_TEXT.clue(clue, GENRES[puzzle.genre].circled) || BOARD_TEXT.empty;
  const words = `${BOARD_TEXT.place(puzzle.grid, cursor)}: ${name}`;
  return editor.edit(withClues(puzzle, [[cursor, clue]]), words, how);
}

/**
 * A digit joins the one before it where an answer could meet the number that they make.
 * @param {Editor} editor
 * @param {number} digit
 */
export function type(editor, digit) {
  const { puzzle, cursor, typing } = editor;
  const [, greatest] = GENRES[puzzle.genre].numbers(puzzle.grid);
  const longer = typing ? 10 * Number(puzzle.clues[cursor]) + digit : 0;
  const joins = longer >= 10 && longer <= greatest;
  const made = place(editor, joins ? longer : digit, { amend: joins && typing === "edit" });
  editor.typing = made ? "edit" : "same";
}

/**
 * The genre's arrow for a direction, if it has arrows.
 * @param {Editor} editor
 * @param {Direction} direction
 */
export function arrowFor({ puzzle }, direction) {
  const arrow = ARROWS[direction];
  return GENRES[puzzle.genre].symbols.includes(String(arrow)) ? arrow : null;
}
