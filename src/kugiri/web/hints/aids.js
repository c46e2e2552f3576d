/** @import { Answer } from "../types.js" */
/** @import { Play } from "../play/play.js" */
/** @import { Aid } from "../records/aid.js" */
/** @import { Explanation } from "./steps.js" */
import { BLANK, difference } from "../puzzle/drawing.js";
import { drawingOf, drawnMarks } from "../puzzle/marks.js";
import { CHECK_TEXT, HINT_TEXT, WALK_TEXT } from "../text/hints.js";
import { ask } from "../ui/dialog.js";
import { Guide } from "./choose.js";
import { Hint } from "./hint.js";
import { lastRightPosition, mistakesIn } from "./mistakes.js";
import { Panel } from "./panel.js";
import { explanationOf } from "./steps.js";
import { openWalkthrough } from "./walkthrough.js";

/** @typedef {Explanation & {answer: Answer}} Answered */

/** Steps that come sooner than this need no word about waiting. */
const PATIENCE_MS = 250;

/** Hint, Check, Rewind, Reveal and the walk-through on one play screen. */
export class Aids {
  #play;
  /** @type {Explanation | null} */
  #explanation = null;
  /** @type {Guide | null} */
  #guide = null;
  #busy = false;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    this.panel = new Panel(play);
    play.session.on("reset", () => {
      this.#guide = null;
    });
  }

  /** One press of Hint: it goes on with what the panel shows, or else begins afresh. */
  hint() {
    const onward = this.panel.view?.onward;
    return onward ? onward.run() : this.#beginHint();
  }

  async check() {
    if (this.#isBlank(CHECK_TEXT.check)) return;
    const explanation = await this.#allow("check", CHECK_TEXT.check);
    if (explanation && !this.#tellMistakes(explanation.answer)) {
      this.panel.say(CHECK_TEXT.rightTitle, CHECK_TEXT.right);
    }
  }

  async rewind() {
    if (this.#isBlank(CHECK_TEXT.rewind)) return;
    const explanation = await this.#allow("rewind", CHECK_TEXT.rewind);
    if (!explanation) return;
    const { session } = this.#play;
    const moves = this.#movesSinceRight(explanation.answer);
    if (moves === 0) return this.panel.say(CHECK_TEXT.rightTitle, CHECK_TEXT.nothingToRewind);
    session.seek(session.history.position - moves);
    this.panel.say(CHECK_TEXT.rewoundTitle, CHECK_TEXT.rewound(moves));
  }

  async reveal() {
    const { session, attempt } = this.#play;
    // Reveal cannot be undone, so it asks even where the standing has nothing left to lose.
    const warned = ["ranked", "local"].includes(attempt.state.standing);
    const explanation = await this.#allow("reveal", CHECK_TEXT.reveal);
    if (!explanation || !(warned || (await ask(CHECK_TEXT.confirmReveal)))) return;
    session.apply(difference(session.drawing, drawingOf(session.puzzle, explanation.answer)));
  }

  async walk() {
    const explanation = await this.#load(WALK_TEXT.title);
    if (explanation && this.#play.session.solved) {
      await openWalkthrough(this.#play.chart.puzzle, explanation);
    }
  }

  async #beginHint() {
    const { session } = this.#play;
    const explanation = await this.#allow("hint", HINT_TEXT.hint);
    if (!explanation || this.#tellMistakes(explanation.answer)) return;
    const { answer, text } = explanation;
    this.#guide ??= new Guide(session.puzzle, explanation);
    const offer = this.#guide.offer(session.history);
    if (!offer) return this.panel.say(WALK_TEXT.stopped, `${CHECK_TEXT.right} ${text}`);
    const again = () => this.#beginHint();
    new Hint({ session, panel: this.panel, guide: this.#guide, answer, again }, offer).begin();
  }

  /** @param {string} title */
  #isBlank(title) {
    const blank = this.#play.session.drawing.size === 0;
    if (blank) this.panel.say(title, CHECK_TEXT.blank);
    return blank;
  }

  /** @param {Answer} answer */
  #movesSinceRight(answer) {
    const { history } = this.#play.session;
    return history.position - lastRightPosition(history, answer);
  }

  /**
   * Says that there are mistakes, and shows where only when asked.
   * @param {Answer} answer
   * @returns {boolean} whether there are any
   */
  #tellMistakes(answer) {
    const { session } = this.#play;
    const wrong = mistakesIn(session.drawing, answer);
    if (wrong.size === 0) return false;
    const title = CHECK_TEXT.wrongTitle(wrong.size);
    const other = { label: CHECK_TEXT.rewind, run: () => this.rewind() };
    const text = `${CHECK_TEXT.crossed(wrong.size)} ${CHECK_TEXT.cost(this.#movesSinceRight(answer))}`;
    const erase = () => session.apply(difference(wrong, BLANK));
    const where = () =>
      this.panel.show({
        frame: { title, text, wrong: drawnMarks(wrong) },
        onward: { label: CHECK_TEXT.erase(wrong.size), run: erase },
        other,
      });
    this.panel.show({
      frame: { title, text: CHECK_TEXT.wrong(wrong.size) },
      onward: { label: CHECK_TEXT.where, run: where },
      other,
    });
    return true;
  }

  /**
   * The answer and the steps, if the player agrees to the aid. The steps come first, so that
   * an aid that cannot be given costs no standing.
   * @param {Aid} kind
   * @param {string} title
   * @returns {Promise<Answered | null>}
   */
  async #allow(kind, title) {
    const play = this.#play;
    const playing = () => !play.session.solved && !play.covered && !play.signal.aborted;
    const explanation = playing() && (await this.#load(title));
    if (!explanation || !playing()) return null;
    const { answer, text } = explanation;
    if (!answer) this.panel.say(title, text);
    return answer && (await play.attempt.aid(kind)) && playing()
      ? { ...explanation, answer }
      : null;
  }

  /**
   * Null if it failed, which the panel then says; if the player closed the panel while waiting;
   * or if an earlier press is still waiting.
   * @param {string} title
   */
  async #load(title) {
    if (this.#explanation || this.#busy) return this.#explanation;
    const { chart, signal } = this.#play;
    /** @type {import("./panel.js").View} */
    const waiting = { frame: { title, text: HINT_TEXT.working }, afterMove: () => waiting };
    let told = false;
    const timer = setTimeout(() => {
      told = true;
      this.panel.show(waiting);
    }, PATIENCE_MS);
    this.#busy = true;
    try {
      this.#explanation = await explanationOf(chart, signal);
      const dismissed = told && this.panel.view !== waiting;
      if (!dismissed) this.panel.close();
      return dismissed || signal.aborted ? null : this.#explanation;
    } catch (error) {
      if (!signal.aborted) this.panel.say(title, /** @type {Error} */ (error).message);
      return null;
    } finally {
      clearTimeout(timer);
      this.#busy = false;
    }
  }
}
