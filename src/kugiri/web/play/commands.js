// The commands and buttons that every genre has.

/** @import { Binding, Genre } from "../types.js" */
/** @import { Command, Play } from "./play.js" */
import { PAD } from "../input/buttons.js";
import { el } from "../lib/dom.js";
import { DIRECTIONS } from "../puzzle/grid.js";
import { PLAY_TEXT } from "../text/play.js";
import { setEnabled } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { ICONS } from "../ui/icons.js";
import { openMenu } from "../ui/menu.js";
import { openSettings } from "../ui/screen.js";

const ZOOM_STEP = 1.4;
const WORDS = PLAY_TEXT.commands;

/** @param {Play} play */
async function restart({ session }) {
  if (!session.solved && (await ask(PLAY_TEXT.restart))) session.run("restart");
}

/** @param {Play} play */
function back({ session, finishDialog, covered }) {
  if (!covered && session.run("back")) return;
  if (finishDialog) finishDialog.close();
  else location.hash = "#/";
}

/**
 * The keys and controller buttons of a genre's play screen, before features add theirs.
 * @param {Genre} genre
 * @returns {Binding[]}
 */
export function commonBindings(genre) {
  return [
    ...DIRECTIONS.flatMap((way) => [
      { name: way, keys: [`arrow${way}`], buttons: [PAD[way]] },
      { name: `edge-${way}`, keys: [`shift+arrow${way}`] },
    ]),
    ...genre.bindings,
    { name: "pan", label: WORDS.pan, keys: ["p"] },
    { name: "undo", label: WORDS.undo, keys: ["z", "ctrl+z"] },
    { name: "redo", label: WORDS.redo, keys: ["y", "ctrl+y", "ctrl+shift+z"] },
    { name: "restart", label: WORDS.restart, keys: ["r"] },
    { name: "zoom-in", label: WORDS.zoomIn, keys: ["+", "="] },
    { name: "zoom-out", label: WORDS.zoomOut, keys: ["-"] },
    { name: "fit", label: WORDS.fit, keys: ["0"] },
    { name: "back", label: WORDS.back, keys: ["escape"], buttons: [PAD.b] },
    { name: "settings", label: WORDS.settings, buttons: [PAD.start] },
  ];
}

/**
 * @param {Play} play
 * @returns {Command[]}
 */
export function commonCommands(play) {
  return [
    ...commonBindings(play.session.genre),
    { name: "restart", run: () => restart(play) },
    { name: "zoom-in", run: () => zoom(play, ZOOM_STEP) },
    { name: "zoom-out", run: () => zoom(play, 1 / ZOOM_STEP) },
    { name: "fit", run: () => play.viewport.fit() },
    { name: "back", run: () => back(play) },
    { name: "settings", run: openSettings },
    { name: "menu", run: () => openMenu(play.menu) },
  ];
}

/**
 * @param {Play} play
 * @param {number} factor
 */
function zoom({ viewport, session }, factor) {
  viewport.zoom(factor);
  if (document.documentElement.dataset.input !== "pointer") viewport.reveal(session.hand.cursor);
}

/** @param {Play} play */
export function addToolbar(play) {
  const { session, slots } = play;
  const all = [...session.genre.tools, { name: "pan", label: WORDS.pan, icon: ICONS.pan }];
  const tools = all.map(({ name, label, icon }) =>
    play.addButton({ command: name, label, icon }, slots.tools),
  );
  const [undo, redo] = /** @type {const} */ (["undo", "redo", "restart"]).map((command) =>
    play.addButton({ command, label: WORDS[command], icon: ICONS[command] }),
  );
  const refresh = () => {
    const { history, hand } = session;
    tools.forEach((tool, index) => {
      tool.setAttribute("aria-pressed", String(all[index].name === hand.tool));
    });
    play.viewport.element.classList.toggle("panning", hand.tool === "pan");
    setEnabled(undo, history.position > 0);
    setEnabled(redo, history.position < history.moves.length);
  };
  for (const event of /** @type {const} */ (["hand", "history", "reset"]))
    session.on(event, refresh);
  refresh();
}

/** @param {Play} play */
export function zoomButtons(play) {
  const group = el("div", { class: "zoom" });
  const look = "quiet icon-only";
  play.addButton({ command: "zoom-out", label: WORDS.zoomOut, icon: ICONS.minus, look }, group);
  play.addButton({ command: "fit", label: WORDS.fit, icon: ICONS.fit, look }, group);
  play.addButton({ command: "zoom-in", label: WORDS.zoomIn, icon: ICONS.plus, look }, group);
  return group;
}
