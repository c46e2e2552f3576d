// The editor's dialogs: the title and author, the drafts, and the list of controls.

/** @import { Binding, Puzzle } from "../types.js" */
/** @import { Editor } from "./editor.js" */
import { Board } from "../board/board.js";
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { bindingsTable, table } from "../play/shortcuts.js";
import { chartOfCode } from "../puzzle/charts.js";
import { aid } from "../records/aid.js";
import { sizeText } from "../text/app.js";
import { CONTROLS_TEXT, DRAFTS_TEXT, EDITOR_TEXT } from "../text/editor.js";
import { SHORTCUTS_TEXT } from "../text/shortcuts.js";
import { button } from "../ui/button.js";
import { ask, openDialog } from "../ui/dialog.js";
import { arrowFor } from "./clues.js";
import { Draft, newDraft } from "./draft.js";
import { withMeta } from "./edits.js";
import { EDITOR_ICONS } from "./icons.js";
import { allDrafts, removeDraft } from "./stored.js";

const LONGEST_NAME = 200;

/**
 * The editor shows answers, so a shelf chart gets in only at the price of its ranking.
 * @param {Draft} draft
 */
export async function admit(draft) {
  const chart = await chartOfCode(draft.code);
  return chart.shelf === null || aid(chart, "editor");
}

/** @param {Puzzle} puzzle */
export function titleOf({ meta, genre }) {
  return meta.title ?? EDITOR_TEXT.untitled(GENRES[genre].title);
}

/**
 * What is typed is kept however the dialog is closed.
 * @param {Editor} editor
 */
export function showDetails(editor) {
  const { meta } = editor.puzzle;
  const fields = Object.entries(DRAFTS_TEXT.fields).map(([name, label], index) => {
    const attributes = { name, value: meta[name], maxlength: LONGEST_NAME, autofocus: index === 0 };
    return { label, input: el("input", { type: "text", ...attributes }) };
  });
  let amend = false;
  for (const { input, label } of fields) {
    input.addEventListener("input", () => {
      const value = input.value.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+/gu, " ").trim();
      const puzzle = withMeta(editor.puzzle, { [input.name]: value });
      amend = editor.edit(puzzle, amend ? "" : label, { amend }) || amend;
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // Or the same press would open the dialog again, from the button that gets the focus back.
      event.preventDefault();
      dialog.close();
    });
  }
  const dialog = openDialog({
    title: DRAFTS_TEXT.details,
    body: fields.map(({ label, input }) => el("label", { class: "field" }, label, input)),
    actions: [button({ label: DRAFTS_TEXT.done, look: "primary", onPress: () => dialog.close() })],
  });
}

/**
 * @param {Editor} editor
 * @param {ReturnType<typeof allDrafts>[number]} entry
 * @param {(draft: Draft) => unknown} open
 */
function draftRow(editor, { id, stored }, open) {
  const draft = new Draft(id, stored);
  const { puzzle } = draft;
  const title = titleOf(puzzle);
  const facts = [
    GENRES[puzzle.genre].title,
    sizeText(puzzle.grid),
    DRAFTS_TEXT.when(stored.written),
  ];
  const face = button({ label: title, look: "quiet draft", onPress: () => open(draft) });
  face.prepend(el("span", { class: "thumbnail" }, new Board(puzzle, { label: "" }).element));
  face.append(el("small", {}, facts.join(" · ")));
  face.setAttribute("aria-current", String(id === editor.draft.id));
  const onPress = async () => {
    if (!(await ask(DRAFTS_TEXT.remove(title)))) return;
    removeDraft(id);
    row.closest("dialog")?.querySelector("button")?.focus();
    row.remove();
    if (id === editor.draft.id) editor.open(newDraft(puzzle.genre));
  };
  const label = DRAFTS_TEXT.removeOne(title);
  const bin = button({ label, icon: EDITOR_ICONS.empty, look: "quiet icon-only", onPress });
  const row = el("li", {}, face, bin);
  return row;
}

/** @param {Editor} editor */
export function showDrafts(editor) {
  const open = async (/** @type {Draft} */ draft) => {
    dialog.close();
    if (await admit(draft)) editor.open(draft);
  };
  const rows = allDrafts().map((entry) => draftRow(editor, entry, open));
  const starts = Object.values(GENRES).map(({ name, title }) =>
    button({ label: DRAFTS_TEXT.fresh(title), onPress: () => open(newDraft(name)) }),
  );
  const copy = () => {
    const draft = Draft.begin(editor.puzzle);
    draft.draw(editor.draft.drawing);
    open(draft);
  };
  const dialog = openDialog({
    title: DRAFTS_TEXT.title,
    body: [el("p", { class: "soft" }, DRAFTS_TEXT.kept), el("ul", { class: "drafts" }, ...rows)],
    actions: [...starts, button({ label: DRAFTS_TEXT.copy, onPress: copy })],
  });
}

/**
 * @param {Editor} editor
 * @param {Binding[]} bindings
 */
export function showControls(editor, bindings) {
  const { title, gestureColumns, view, moving } = SHORTCUTS_TEXT;
  const arrows = arrowFor(editor, "up") ? [CONTROLS_TEXT.arrows] : [];
  const keys = [moving[0], CONTROLS_TEXT.digits, ...arrows.map(({ row }) => row), moving[2]];
  const gestures = editor.session
    ? editor.session.genre.gestures
    : [...CONTROLS_TEXT.gestures, ...arrows.map(({ gesture }) => gesture)];
  const bound = bindings.filter(({ keys = [], buttons = [] }) => keys.length + buttons.length > 0);
  const body = [
    table(gestureColumns, [...gestures, view]),
    bindingsTable(bound, editor.session ? moving : keys),
  ];
  openDialog({ title, look: "wide", body });
}
