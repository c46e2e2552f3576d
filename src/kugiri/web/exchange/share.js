// The Share dialog: a chart in each format that can hold it, to copy or to download.

/** @import { Chart, Drawing } from "../types.js" */
/** @import { Exported, Format } from "./formats.js" */
import { el } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { loadStyles } from "../lib/styles.js";
import { BLANK } from "../puzzle/drawing.js";
import { aid } from "../records/aid.js";
import { hasServer } from "../records/api.js";
import { SHARE_TEXT } from "../text/exchange.js";
import { button, setEnabled } from "../ui/button.js";
import { choices } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { exported, FORMATS } from "./formats.js";
import { refusal, warning } from "./remarks.js";

class Sharing {
  #work = new AbortController();
  #format = FORMATS[0];
  /** @type {Exported | null} */
  #result = null;
  #text = el("textarea", { readonly: true, rows: 5, spellcheck: "false" });
  #picture = el("img", { alt: SHARE_TEXT.preview });
  #about = el("p", { class: "soft" });
  #remarks = el("div", { class: "remarks", role: "status" });
  #marks = el("input", { type: "checkbox", role: "switch", checked: true });
  #marksRow = el("label", { class: "setting" }, SHARE_TEXT.marks, this.#marks);
  #copy = button({ label: SHARE_TEXT.copy, look: "primary", onPress: () => this.#copyText() });
  #save = button({ label: SHARE_TEXT.download, onPress: () => this.#download() });
  #send = button({ label: SHARE_TEXT.send, onPress: () => this.#sendLink() });

  /**
   * @param {Chart} chart
   * @param {Drawing} drawing
   */
  constructor(chart, drawing) {
    this.chart = chart;
    this.drawing = drawing;
    const output = el("div", { class: "exported" }, this.#text, this.#picture);
    this.body = [this.#about, output, this.#marksRow, this.#remarks];
    this.actions = [this.#send, this.#save, this.#copy];
    this.#copy.autofocus = true;
    this.#text.addEventListener("focus", () => this.#text.select());
    this.#marks.addEventListener("change", () => this.choose(this.#format));
  }

  stop() {
    this.#work.abort();
    URL.revokeObjectURL(this.#picture.src);
  }

  /** @param {Format} format */
  async choose(format) {
    this.stop();
    this.#work = new AbortController();
    this.#format = format;
    const { signal } = this.#work;
    const { chart } = this;
    this.#show(null);
    try {
      if (format.aids && chart.id && !(await aid(chart, "export"))) {
        throw new Error(SHARE_TEXT.withheld);
      }
      const drawing = format.marks && this.#marks.checked ? this.drawing : BLANK;
      const result = await exported(chart, format, drawing, signal);
      if (!signal.aborted) this.#show(result);
    } catch (error) {
      if (signal.aborted) return;
      this.#text.placeholder = "";
      this.#remarks.replaceChildren(refusal(error));
    }
  }

  /** @param {Exported | null} result */
  #show(result) {
    const { name, suffix, picture = false, marks } = this.#format;
    const { label, about } = SHARE_TEXT.formats[name];
    const preview = result?.preview;
    this.#result = result;
    this.#about.textContent = name === "link" && this.chart.id ? SHARE_TEXT.chartLink : about;
    this.#text.value = result?.text ?? "";
    this.#text.placeholder = SHARE_TEXT.working;
    this.#text.setAttribute("aria-label", label);
    this.#text.wrap = suffix ? "off" : "soft";
    this.#text.hidden = Boolean(preview);
    this.#picture.hidden = !preview;
    if (preview) this.#picture.src = URL.createObjectURL(preview);
    this.#marksRow.hidden = !marks || this.drawing.size === 0;
    this.#remarks.replaceChildren(...(result?.warnings ?? []).map(warning));
    this.#copy.hidden = picture;
    this.#save.hidden = !suffix;
    this.#save.classList.toggle("primary", picture);
    this.#send.hidden = Boolean(suffix) || !("share" in navigator);
    for (const action of this.actions) setEnabled(action, result !== null);
  }

  async #copyText() {
    let words = SHARE_TEXT.copied;
    try {
      await navigator.clipboard.writeText(this.#text.value);
    } catch {
      // The clipboard is closed to pages that are served without HTTPS, as on a club's network.
      this.#text.focus();
      if (!document.execCommand("copy")) words = SHARE_TEXT.selected;
    }
    this.#remarks.querySelector(".done")?.remove();
    this.#remarks.append(el("p", { class: "remark done" }, words));
  }

  #download() {
    if (this.#result) download(this.#result.blob, this.chart.title, this.#format.suffix ?? "");
  }

  #sendLink() {
    // Closing the system's sheet without choosing anyone counts as a failure.
    navigator.share({ title: this.chart.title, url: this.#text.value }).catch(() => {});
  }
}

/**
 * @param {Chart} chart
 * @param {Drawing} drawing
 * @param {string} [caution]
 */
export async function showShare(chart, drawing, caution) {
  const [server] = await Promise.all([hasServer(), loadStyles("exchange")]);
  const sharing = new Sharing(chart, drawing);
  const offered = FORMATS.filter(({ genre }) => !genre || genre === chart.puzzle.genre);
  const labels = Object.fromEntries(
    offered.map(({ name }) => [name, SHARE_TEXT.formats[name].label]),
  );
  const choose = (/** @type {string} */ chosen) =>
    sharing.choose(offered.find(({ name }) => name === chosen) ?? offered[0]);
  const formats = server && choices(SHARE_TEXT.format, labels, offered[0].name, choose);
  choose(offered[0].name);
  const body = [caution && warning(caution), formats, ...sharing.body];
  const dialog = openDialog({
    title: SHARE_TEXT.title,
    look: "share",
    body,
    actions: sharing.actions,
  });
  dialog.addEventListener("close", () => sharing.stop());
}
