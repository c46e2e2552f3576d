// The Open box: paste, drop or pick puzzles in any format.

/** @import { Show } from "../types.js" */
/** @import { Found, Reading } from "./reader.js" */
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { hasServer } from "../records/api.js";
import { OPEN_TEXT } from "../text/exchange.js";
import { button } from "../ui/button.js";
import { showPage } from "../ui/screen.js";
import { bookletDialog } from "./binding.js";
import { play, readingRow } from "./found.js";
import { readSource } from "./reader.js";
import { refusal, warning } from "./remarks.js";

/** @typedef {{name: string, blob: Blob}} Source pasted text has no name */
/** @typedef {{name: string, readings: Reading[], more: boolean}} Batch */

const TYPING_MS = 300;

/** What was last opened, so that Back from one puzzle finds the rest of its file. */
const last = { text: "", genre: "", files: /** @type {Source[]} */ ([]) };

/** @param {Batch[]} batches */
function foundIn(batches) {
  return batches.flatMap(({ readings }) =>
    readings.flatMap((each) => ("error" in each ? [] : each)),
  );
}

/** @param {Batch} batch */
function batchParts({ name, readings, more }) {
  return [
    el("h2", { class: name ? "" : "unseen" }, name || OPEN_TEXT.pasted),
    more ? warning(OPEN_TEXT.more(readings.length)) : "",
    el("ul", { class: "found" }, ...readings.map(readingRow)),
  ];
}

class OpenBox {
  #work = new AbortController();
  #timer = 0;
  summary = el("p", { class: "soft", role: "status" });
  results = el("div", { class: "results" });

  /** @param {boolean} server */
  constructor(server) {
    this.server = server;
  }

  stop() {
    clearTimeout(this.#timer);
    this.#work.abort();
  }

  readSoon() {
    this.stop();
    this.results.setAttribute("aria-busy", "true");
    this.#timer = setTimeout(() => this.read(), TYPING_MS);
  }

  /** @returns {Promise<Found | null>} the puzzle, if there is just one and nothing to say of it */
  async read() {
    this.stop();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const pasted = last.text.trim() ? [{ name: "", blob: new Blob([last.text]) }] : [];
    this.results.setAttribute("aria-busy", "true");
    this.summary.textContent = OPEN_TEXT.reading;
    /** @type {Batch[]} */
    const batches = [];
    for (const { name, blob } of [...last.files, ...pasted]) {
      const failed = (/** @type {Error} */ { message }) => ({
        readings: [{ error: message }],
        more: false,
      });
      batches.push({ name, ...(await readSource(blob, last.genre, signal).catch(failed)) });
      if (signal.aborted) return null;
    }
    this.#show(batches);
    const [only, other] = batches.flatMap(({ readings }) => readings);
    return only && !other && !("error" in only) && only.warnings.length === 0 ? only : null;
  }

  /** @param {Batch[]} batches */
  #show(batches) {
    const found = foundIn(batches);
    const unread = batches.flatMap(({ readings }) => readings).length - found.length;
    const onPress = () => bookletDialog(found.map(({ chart }) => chart));
    const booklet =
      this.server && found.length > 1 && button({ label: OPEN_TEXT.booklet, onPress });
    this.summary.textContent = batches.length > 0 ? OPEN_TEXT.summary(found.length, unread) : "";
    this.results.replaceChildren(booklet || "", ...batches.flatMap(batchParts));
    this.results.setAttribute("aria-busy", "false");
  }
}

/** @param {OpenBox} box */
function genreField(box) {
  const titles = Object.values(GENRES).map(({ name, title }) => [name, title]);
  const options = [["", OPEN_TEXT.anyGenre], ...titles].map(([value, title]) =>
    el("option", { value, selected: value === last.genre }, title),
  );
  const select = el("select", { "aria-label": OPEN_TEXT.genre }, ...options);
  select.addEventListener("change", () => {
    last.genre = select.value;
    box.read();
  });
  return select;
}

/**
 * Files may be dropped anywhere on the screen, pasted, or picked.
 * @param {HTMLElement} root
 * @param {(files: FileList) => void} take
 * @param {AbortSignal} signal
 */
function fileButton(root, take, signal) {
  const picker = el("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files?.length) take(picker.files);
    picker.value = "";
  });
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    root.classList.remove("dropping");
    if (!data?.files.length) return;
    event.preventDefault();
    take(data.files);
  };
  const hover = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.toggle("dropping", event.type === "dragover");
  };
  addEventListener("dragover", hover, { signal });
  addEventListener("dragleave", hover, { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  // A spreadsheet puts a picture of its cells on the clipboard beside their text.
  const paste = (/** @type {ClipboardEvent} */ event) =>
    event.clipboardData?.getData("text/plain") || receive(event, event.clipboardData);
  addEventListener("paste", paste, { signal });
  return [button({ label: OPEN_TEXT.pick, onPress: () => picker.click() }), picker];
}

/** @type {Show} */
export async function show(root) {
  const [server] = await Promise.all([hasServer(), loadStyles("exchange")]);
  if (!root.isConnected) return;
  const [box, leaving] = [new OpenBox(server), new AbortController()];
  const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const field = el("textarea", { rows: 6, ...plain }, last.text);
  field.addEventListener("input", () => {
    Object.assign(last, { text: field.value, files: [] });
    box.readSoon();
  });
  const take = (/** @type {FileList} */ files) => {
    field.value = "";
    Object.assign(last, { text: "", files: [...files].map((blob) => ({ name: blob.name, blob })) });
    box.read();
  };
  const open = async () => {
    const only = await box.read();
    if (only) play(only);
    else if (!last.text.trim() && last.files.length === 0) {
      box.results.replaceChildren(refusal(OPEN_TEXT.nothing));
    }
  };
  const buttons = [
    button({ label: OPEN_TEXT.open, look: "primary", onPress: open }),
    ...fileButton(root, take, leaving.signal),
    server && genreField(box),
  ];
  const form = el(
    "section",
    { class: "sheet open-box" },
    el("label", { class: "field" }, server ? OPEN_TEXT.field : OPEN_TEXT.linkField, field),
    el("p", { class: "soft" }, server ? OPEN_TEXT.formats : OPEN_TEXT.linksOnly),
    el("div", { class: "row" }, ...buttons),
  );
  showPage(root, OPEN_TEXT.title, form, box.summary, box.results);
  if (last.text || last.files.length > 0) box.read();
  else field.focus();
  return () => {
    leaving.abort();
    box.stop();
  };
}
