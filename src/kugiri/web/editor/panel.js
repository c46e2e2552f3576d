// The panel that holds the verdict. Its buttons stay the same elements, so the focus survives it.

/** @import { Key } from "./desk.js" */
/** @import { Easel } from "./easel.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Report } from "./report.js" */
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { giveFeedback } from "../play/feedback.js";
import { COMMAND_TEXT, VERDICT_TEXT } from "../text/editor.js";
import { announce } from "../ui/notice.js";
import { EDITOR_ICONS } from "./icons.js";
import { reportOf } from "./report.js";

/**
 * @param {Editor} editor
 * @param {Key} key
 * @returns {Map<string, HTMLElement>}
 */
function buttonsOf(editor, key) {
  const own = Object.entries(VERDICT_TEXT.buttons).map(([name, label]) => {
    const look = name === "accept" ? "primary" : "";
    return /** @type {const} */ ([name, key(name, { label, look })]);
  });
  const genres = Object.values(GENRES).map(({ name, title }) => {
    const choose = () => editor.edit({ ...editor.puzzle, genre: name }, title);
    return /** @type {const} */ ([`genre-${name}`, key(choose, { label: title })]);
  });
  return new Map([...own, ...genres]);
}

/**
 * @param {Editor} editor
 * @param {Map<string, HTMLElement>} buttons
 */
function showPressed({ wants, view, puzzle }, buttons) {
  const on = [
    `genre-${puzzle.genre}`,
    wants.answer && `view-${view}`,
    wants.redundant && "redundant",
  ];
  for (const [name, node] of buttons) {
    if (/^(genre-|view-|redundant)/.test(name)) {
      node.setAttribute("aria-pressed", String(on.includes(name)));
    }
  }
}

/**
 * In test-play the panel says what the line under a chart would.
 * @param {Editor} editor
 * @param {Easel} easel
 */
function testMessage(editor, easel) {
  const message = el("p", { class: "message" });
  let testing = new AbortController();
  editor.on("test", (session) => {
    testing.abort();
    testing = new AbortController();
    easel.board.overlay("cue", []);
    if (!session) return;
    giveFeedback({ session, board: easel.board, slots: { message }, signal: testing.signal });
    session.on("finish", () => announce(VERDICT_TEXT.solved));
  });
  return message;
}

/**
 * @param {Editor} editor
 * @param {Easel} easel
 * @param {Key} key
 */
function buttonRow(editor, easel, key) {
  const buttons = buttonsOf(editor, key);
  const element = el("div", { class: "verdict-buttons" }, ...buttons.values());
  const show = (/** @type {Report} */ { commands }) => {
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const offered = editor.session ? [] : commands;
    for (const [name, node] of buttons) node.hidden = !offered.includes(name);
    showPressed(editor, buttons);
    if (focused?.matches("[hidden]")) (buttons.get(offered[0]) ?? easel.board).focus();
  };
  return { element, show };
}

/**
 * @param {Editor} editor
 * @param {Easel} easel
 * @param {Key} key
 */
export function verdictPanel(editor, easel, key) {
  const row = buttonRow(editor, easel, key);
  const [headline, text, message] = [el("h2"), el("p"), testMessage(editor, easel)];
  const look = "quiet icon-only";
  const eye = key("answer", { label: COMMAND_TEXT.answer, icon: EDITOR_ICONS.eye, look });
  const words = el("div", { class: "verdict-words" }, text, message);
  const head = el("div", { class: "verdict-head" }, headline, eye);
  const panel = el("section", { class: "panel verdict", "aria-label": VERDICT_TEXT.name });
  let heard = "";
  editor.on("change", () => {
    const { session, adviser, wants } = editor;
    const report = reportOf(editor);
    panel.dataset.status = report.status;
    panel.setAttribute("aria-busy", String(!adviser.settled));
    headline.textContent = report.headline;
    text.textContent = session ? VERDICT_TEXT.solved : report.text;
    text.hidden = session !== null && !session.solved;
    message.hidden = !text.hidden;
    eye.hidden = !editor.server || editor.empty || session !== null;
    eye.setAttribute("aria-pressed", String(!wants.answer));
    row.show(report);
    const said = `${report.headline}. ${report.text}`;
    if (adviser.settled && said !== heard) announce(said);
    heard = adviser.settled ? said : "";
  });
  panel.append(head, words, row.element);
  return panel;
}
