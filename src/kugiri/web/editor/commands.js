// Every command of the editor, with its keys and controller buttons. Buttons on screen run these too.

/** @import { Command } from "../play/play.js" */
/** @import { Puzzle } from "../types.js" */
/** @import { Easel } from "./easel.js" */
/** @import { Editor } from "./editor.js" */
import { GENRES } from "../genres/index.js";
import { PAD } from "../input/buttons.js";
import { BLANK, difference } from "../puzzle/drawing.js";
import { DIRECTIONS } from "../puzzle/grid.js";
import { BOARD_TEXT } from "../text/board.js";
import { EDITOR_TEXT, COMMAND_TEXT as WORDS } from "../text/editor.js";
import { openSettings } from "../ui/screen.js";
import { arrowFor, place, type } from "./clues.js";
import { ARROWS, cleared, cycled, mirrored, shifted, turned } from "./edits.js";
import { printDraft, shareDraft, walkThrough } from "./errands.js";

const ZOOM_STEP = 1.4;

/**
 * A command under its label, if it has one.
 * @param {string} name
 * @param {string[]} keys
 * @param {Command["run"]} run
 * @param {number[]} buttons
 * @returns {Command}
 */
function command(name, keys, run, ...buttons) {
  return { name, label: WORDS[name], keys, buttons, run };
}

/** @param {Editor} editor */
function clueCommands(editor) {
  const { symbols, circled } = GENRES[editor.puzzle.genre];
  const cycle = (/** @type {number} */ step) => () =>
    place(editor, cycled(editor.puzzle, editor.cursor, step));
  const bySymbol = /** @type {Puzzle["clues"]} */ ([...symbols]).map((symbol) => ({
    ...command(`clue-${symbol}`, [String(symbol)], () => place(editor, symbol)),
    label: Object.values(ARROWS).includes(symbol)
      ? undefined
      : EDITOR_TEXT.place(BOARD_TEXT.clue(symbol, circled)),
  }));
  const byDirection = DIRECTIONS.flatMap((way) => {
    const step = () => editor.moveTo(editor.puzzle.grid.step(editor.cursor, way) ?? editor.cursor);
    const point = () => arrowFor(editor, way) && place(editor, ARROWS[way]);
    return [
      command(way, [`arrow${way}`], step, PAD[way]),
      command(`edge-${way}`, [`shift+arrow${way}`], point),
    ];
  });
  return [
    ...byDirection,
    ...[..."0123456789"].map((key) => command(`clue-${key}`, [key], () => type(editor, +key))),
    ...bySymbol,
    command("clue-next", [" ", "]"], cycle(1), PAD.a),
    command("clue-previous", ["["], cycle(-1), PAD.y),
    command("remove", ["delete", "backspace", "."], () => place(editor, null), PAD.x),
  ];
}

/** @param {Editor} editor */
function boardCommands(editor) {
  /** @type {(change: (puzzle: Puzzle) => Puzzle, words: string) => () => unknown} */
  const reshape = (change, words) => () =>
    editor.edit(change(editor.puzzle), words, { moved: true });
  const shifts = DIRECTIONS.map((way) => {
    const shift = reshape((puzzle) => shifted(puzzle, way), EDITOR_TEXT.shifted(way));
    return command(`shift-${way}`, [], shift);
  });
  return [
    command("turn", ["r"], reshape(turned, EDITOR_TEXT.turned)),
    command("mirror", ["m"], reshape(mirrored, EDITOR_TEXT.mirrored)),
    command("empty", [], reshape(cleared, EDITOR_TEXT.cleared)),
    ...shifts,
  ];
}

/** @param {Editor} editor */
function verdictCommands(editor) {
  const is = (/** @type {string[]} */ ...statuses) =>
    statuses.includes(editor.adviser.findings.verdict?.status ?? "");
  const show = (/** @type {number} */ view) => {
    if (!is("multiple")) return;
    editor.view = view;
    editor.wants.suggestion = false;
    editor.want("answer", true);
  };
  const accept = () => editor.offer && editor.edit(editor.offer.puzzle, EDITOR_TEXT.accepted);
  const { removable } = GENRES[editor.puzzle.genre];
  return [
    ...[0, 1, 2].map((view) => command(`view-${view}`, [], () => show(view))),
    command("flip", ["f"], () => show(editor.view === 1 ? 2 : 1), PAD.rightTrigger),
    command("suggest", ["s"], () => is("multiple", "none") && editor.want("suggestion", true)),
    command("accept", ["a"], accept),
    command("dismiss", [], () => editor.want("suggestion", false)),
    command("walk", ["w"], () => is("unique") && walkThrough(editor)),
    ...(removable
      ? [command("redundant", ["d"], () => is("unique") && editor.want("redundant"))]
      : []),
    command("answer", ["h"], () => editor.want("answer")),
    command("retry", [], () => editor.retry()),
  ];
}

/**
 * The genre's own controls. Those without `run` go to the session.
 * @param {Editor} editor
 * @returns {Command[]}
 */
function testCommands({ session, puzzle }) {
  const restart = () => {
    if (session?.solved) session.clear();
    else session?.apply(difference(session.drawing, BLANK));
  };
  return [
    ...DIRECTIONS.flatMap((way) => [
      { name: way, keys: [`arrow${way}`], buttons: [PAD[way]] },
      { name: `edge-${way}`, keys: [`shift+arrow${way}`] },
    ]),
    ...GENRES[puzzle.genre].bindings,
    command("restart", ["r"], restart),
  ];
}

/** @param {Editor} editor */
function back(editor) {
  if (editor.session?.run("back")) return;
  if (editor.wants.suggestion) editor.want("suggestion", false);
  else if (editor.mode !== "clues") editor.setMode("clues");
  else location.hash = "#/";
}

/**
 * The commands as things stand. A later one takes a key or a button from an earlier one.
 * @param {Editor} editor
 * @param {Easel} easel
 * @returns {Command[]}
 */
export function commandsOf(editor, easel) {
  const toggle = (/** @type {Editor["mode"]} */ mode) => () =>
    editor.setMode(editor.mode === mode ? "clues" : mode);
  const setting = () => [
    ...clueCommands(editor),
    ...boardCommands(editor),
    ...(editor.server ? verdictCommands(editor) : []),
    command("board", ["b"], toggle("board")),
  ];
  return [
    command("undo", ["z", "ctrl+z"], () => editor.step(-1), PAD.leftShoulder),
    command("redo", ["y", "ctrl+y", "ctrl+shift+z"], () => editor.step(1), PAD.rightShoulder),
    ...(editor.session ? testCommands(editor) : setting()),
    command("test", ["t"], toggle("test"), PAD.leftStick),
    command("share", [], () => shareDraft(editor)),
    command("print", ["ctrl+p"], () => printDraft(editor)),
    command("zoom-in", ["+", "="], () => easel.viewport.zoom(ZOOM_STEP)),
    command("zoom-out", ["-"], () => easel.viewport.zoom(1 / ZOOM_STEP)),
    command("fit", [], () => easel.viewport.fit()),
    command("back", ["escape"], () => back(editor), PAD.b),
    command("settings", [], openSettings, PAD.start),
  ];
}
