// The attempt on the play screen: its clock, its standing and Pause.

/** @import { Answer } from "../types.js" */
/** @import { Play } from "../play/play.js" */
/** @import { Aid } from "./aid.js" */
import { el } from "../lib/dom.js";
import { PAUSE_TEXT, STANDING_TEXT, timeText } from "../text/records.js";
import { button, setEnabled } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notice.js";
import { aid } from "./aid.js";
import { stateOf } from "./state.js";

const REDRAW_MS = 200;
const PAUSE_ICON = "M9 6v12M15 6v12";
const STANDING_ICONS = {
  ranked: "M7 21V4h11l-3 4.5 3 4.5H7",
  local: "M4 11.5 12 5l8 6.5M6.5 10v9h11v-9",
  aided: "M9.5 17.5h5M10.5 20.5h3M9.5 14.5a5.5 5.5 0 1 1 5 0z",
  practice: "M5 11a4 4 0 0 1 4-4h10l-3-3M19 13a4 4 0 0 1-4 4H5l3 3",
};

export class Attempt {
  #play;
  #clock = el("span", { class: "clock", role: "timer" });
  #standing = el("span", { id: "standing" });
  /** Its dialog is loaded later, by details.js. */
  badge = el("button", { type: "button", "aria-haspopup": "dialog" });
  #summary = el("p", { class: "finish-summary" });
  #pause;
  #covering = false;

  /** @param {Play} play its chart, session and signal are ready */
  constructor(play) {
    this.#play = play;
    this.state = stateOf(play.chart);
    this.state.open(play.session.solved, play.signal);
    /** The clock and the standing, for the play screen's status line. */
    this.element = el("div", { class: "attempt" });
    this.#pause = this.#offerPause();
    this.element.append(this.#clock, this.badge);
    document.addEventListener("visibilitychange", () => this.#showTime(), { signal: play.signal });
    const timer = setInterval(() => this.#showTime(), REDRAW_MS);
    play.signal.addEventListener("abort", () => clearInterval(timer));
    this.state.on("change", () => this.#show(), play.signal);
    this.#show();
  }

  /**
   * A move in this tab finished the chart.
   * @param {Answer} answer
   */
  finish(answer) {
    this.state.finish(answer);
  }

  /** The board is about to be cleared for another go. */
  replay() {
    this.state.replay();
  }

  /**
   * To be awaited before any aid: whether the player agrees to it.
   * @param {Aid} [kind]
   */
  aid(kind = "hint") {
    return aid(this.#play.chart, kind);
  }

  /** The head of the finish dialog. It follows the server's answer. */
  summary() {
    return this.#summary;
  }

  #offerPause() {
    const play = this.#play;
    const face = { label: PAUSE_TEXT.confirm, icon: PAUSE_ICON };
    const run = () => this.#togglePause();
    play.commands.push({ name: "pause", label: PAUSE_TEXT.command, keys: ["k", "pause"], run });
    play.menu.push({ ...face, onPress: run, when: () => !this.state.done && !this.state.paused });
    return play.addButton({ ...face, command: "pause", look: "quiet icon-only" }, this.element);
  }

  async #togglePause() {
    const { state } = this;
    if (state.done) return;
    if (state.paused) state.setPaused(false);
    else if (state.standing !== "ranked" || (await ask(PAUSE_TEXT))) state.setPaused(true);
  }

  #show() {
    const { standing, reason, paused, ms } = this.state;
    const word = STANDING_TEXT[standing];
    if (this.#standing.textContent !== word) {
      if (this.#standing.textContent) announce(STANDING_TEXT.now(word));
      this.#standing.textContent = word;
      this.badge.className = `button quiet badge ${standing}`;
      this.badge.replaceChildren(icon(STANDING_ICONS[standing]), this.#standing);
    }
    const time = el("span", { class: "finish-time" }, timeText(ms, true));
    this.#summary.replaceChildren(time, " ", reason === "sending" ? STANDING_TEXT.sending : word);
    setEnabled(this.#pause, !paused);
    this.#showTime();
    if (paused !== this.#covering) this.#cover(paused);
  }

  #showTime() {
    const text = timeText(this.state.ms);
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
  }

  /** @param {boolean} paused */
  #cover(paused) {
    this.#covering = paused;
    if (this.#play.signal.aborted) return;
    const onPress = () => this.state.setPaused(false);
    const resume = button({ label: PAUSE_TEXT.resume, look: "primary", onPress });
    const notice = el("div", { class: "paused" }, el("h2", {}, PAUSE_TEXT.paused), resume);
    this.#play.cover(paused ? notice : null);
    if (paused) resume.focus();
  }
}
