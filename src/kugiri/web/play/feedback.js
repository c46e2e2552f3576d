// Words about the board: the line beside it, and what a screen reader hears.

/** @import { Cue, Hand, Move } from "../types.js" */
/** @import { Play } from "./play.js" */
import { outline } from "../board/paths.js";
import { cellsOf } from "../puzzle/drawing.js";
import { setting, settingsEvents } from "../settings/settings.js";
import { BOARD_TEXT } from "../text/board.js";
import { PLAY_TEXT } from "../text/play.js";
import { announce } from "../ui/notice.js";

/** @typedef {Pick<Play, "session" | "board" | "signal"> & {slots: {message: HTMLElement}}} Table */

const CUE_MS = 2200;

/**
 * The reason for the broken rule that lies nearest the last move.
 * @param {Table} play
 */
function brokenRule({ session }) {
  const { review, history, puzzle, genre } = session;
  if (!setting("errors") || review.violations.length === 0) return null;
  const [name = "0"] = Object.keys(history.moves[history.position - 1] ?? {});
  const [moved] = cellsOf(name);
  const gaps = review.violations.map(({ cells }) =>
    Math.min(...cells.map((cell) => puzzle.grid.distance(cell, moved))),
  );
  const { rule, cells } = review.violations[gaps.indexOf(Math.min(...gaps))];
  return { text: genre.reasons[rule], place: BOARD_TEXT.place(puzzle.grid, cells[0]) };
}

/**
 * @param {Table} play
 * @param {Cue | null} cue
 */
function showMessage(play, cue) {
  const { session, slots } = play;
  const broken = brokenRule(play);
  const prompt = session.genre.prompt(session.drawing, session.review);
  slots.message.textContent = cue?.text ?? broken?.text ?? prompt;
  slots.message.classList.toggle("broken", !cue && broken !== null);
  const d = cue && outline(session.puzzle.grid, [cue.cell], 7, 16);
  play.board.overlay("cue", d ? [{ look: "cue", d }] : []);
}

/**
 * @param {Table} play
 * @param {Move} move
 */
function describe({ session }, move) {
  const { grid } = session.puzzle;
  const changes = Object.entries(move);
  if (changes.length > 1) return PLAY_TEXT.changes(changes.map(([, ink]) => ink));
  const [name, ink] = changes[0] ?? [];
  return name
    ? PLAY_TEXT.change(
        ink ?? null,
        cellsOf(name).map((cell) => BOARD_TEXT.place(grid, cell)),
      )
    : "";
}

/**
 * @param {Table} play
 * @param {Partial<Hand>} changed
 */
function announceHand({ session }, { tool, selected }) {
  const label = session.genre.tools.find(({ name }) => name === tool)?.label;
  if (tool) announce(PLAY_TEXT.tool(label ?? PLAY_TEXT.commands.pan));
  if (typeof selected !== "number") return;
  announce(PLAY_TEXT.selected(BOARD_TEXT.place(session.puzzle.grid, selected)));
}

/** @param {Table} play */
export function giveFeedback(play) {
  const { session, signal } = play;
  let timer = 0;
  let lastBroken = "";
  const settle = () => {
    clearTimeout(timer);
    showMessage(play, null);
  };
  session.on("cue", (cue) => {
    settle();
    showMessage(play, cue);
    announce(cue.text);
    timer = setTimeout(settle, CUE_MS);
  });
  session.on("move", ({ move, cause }) => {
    settle();
    const broken = brokenRule(play);
    const words = broken ? PLAY_TEXT.broken(broken) : "";
    // Its cells go on saying that they break a rule, so the reason need not follow every move.
    const parts = [PLAY_TEXT.causes[cause], describe(play, move), words !== lastBroken && words];
    lastBroken = words;
    announce(parts.filter(Boolean).join(" "));
  });
  session.on("region", () => announce(PLAY_TEXT.regionFinished));
  session.on("hand", (changed) => announceHand(play, changed));
  session.on("reset", settle);
  settingsEvents.on("change", settle, signal);
  settle();
}
