// What the play screen adds once the board shows: the standing's reason, and the finish's records.

/** @import { Play } from "../play/play.js" */
/** @import { AttemptState } from "./state.js" */
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { DETAILS_TEXT, FASTEST_TEXT, REASON_TEXT } from "../text/progress.js";
import { STANDING_TEXT } from "../text/records.js";
import { openDialog } from "../ui/dialog.js";
import { fastestTimes } from "./fastest.js";
import { loadResult, STANDINGS } from "./store.js";

const STANDING_ICON = "M12 11v6M12 7.5v.01M12 3a9 9 0 1 0 .01 0";

/** @param {AttemptState} state */
function reasonOf({ reason }) {
  return Object.hasOwn(REASON_TEXT, reason) ? REASON_TEXT[reason] : "";
}

/** @param {AttemptState} state */
function explainStanding(state) {
  const ladder = STANDINGS.map((standing) =>
    el(
      "div",
      { "aria-current": standing === state.standing && "true" },
      el("dt", {}, STANDING_TEXT[standing]),
      el("dd", {}, DETAILS_TEXT.meanings[standing]),
    ),
  );
  const body = [
    el("p", {}, reasonOf(state)),
    el("dl", { class: "standings" }, ...ladder),
    el("p", {}, el("small", {}, DETAILS_TEXT.note)),
  ];
  openDialog({ title: STANDING_TEXT[state.standing], body });
}

/**
 * @param {AttemptState} state
 * @returns {HTMLElement[]}
 */
function outcome(state) {
  const { chart, standing, reason } = state;
  const first = loadResult(chart.key);
  if (!state.done || !first || reason === "sending") return [];
  const words =
    standing === "practice"
      ? FASTEST_TEXT.first(first.ms, STANDING_TEXT[first.standing])
      : reason !== "accepted" && reasonOf(state);
  const parts = [
    words && el("p", { class: "soft" }, words),
    chart.id && fastestTimes(chart.id, first.reason === "accepted"),
  ];
  return parts.flatMap((part) => part || []);
}

/** @param {Play} play */
export async function install(play) {
  const { state } = play.attempt;
  const run = () => explainStanding(state);
  play.attempt.badge.addEventListener("click", run);
  play.menu.push({ label: DETAILS_TEXT.command, icon: STANDING_ICON, onPress: run });
  await loadStyles("records");
  const part = el("div", { class: "outcome" });
  let shown = "";
  const fill = () => {
    shown = `${state.done} ${state.reason}`;
    part.replaceChildren(...outcome(state));
    return part;
  };
  play.finishParts.push(fill);
  const follow = () => part.isConnected && shown !== `${state.done} ${state.reason}` && fill();
  state.on("change", follow, play.signal);
}
