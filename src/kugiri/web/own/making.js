// The wait for a new puzzle, in a dialog. Closing it in any way ends the server's work.

/** @import { Wish } from "./wish.js" */
import { el, svg } from "../lib/dom.js";
import { queued } from "../records/api.js";
import { APP_TEXT } from "../text/app.js";
import { NEW_TEXT } from "../text/own.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";

const LONG_MS = 8000;

/** A pen that divides a square, over and over. */
function pen() {
  return svg(
    "svg",
    { class: "making-pen", viewBox: "-2 -2 64 64", "aria-hidden": "true" },
    svg("path", { d: "M0 0h60v60H0z" }),
    svg("path", { class: "ink", pathLength: 1, d: "M45 0v15H15v30H0M15 45h30V30h15M30 15v15h15" }),
  );
}

/**
 * Throws an ApiError.
 * @param {Wish} wish
 * @returns {Promise<string | null>} the puzzle's link code, or null if the player cancelled
 */
export async function make(wish) {
  const work = new AbortController();
  const status = el("p", { role: "status" }, NEW_TEXT.making);
  const say = (/** @type {string} */ text) => {
    clearTimeout(timer);
    status.textContent = text;
  };
  const timer = setTimeout(say, LONG_MS, NEW_TEXT.long);
  const cancel = button({ label: APP_TEXT.cancel, onPress: () => dialog.close() });
  const body = [el("div", { class: "making" }, pen(), status)];
  const dialog = openDialog({ title: NEW_TEXT.makingTitle, body, actions: [cancel] });
  dialog.addEventListener("close", () => work.abort());
  try {
    const { code } = await queued("generate", {
      body: wish,
      signal: work.signal,
      onBusy: () => say(NEW_TEXT.busy),
    });
    return dialog.open ? code : null;
  } catch (error) {
    if (work.signal.aborted) return null;
    throw error;
  } finally {
    clearTimeout(timer);
    dialog.close();
  }
}
