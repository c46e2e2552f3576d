// The verdict in words, and the commands that go with it.

/** @import { Editor } from "./editor.js" */
import { GENRES } from "../genres/index.js";
import { LEVEL_TEXT } from "../text/app.js";
import { BOARD_TEXT } from "../text/board.js";
import { VERDICT_TEXT as WORDS } from "../text/editor.js";

/**
 * @typedef {object} Report
 * @property {string} status the engine's, or `blank`, `checking` or `failed`
 * @property {string} headline
 * @property {string} text
 * @property {string[]} commands
 */
/** @typedef {Pick<Report, "text" | "commands">} Body */

/**
 * @param {Editor} editor
 * @returns {Body}
 */
function unique({ puzzle, adviser, wants }) {
  const { level, redundant, failed } = adviser.findings;
  const commands = GENRES[puzzle.genre].removable ? ["walk", "redundant"] : ["walk"];
  const trouble = wants.redundant ? failed.redundant : failed.level;
  if (trouble) return { text: trouble, commands: ["retry", "walk"] };
  if (adviser.awaits("steps")) return { text: WORDS.explaining, commands };
  if (wants.redundant) {
    const places = redundant?.map((cell) => BOARD_TEXT.place(puzzle.grid, cell));
    return { text: places ? WORDS.redundant(places) : WORDS.weighing, commands };
  }
  if (level === undefined) return { text: WORDS.grading, commands };
  return { text: level === null ? WORDS.noLevel : WORDS.levels[level], commands };
}

/**
 * @param {Editor} editor
 * @returns {Body}
 */
function multiple({ adviser, view, wants }) {
  const { shared, failed } = adviser.findings;
  const commands = ["view-0", "view-1", "view-2", "suggest"];
  if (!wants.answer) return { text: WORDS.hidden, commands };
  if (view > 0) return { text: WORDS.oneOfTwo(view), commands };
  if (failed.shared) return { text: `${failed.shared} ${WORDS.oneOfTwo(1)}`, commands };
  return { text: shared ? WORDS.shared : WORDS.comparing, commands };
}

/**
 * @param {Editor} editor
 * @returns {Body}
 */
function none({ adviser }) {
  const { conflict, failed } = adviser.findings;
  if (failed.conflict) return { text: failed.conflict, commands: ["retry", "suggest"] };
  return { text: conflict?.text ?? WORDS.tracing, commands: ["suggest"] };
}

/**
 * @param {Editor} editor
 * @returns {Body}
 */
function suggestion({ adviser }) {
  const { suggestion: found, failed } = adviser.findings;
  if (failed.suggestion) return { text: failed.suggestion, commands: ["retry", "dismiss"] };
  if (found) return { text: found.text, commands: ["accept", "dismiss"] };
  return { text: found === null ? WORDS.noSuggestion : WORDS.searching, commands: ["dismiss"] };
}

/** @type {Record<string, (editor: Editor) => Body>} */
const BODIES = { unique, multiple, none, unknown: () => ({ text: WORDS.tooHard, commands: [] }) };

/**
 * @param {Editor} editor
 * @returns {Report}
 */
export function reportOf(editor) {
  const { verdict, level, failed } = editor.adviser.findings;
  /** @type {(status: string, text?: string, commands?: string[]) => Report} */
  const report = (status, text = "", commands = []) => {
    const grade = level ? ` · ${LEVEL_TEXT[level]}` : "";
    return { status, headline: WORDS.headlines[status] + grade, text, commands };
  };
  if (editor.empty) {
    const genres = Object.keys(GENRES).map((name) => `genre-${name}`);
    return report("blank", WORDS.begin, genres);
  }
  if (!editor.server) return report("unjudged", WORDS.byHand);
  if (failed.verdict) return report("failed", failed.verdict, ["retry"]);
  if (!verdict) return report("checking");
  const { text, commands } = (editor.wants.suggestion ? suggestion : BODIES[verdict.status])(
    editor,
  );
  return report(verdict.status, text, commands);
}
