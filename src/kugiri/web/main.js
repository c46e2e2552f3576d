import { loadAll, parts } from "./app/parts.js";
import { startRouter } from "./app/router.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { storageEvents } from "./lib/storage.js";
import { applySettings } from "./settings/settings.js";
import { STORAGE_TEXT } from "./text/app.js";
import { notify } from "./ui/notice.js";
import { WIRING } from "./wiring.js";

/** Each kind of trouble is told once a visit, not at every move. */
function reportStorageTrouble() {
  const told = new Set();
  storageEvents.on("trouble", (kind) => {
    if (!told.has(kind)) notify(STORAGE_TEXT[kind]);
    told.add(kind);
  });
}

async function start() {
  Object.assign(parts, WIRING);
  reportStorageTrouble();
  applySettings();
  listenToKeyboard();
  await startRouter();
  for (const service of await loadAll(parts.services)) service.start();
}

start();
