/** @import { Show } from "../types.js" */
/** @import { Key } from "./desk.js" */
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { hasServer } from "../records/api.js";
import { APP_TEXT, sizeText } from "../text/app.js";
import { DOOR_TEXT } from "../text/doors.js";
import { EDITOR_TEXT } from "../text/editor.js";
import { ICONS } from "../ui/icons.js";
import { topBar } from "../ui/screen.js";
import { actionRow, keypad, modeSwitch, zoomKeys } from "./desk.js";
import { admit, titleOf } from "./dialogs.js";
import { newDraft } from "./draft.js";
import { Easel } from "./easel.js";
import { Editor } from "./editor.js";
import { clueCells } from "./edits.js";
import { connect } from "./input.js";
import { verdictPanel } from "./panel.js";
import { findDraft, keepPlace } from "./place.js";

/**
 * @param {Editor} editor
 * @param {Key} key
 */
function titleBar(editor, key) {
  const menu = key("menu", { label: EDITOR_TEXT.menu, icon: ICONS.more, look: "quiet icon-only" });
  const bar = topBar(DOOR_TEXT.editor, { subtitle: DOOR_TEXT.editor, actions: [menu] });
  const [title, facts] = bar.querySelectorAll("h1, p");
  editor.on("change", () => {
    const { puzzle } = editor;
    title.textContent = titleOf(puzzle);
    facts.textContent = EDITOR_TEXT.facts(
      sizeText(puzzle.grid),
      clueCells(puzzle).length,
      puzzle.meta.author,
    );
    document.title = [titleOf(puzzle), DOOR_TEXT.editor, APP_TEXT.name].join(" · ");
  });
  return bar;
}

/** @type {Show} */
export async function show(root, [code]) {
  const draft = findDraft(code);
  const [server] = await Promise.all([hasServer(), loadStyles("editor")]);
  const admitted = root.isConnected && (await admit(draft));
  if (!root.isConnected) return;
  if (!admitted && code) return location.replace("#/");
  const leaving = new AbortController();
  const editor = new Editor(admitted ? draft : newDraft(), server);
  const easel = new Easel(editor, leaving.signal);
  const key = connect(editor, easel, leaving.signal);
  const desk = [verdictPanel(editor, easel, key), keypad(editor, key), actionRow(editor, key)];
  keepPlace(editor, leaving.signal);
  root.className = "play editor";
  root.append(
    titleBar(editor, key),
    el("div", { class: "status" }, modeSwitch(editor, key), zoomKeys(key)),
    easel.element,
    el("div", { class: "desk" }, ...desk),
  );
  editor.refresh();
  easel.board.focus();
  root.dataset.ready = "";
  return () => {
    leaving.abort();
    editor.adviser.consider(null);
  };
}
