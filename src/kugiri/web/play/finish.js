// The finish dialog takes the place of the tools, so it never hides the finished board.

/** @import { Chart } from "../types.js" */
/** @import { Play } from "./play.js" */
import { el } from "../lib/dom.js";
import { shelfCharts } from "../puzzle/charts.js";
import { progressOf } from "../records/results.js";
import { APP_TEXT } from "../text/app.js";
import { PLAY_TEXT } from "../text/play.js";
import { button } from "../ui/button.js";
import { buildDialog } from "../ui/dialog.js";
import { seal } from "../ui/icons.js";
import { announce, clearAnnouncements } from "../ui/notice.js";

/**
 * The next unfinished chart of the same game, going round the shelves.
 * @param {Chart} chart
 */
async function nextAddress(chart) {
  const charts = await shelfCharts();
  const here = charts.findIndex(({ id }) => id === chart.id);
  const next = [...charts.slice(here + 1), ...charts.slice(0, here)].find(
    (other) => other.puzzle.genre === chart.puzzle.genre && progressOf(other) !== "finished",
  );
  return next ? `#/play/${next.id}` : "#/";
}

/** @param {Play} play */
function showResult(play) {
  const { chart, session, slots, attempt } = play;
  if (!session.solved || play.finishDialog) return;
  const replay = () => {
    attempt.replay();
    session.clear();
  };
  const leave = async () => {
    location.hash = chart.shelf ? await nextAddress(chart) : "#/";
  };
  const onward = button({
    label: chart.shelf ? PLAY_TEXT.next : APP_TEXT.toAtlas,
    look: "primary",
    onPress: leave,
  });
  onward.autofocus = true;
  const parts = play.finishParts.map((part) => part());
  const dialog = buildDialog({
    title: PLAY_TEXT.solved,
    look: "finish",
    body: [attempt.summary(), el("div", { class: "finish-parts" }, ...parts)],
    actions: [button({ label: PLAY_TEXT.replay, onPress: replay }), onward],
  });
  dialog.firstElementChild?.prepend(seal());
  dialog.addEventListener("close", () => play.board.focus());
  slots.result.append(dialog);
  dialog.show();
}

/**
 * Returns what to call once the features have added their parts to the dialog.
 * @param {Play} play
 * @param {HTMLElement} root
 */
export function handleFinish(play, root) {
  const { session, slots } = play;
  const reflect = () => {
    root.classList.toggle("solved", session.solved);
    if (session.solved) return showResult(play);
    clearAnnouncements();
    root.classList.remove("celebrating");
    play.finishDialog?.close();
  };
  play.commands.push({ name: "result", run: () => showResult(play) });
  play.addButton({ command: "result", label: PLAY_TEXT.result, look: "primary" }, slots.result);
  session.on("reset", reflect);
  session.on("finish", (answer) => {
    play.attempt.finish(answer);
    play.viewport.fit();
    root.classList.add("celebrating");
    announce(PLAY_TEXT.finished);
    reflect();
  });
  reflect();
  return () => {
    const parts = slots.result.querySelector(".finish-parts");
    parts?.replaceChildren(...play.finishParts.flatMap((part) => part() ?? []));
  };
}
