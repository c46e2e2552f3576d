// New puzzle: the server makes one to order, and it opens by its link like any other.

/** @import { Show } from "../types.js" */
/** @import { Wish } from "./wish.js" */
import { blankBoard } from "../board/blank.js";
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { decode } from "../puzzle/link.js";
import { hasServer } from "../records/api.js";
import { APP_TEXT, LEVEL_TEXT, sizeText } from "../text/app.js";
import { NEW_TEXT, OWN_TEXT } from "../text/own.js";
import { showPage } from "../ui/screen.js";
import { wishFields } from "./form.js";
import { make } from "./making.js";
import { shelve } from "./store.js";
import { isSide, lastWish, placeWish } from "./wish.js";

/** @param {Wish} wish */
function sketch(wish) {
  const words = el(
    "div",
    {},
    el("h2", {}, GENRES[wish.genre].title),
    el("p", { class: "soft" }, `${sizeText(wish)} · ${LEVEL_TEXT[wish.level]}`),
  );
  return [el("div", { class: "new-picture" }, blankBoard(wish.genre, wish)), words];
}

/** @type {(wish: Wish, trouble: HTMLElement) => Promise<void>} */
async function order(wish, trouble) {
  trouble.textContent = "";
  try {
    const code = await make(placeWish(wish));
    if (code === null) return;
    shelve(decode(code));
    location.hash = `#/open/${code}`;
  } catch (error) {
    trouble.textContent = NEW_TEXT.refused(/** @type {Error} */ (error).message);
  }
}

/** @type {Show} */
export async function show(root) {
  const [server] = await Promise.all([hasServer(), loadStyles("own")]);
  if (!server) throw new Error(APP_TEXT.noScreen);
  if (!root.isConnected) return;
  const wish = lastWish();
  const preview = el("div", { class: "new-preview" });
  const trouble = el("p", { class: "new-trouble", role: "alert" });
  const fields = wishFields(wish, () => {
    trouble.textContent = "";
    if (isSide(wish.width) && isSide(wish.height)) preview.replaceChildren(...sketch(wish));
  });
  const submit = el("button", { type: "submit", class: "button primary" }, NEW_TEXT.make);
  const form = el(
    "form",
    { class: "new-puzzle sheet" },
    preview,
    el("div", {}, fields, trouble, submit),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    order(wish, trouble);
  });
  const shelf = el("a", { href: "#/shelf" }, NEW_TEXT.toShelf);
  showPage(
    root,
    OWN_TEXT.newPuzzle,
    form,
    el("p", { class: "new-note" }, NEW_TEXT.note, " ", shelf),
  );
}
