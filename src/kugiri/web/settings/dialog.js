import { loadAll, parts } from "../app/parts.js";
import { el } from "../lib/dom.js";
import { SETTINGS_TEXT } from "../text/settings.js";
import { choices } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { switchRow } from "./rows.js";
import { changeSetting, setting } from "./settings.js";

export async function showSettings() {
  const { title, theme, themes, errors, clock, letterKeys } = SETTINGS_TEXT;
  const added = await loadAll(parts.settingsRows);
  if (document.querySelector("dialog.settings[open]")) return;
  const rows = [
    choices(theme, themes, setting("theme"), (value) => changeSetting("theme", value)),
    switchRow("errors", errors.label, errors.note),
    switchRow("clock", clock.label, clock.note),
    switchRow("letterKeys", letterKeys.label, letterKeys.note),
    ...(await Promise.all(added.map((module) => module.settingsRows()))).flat(),
  ];
  openDialog({ title, look: "settings", body: [el("div", { class: "rows" }, ...rows)] });
}
