/** @import { Command } from "../play/play.js" */
/** @import { Show } from "../types.js" */
/** @import { Key } from "./desk.js" */
import { OPEN_ICON, PRINT_ICON } from "../exchange/doors.js";
import { takeControls } from "../input/controls.js";
import { el } from "../lib/dom.js";
import { storageEvents } from "../lib/storage.js";
import { loadStyles } from "../lib/styles.js";
import { decode, encode } from "../puzzle/link.js";
import { hasServer } from "../records/api.js";
import { APP_TEXT, sizeText } from "../text/app.js";
import { DOOR_TEXT } from "../text/doors.js";
import { COMMAND_TEXT, EDITOR_TEXT } from "../text/editor.js";
import { button } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { openMenu } from "../ui/menu.js";
import { topBar } from "../ui/screen.js";
import { commandsOf } from "./commands.js";
import { actionRow, keypad, modeSwitch, zoomKeys } from "./desk.js";
import { admit, newDraft, showControls, showDetails, showDrafts, titleOf } from "./dialogs.js";
import { Draft } from "./draft.js";
import { Easel } from "./easel.js";
import { Editor } from "./editor.js";
import { clueCells } from "./edits.js";
import { verdictPanel } from "./panel.js";
import { allDrafts, codeOf, DRAFT_PREFIX, loadDraft } from "./stored.js";

/** Browsers refuse an address that changes many times a second. */
const ADDRESS_MS = 250;

/**
 * The draft that this place in the browser's history had, or else the one that holds the code.
 * @param {string | undefined} code without one, the draft that was last changed
 */
function findDraft(code) {
  const id = history.state?.draft;
  const remembered = id && loadDraft(id);
  if (remembered) return new Draft(id, remembered);
  const puzzle = code ? decode(code) : null;
  const found = allDrafts().find(({ stored }) => !puzzle || codeOf(stored) === encode(puzzle));
  if (found) return new Draft(found.id, found.stored);
  return puzzle ? Draft.begin(puzzle) : newDraft();
}

/**
 * Keeps the address a link to the puzzle, and the draft in step with other tabs.
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
function keepPlace(editor, signal) {
  let [id, timer] = ["", 0];
  const write = () => history.replaceState({ draft: id }, "", `#/edit/${editor.draft.code}`);
  editor.on("change", () => {
    if (signal.aborted || (id === editor.draft.id && location.hash.endsWith(editor.draft.code)))
      return;
    clearTimeout(timer);
    timer = setTimeout(() => !signal.aborted && history.state?.draft === id && write(), ADDRESS_MS);
    if (id === editor.draft.id) return;
    id = editor.draft.id;
    write();
  });
  // An address that changes while a reload is under way costs the page its place.
  addEventListener("beforeunload", () => clearTimeout(timer), { signal });
  const stop = storageEvents.on("change", (name) => {
    const stored = name === DRAFT_PREFIX + id && loadDraft(id);
    if (stored) editor.open(new Draft(id, stored));
  });
  signal.addEventListener("abort", stop);
}

/**
 * @param {Editor} editor
 * @param {Easel} easel
 * @param {AbortSignal} signal
 * @returns {Key}
 */
function connect(editor, easel, signal) {
  const controls = () => showControls(editor, commands());
  const items = [
    { label: DOOR_TEXT.open, icon: OPEN_ICON, onPress: () => location.assign("#/import") },
    { label: DOOR_TEXT.print, icon: PRINT_ICON, onPress: () => run("print") },
    { label: COMMAND_TEXT.controls, icon: ICONS.keys, onPress: controls },
  ];
  /** @type {() => Command[]} */
  const commands = () => [
    { name: "controls", label: COMMAND_TEXT.controls, keys: ["k", "?"], run: controls },
    ...commandsOf(editor, easel),
    { name: "details", run: () => showDetails(editor) },
    { name: "drafts", run: () => showDrafts(editor) },
    { name: "menu", run: () => openMenu(items) },
  ];
  const run = (/** @type {string} */ name) => {
    const own = commands().findLast((command) => command.name === name && command.run);
    if (own?.run) own.run();
    else editor.session?.run(name);
    if (document.documentElement.dataset.input === "pointer") return;
    easel.viewport.reveal(editor.session?.hand.cursor ?? editor.cursor);
  };
  const focusBoard = () => easel.board.focus();
  takeControls(
    {
      get bindings() {
        return commands();
      },
      run,
      focusBoard,
    },
    signal,
  );
  return (command, face) => {
    const onPress = (/** @type {MouseEvent} */ event) => {
      // After a click, the next key is meant for the board.
      if (event.detail > 0) focusBoard();
      return typeof command === "string" ? run(command) : command();
    };
    return button({ ...face, onPress });
  };
}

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
