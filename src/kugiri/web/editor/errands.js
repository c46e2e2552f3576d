// What the editor hands to other parts of the game, which load only when they are wanted.

/** @import { Chart } from "../types.js" */
/** @import { Editor } from "./editor.js" */
import { print, share } from "../exchange/doors.js";
import { GENRES } from "../genres/index.js";
import { topDialog } from "../input/controls.js";
import { keyOf } from "../puzzle/link.js";
import { APP_TEXT } from "../text/app.js";
import { VERDICT_TEXT } from "../text/editor.js";
import { notify } from "../ui/notice.js";

/**
 * @param {Editor} editor
 * @returns {Chart}
 */
function chartOf({ puzzle, adviser }) {
  const title = puzzle.meta.title ?? GENRES[puzzle.genre].title;
  const level = adviser.findings.level ?? null;
  return { id: null, key: keyOf(puzzle), puzzle, title, level, shelf: null };
}

/** @param {Editor} editor */
export function shareDraft(editor) {
  const status = editor.adviser.findings.verdict?.status ?? "";
  return share(chartOf(editor), editor.draft.drawing, VERDICT_TEXT.cautions[status]);
}

/** @param {Editor} editor */
export function printDraft(editor) {
  return print(chartOf(editor));
}

/** @param {Editor} editor */
export async function walkThrough(editor) {
  const { puzzle, adviser } = editor;
  const { findings } = adviser;
  if (adviser.awaits("steps")) return;
  const loading = Promise.all([import("../hints/steps.js"), import("../hints/walkthrough.js")]);
  const asking = adviser.ask("steps");
  editor.refresh();
  const [modules] = await Promise.all([loading.catch(() => null), asking]);
  if (adviser.findings !== findings || topDialog()) return;
  if (!modules || !findings.steps) return notify(findings.failed.steps ?? APP_TEXT.unreachable);
  const [{ readExplanation }, { openWalkthrough }] = modules;
  await openWalkthrough(puzzle, readExplanation(puzzle.grid, findings.steps));
}
