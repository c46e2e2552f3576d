// The part that every booklet shares: its title and paper, and having it made.

/** @import { Chart } from "../types.js" */
import { el } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { aid } from "../records/aid.js";
import { queued } from "../records/api.js";
import { APP_TEXT } from "../text/app.js";
import { BOOKLET_TEXT } from "../text/exchange.js";
import { button, setEnabled } from "../ui/button.js";
import { choices } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { labelledCode } from "./formats.js";
import { refusal } from "./remarks.js";

/**
 * @typedef {(signal: AbortSignal, report: (made: number, count: number) => void) =>
 *   Promise<string[] | null>} Gather the codes of a booklet's puzzles; null if the player declines
 */

export const MOST_PUZZLES = 100;
const LONGEST_TITLE = 200;
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO)\b/;

/**
 * A booklet holds its answers, so the charts in it can no longer be ranked.
 * @param {Chart[]} charts
 */
export async function codesOf(charts) {
  if (charts.length > MOST_PUZZLES) throw new Error(BOOKLET_TEXT.tooMany(MOST_PUZZLES));
  const listed = charts.filter((chart) => chart.id);
  return (await aid(listed, "print")) ? charts.map(labelledCode) : null;
}

export class Binding {
  #work = new AbortController();
  #paper = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
  #title = el("input", { type: "text", maxlength: LONGEST_TITLE });
  #author = el("input", { type: "text", maxlength: LONGEST_TITLE });
  #bar = el("progress", { hidden: true, "aria-label": BOOKLET_TEXT.progress });
  #remarks = el("div", { class: "remarks", role: "status" });
  #make = button({ label: BOOKLET_TEXT.make, look: "primary", onPress: () => this.#bind() });
  #cancel = button({ label: APP_TEXT.cancel, onPress: () => this.stop() });
  #gather;
  #onDownload;

  /**
   * @param {Gather} gather
   * @param {() => void} [onDownload]
   */
  constructor(gather, onDownload) {
    this.#onDownload = onDownload;
    this.#gather = gather;
    this.#cancel.hidden = true;
    this.fields = [
      el(
        "div",
        { class: "pair" },
        el("label", { class: "field" }, BOOKLET_TEXT.bookTitle, this.#title),
        el("label", { class: "field" }, BOOKLET_TEXT.author, this.#author),
      ),
      choices(BOOKLET_TEXT.paper, BOOKLET_TEXT.papers, this.#paper, (paper) => {
        this.#paper = paper;
      }),
      el("div", { class: "row" }, this.#make, this.#cancel, this.#bar),
      this.#remarks,
    ];
  }

  stop() {
    this.#work.abort();
  }

  /**
   * @param {string} words
   * @param {number} [share] of the work that is done, where that is known
   */
  #report(words, share) {
    this.#remarks.replaceChildren(el("p", { class: "soft" }, words));
    if (share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    if (document.activeElement === this.#cancel) this.#make.focus();
    setEnabled(this.#make, !busy);
    this.#cancel.hidden = this.#bar.hidden = !busy;
  }

  /** @param {AbortSignal} signal */
  async #typeset(signal) {
    const [title, author] = [this.#title.value.trim(), this.#author.value.trim()];
    const puzzles = await this.#gather(signal, (made, count) =>
      this.#report(BOOKLET_TEXT.making(made + 1, count), made / count),
    );
    if (!puzzles) return this.#remarks.replaceChildren();
    this.#report(BOOKLET_TEXT.typesetting);
    const body = { puzzles, title, author, paper: this.#paper };
    download(await queued("book", { body, signal, blob: true }), title || BOOKLET_TEXT.file, "pdf");
    this.#onDownload?.();
    this.#remarks.replaceChildren(
      el("p", { class: "remark done" }, BOOKLET_TEXT.done(puzzles.length)),
    );
  }

  async #bind() {
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#setBusy(true);
    try {
      await this.#typeset(signal);
    } catch (error) {
      if (signal.aborted) this.#report(BOOKLET_TEXT.cancelled);
      else this.#remarks.replaceChildren(refusal(error));
    }
    this.#setBusy(false);
  }
}

/** @param {Chart[]} charts */
export function bookletDialog(charts) {
  const binding = new Binding(() => codesOf(charts));
  const body = [el("p", { class: "soft" }, BOOKLET_TEXT.about), ...binding.fields];
  const dialog = openDialog({ title: BOOKLET_TEXT.title, look: "booklet", body });
  dialog.addEventListener("close", () => binding.stop());
}
