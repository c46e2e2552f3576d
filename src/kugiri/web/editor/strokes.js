/** @import { Cell, Clue, Direction, Point, Puzzle } from "../types.js" */
/** @import { Editor } from "./editor.js" */
import { BOARD_TEXT } from "../text/board.js";
import { EDITOR_TEXT } from "../text/editor.js";
import { arrowFor, place } from "./clues.js";
import { cycled, withClues } from "./edits.js";

/** How far, in cells, a press must travel to count as a drag. */
const DRAG = 0.4;

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Direction}
 */
function heading(from, to) {
  const [right, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/**
 * The pointer in the editor. A tap selects a cell, and a second steps through its clues. A drag
 * moves a clue, or from an empty cell draws an arrow. In test-play it is all the session's.
 */
export class Strokes {
  #editor;
  /** @type {Puzzle | null} A key that changes the puzzle in mid-stroke ends the stroke. */
  #puzzle = null;
  /** @type {{cell: Cell, from: Point, to: Point, dragged: boolean, erases: boolean} | null} */
  #stroke = null;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  get #live() {
    return this.#puzzle === this.#editor.puzzle && !this.#editor.session ? this.#stroke : null;
  }

  get hand() {
    return this.#editor.session?.hand ?? { tool: "" };
  }

  /**
   * @param {Point} point
   * @param {boolean} alternate
   */
  press(point, alternate) {
    const { session, puzzle } = this.#editor;
    if (session) return session.press(point, alternate);
    const cell = puzzle.grid.under(point);
    if (cell === null) return;
    this.#puzzle = puzzle;
    this.#stroke = { cell, from: point, to: point, dragged: false, erases: alternate };
  }

  /** @param {Point[]} points */
  drag(...points) {
    const [editor, stroke] = [this.#editor, this.#live];
    if (editor.session) return editor.session.drag(...points);
    if (!stroke) return;
    stroke.to = points[points.length - 1];
    stroke.dragged ||= Math.hypot(stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y) > DRAG;
    if (!stroke.dragged) return;
    editor.preview = withClues(editor.puzzle, this.#changes());
    editor.refresh();
  }

  release() {
    const [editor, stroke, changes] = [this.#editor, this.#live, this.#changes()];
    editor.session?.release();
    this.cancel();
    if (!stroke) return;
    const { puzzle, cursor } = editor;
    const [[cell, clue] = [stroke.cell, null]] = changes;
    editor.moveTo(cell);
    if (changes.length > 1) {
      const words = EDITOR_TEXT.moved(BOARD_TEXT.place(puzzle.grid, cell));
      editor.edit(withClues(puzzle, changes), words);
    } else if (changes.length > 0) place(editor, clue);
    else if (!stroke.dragged && cell === cursor) place(editor, cycled(puzzle, cell, 1));
  }

  cancel() {
    const editor = this.#editor;
    this.#stroke = null;
    editor.session?.cancel();
    if (!editor.preview) return;
    editor.preview = null;
    editor.refresh();
  }

  /** @returns {[Cell, Clue][]} the first is where the cursor goes */
  #changes() {
    if (!this.#live) return [];
    const { cell, from, to, dragged, erases } = this.#live;
    const { grid, clues } = this.#editor.puzzle;
    if (erases) return [[cell, null]];
    if (!dragged) return [];
    if (clues[cell] === null) {
      const arrow = arrowFor(this.#editor, heading(from, to));
      return arrow ? [[cell, arrow]] : [];
    }
    const target = grid.under(to) ?? cell;
    if (target === cell) return [];
    return [
      [target, clues[cell]],
      [cell, clues[target]],
    ];
  }
}
