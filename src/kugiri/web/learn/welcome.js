// The offer of a demonstration, which the atlas makes on a first visit only.

import { GENRES } from "../genres/index.js";
import { el, uniqueId } from "../lib/dom.js";
import { exists, write } from "../lib/storage.js";
import { APP_TEXT } from "../text/app.js";
import { LEARN_TEXT, WELCOME_TEXT } from "../text/learn.js";
import { button, linkButton } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { PLAY_ICON } from "./onward.js";

const ENTRY = "welcomed";

export const wasWelcomed = () => exists(ENTRY);

export function noteWelcomed() {
  write(ENTRY, { version: 1 });
}

export function welcomeBanner() {
  const id = uniqueId();
  const links = Object.values(GENRES).map(({ name, title }) =>
    linkButton({ label: title, icon: PLAY_ICON, href: `#/watch/${name}` }),
  );
  const onPress = () => {
    banner.closest("main")?.querySelector("h1")?.focus({ preventScroll: true });
    banner.remove();
  };
  const banner = el(
    "section",
    { class: "welcome", "aria-labelledby": id },
    el("div", {}, el("h2", { id }, WELCOME_TEXT.title), el("p", {}, WELCOME_TEXT.text)),
    el("div", { class: "row", role: "group", "aria-label": LEARN_TEXT.screens.watch }, ...links),
    button({ label: APP_TEXT.dismiss, icon: ICONS.close, look: "quiet icon-only", onPress }),
  );
  return banner;
}
