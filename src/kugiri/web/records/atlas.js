// The records' part of the atlas: the link to Progress, and each chart's record on its card.

/** @import { AtlasPage } from "../atlas/screen.js" */
/** @import { Atlas } from "../types.js" */
import { storageEvents } from "../lib/storage.js";
import { loadStyles } from "../lib/styles.js";
import { PROGRESS_TEXT } from "../text/progress.js";
import { linkButton } from "../ui/button.js";
import { api } from "./api.js";
import { settle } from "./ranking.js";
import { redrawNotes } from "./results.js";
import { allResults, resultEvents } from "./store.js";

const PROGRESS_ICON = "M5 20v-6M12 20V9M19 20V4";

/**
 * @param {AtlasPage} page
 * @param {Atlas} atlas
 */
export function extendAtlas({ nav, signal }, { server }) {
  const label = PROGRESS_TEXT.title;
  nav.append(linkButton({ label, icon: PROGRESS_ICON, look: "quiet", href: "#/progress" }));
  loadStyles("records");
  const refresh = () => {
    redrawNotes();
    // Without an answer the cards keep the records that were last heard.
    if (server) api("records", { signal }).then(redrawNotes, () => {});
  };
  resultEvents.on("change", refresh, signal);
  storageEvents.on("change", (name) => name.startsWith("result:") && refresh(), signal);
  for (const [key, { reason }] of allResults()) if (reason === "sending") settle(key);
  refresh();
}
