/** @import { Chart, Show } from "../types.js" */
import { loadAll, parts } from "../app/parts.js";
import { takeControls } from "../input/controls.js";
import { listenToPointers } from "../input/pointer.js";
import { el } from "../lib/dom.js";
import { chartOfCode, findChart } from "../puzzle/charts.js";
import { settingsEvents } from "../settings/settings.js";
import { keepSaved } from "../state/saves.js";
import { LEVEL_TEXT, sizeText } from "../text/app.js";
import { PLAY_TEXT } from "../text/play.js";
import { button } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { topBar } from "../ui/screen.js";
import { addToolbar, commonCommands, zoomButtons } from "./commands.js";
import { giveFeedback } from "./feedback.js";
import { handleFinish } from "./finish.js";
import { Play, playEvents } from "./play.js";

/**
 * After a click on a button, and after any dialog that it opens, Space is meant for the board.
 * @param {Play} play
 * @param {MouseEvent} event
 */
function keepKeysOnBoard({ board }, { detail, target }) {
  const byPointer = detail > 0 && target instanceof Element;
  if (byPointer && target.closest("button:not(dialog *, .panels *)")) board.focus();
}

/**
 * @param {Play} play
 * @param {HTMLElement} root
 */
function layOut(play, root) {
  const { chart, slots } = play;
  const { grid, meta } = chart.puzzle;
  const level = chart.level && Object.hasOwn(LEVEL_TEXT, chart.level) && LEVEL_TEXT[chart.level];
  const facts = [sizeText(grid), level, meta.author && PLAY_TEXT.by(meta.author)];
  const menu = button({
    label: PLAY_TEXT.commands.menu,
    icon: ICONS.more,
    look: "quiet icon-only",
    onPress: () => play.run("menu"),
  });
  slots.status.append(play.attempt.element, zoomButtons(play));
  root.addEventListener("click", (event) => keepKeysOnBoard(play, event), { capture: true });
  root.className = "play";
  root.classList.toggle("tall", grid.height > 1.25 * grid.width);
  root.style.setProperty("--aspect", String(grid.width / grid.height));
  root.style.setProperty("--rows", String(grid.height));
  root.append(
    topBar(chart.title, { subtitle: facts.filter(Boolean).join(" · "), actions: [menu] }),
    slots.status,
    el("div", { class: "stage" }, play.viewport.element, slots.cover),
    el(
      "div",
      { class: "desk" },
      slots.message,
      slots.panels,
      slots.tools,
      slots.actions,
      slots.result,
    ),
  );
}

/** @param {Play} play */
function connect(play) {
  const { chart, session, board, viewport, signal } = play;
  keepSaved(session, chart.key, signal);
  session.on("change", () => play.draw());
  session.on("hand", ({ cursor }) => {
    const byPointer = document.documentElement.dataset.input === "pointer";
    if (cursor !== undefined && !byPointer) viewport.reveal(cursor);
  });
  settingsEvents.on("change", () => play.draw(), signal);
  play.commands.unshift(...commonCommands(play));
  listenToPointers(board, viewport, session);
}

/**
 * One feature that fails leaves the others working.
 * @param {Play} play
 */
async function installFeatures(play) {
  for (const feature of await loadAll(parts.playFeatures)) {
    try {
      if (!play.signal.aborted) await feature.install(play);
    } catch (error) {
      reportError(error);
    }
  }
}

/**
 * @param {HTMLElement} root
 * @param {Chart} chart
 */
function showPlay(root, chart) {
  // The player may have left while the chart was being fetched, and then no clock must start.
  if (!root.isConnected) return;
  const leaving = new AbortController();
  const play = new Play(chart, leaving.signal);
  layOut(play, root);
  connect(play);
  addToolbar(play);
  giveFeedback(play);
  play.draw();
  if (!play.covered) play.board.focus();
  const addFinishParts = handleFinish(play, root);
  playEvents.emit("open", play);
  const loading = installFeatures(play).then(() => {
    addFinishParts();
    root.dataset.ready = "";
  });
  const [run, focusBoard] = [play.run.bind(play), () => play.board.focus()];
  takeControls({ bindings: play.commands, run, focusBoard, loading }, leaving.signal);
  return () => leaving.abort();
}

/** @type {Show} */
export async function showChart(root, [id = ""]) {
  return showPlay(root, await findChart(id));
}

/** @type {Show} */
export async function showLink(root, [code = ""]) {
  return showPlay(root, await chartOfCode(code));
}
