/** @import { Dispose, Show } from "../types.js" */
import { el } from "../lib/dom.js";
import { APP_TEXT } from "../text/app.js";
import { button, linkButton } from "../ui/button.js";
import { clearAnnouncements } from "../ui/notice.js";
import { showPage } from "../ui/screen.js";
import { parts } from "./parts.js";

/** @type {Dispose | void} */
let dispose;

/**
 * The screen's name and its parameters, without a tail such as `&fbclid=…`.
 * @param {string} hash
 */
function parse(hash) {
  const [path] = hash.replace(/^#\/?/, "").split(/[?&]/);
  const [name, ...params] = path.replace(/\/+$/, "").split("/");
  return { name, params };
}

/**
 * @param {string} name
 * @returns {Promise<Show>}
 */
async function findScreen(name) {
  if (!Object.hasOwn(parts.routes, name)) throw new Error(APP_TEXT.noScreen);
  try {
    return (await parts.routes[name]()).show;
  } catch (cause) {
    throw new Error(APP_TEXT.unreachable, { cause });
  }
}

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
function showFailure(root, error) {
  const { message, cause } = error instanceof Error ? error : new Error(String(error));
  if (cause) console.warn(cause);
  const atlas = linkButton({ label: APP_TEXT.toAtlas, href: "#/", look: "primary" });
  const retry =
    Boolean(cause) && button({ label: APP_TEXT.reload, onPress: () => location.reload() });
  root.className = "";
  showPage(
    root,
    APP_TEXT.failed,
    el("p", { role: "alert" }, message),
    el("p", { class: "row" }, atlas, retry),
  );
}

/** Each screen gets a root of its own, so one that loads slowly cannot draw over its successor. */
async function route() {
  dispose?.();
  dispose = undefined;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  clearAnnouncements();
  const root = el("main");
  document.querySelector("main")?.replaceWith(root);
  scrollTo(0, 0);
  const { name, params } = parse(location.hash);
  try {
    const show = await findScreen(name);
    if (!root.isConnected) return;
    const leave = await show(root, params);
    if (root.isConnected) dispose = leave;
    else leave?.();
  } catch (error) {
    if (root.isConnected) showFailure(root, error);
  }
  if (document.activeElement === document.body)
    root.querySelector("h1")?.focus({ preventScroll: true });
}

/** Resolves when the first screen shows. */
export function startRouter() {
  addEventListener("hashchange", route);
  return route();
}
