// Watch how to play: a pointer solves an example, with captions, at the viewer's own pace.

/** @import { Show } from "../types.js" */
import { el } from "../lib/dom.js";
import { WATCH_TEXT } from "../text/learn.js";
import { button, setEnabled } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { showPage } from "../ui/screen.js";
import { gameTabs, genreNamed } from "../ui/tabs.js";
import { loadDemonstration, prepare } from "./content.js";
import { puzzleOf } from "./figure.js";
import { onward, PLAY_ICON } from "./onward.js";
import { Performance } from "./performance.js";
import { Playback } from "./playback.js";
import { prefersStillness, Stage } from "./stage.js";
import { noteWelcomed } from "./welcome.js";

const PAUSE_ICON = "M9 6v12M15 6v12";

/** @type {(performance: Performance, playback: Playback) => HTMLElement} */
function captions(performance, playback) {
  const { scenes } = performance;
  const bars = scenes.map(() => el("i"));
  const count = el("p", { class: "caption" });
  const words = el("p", { class: "demo-caption", "aria-live": "polite" });
  // The longest caption holds the room, so that the buttons never move under a finger.
  const spacers = scenes.map(({ caption }) => el("p", { class: "demo-spacer" }, caption));
  playback.on("change", () => {
    const { index } = performance;
    if (words.textContent === scenes[index].caption) return;
    words.textContent = scenes[index].caption;
    count.textContent = WATCH_TEXT.count(index + 1, scenes.length);
    for (const [place, bar] of bars.entries()) bar.classList.toggle("seen", place <= index);
  });
  const progress = el("div", { class: "demo-progress" }, count, ...bars);
  return el("div", {}, progress, el("div", { class: "demo-words" }, words, ...spacers));
}

/** @type {(performance: Performance, playback: Playback) => HTMLElement} */
function transport(performance, playback) {
  /** @type {(label: string, icon: string, onPress: () => void) => HTMLElement} */
  const key = (label, icon, onPress) => button({ label, icon, look: "stacked", onPress });
  const replay = key(WATCH_TEXT.replay, ICONS.restart, () => playback.replay());
  const back = key(WATCH_TEXT.previous, ICONS.back, () => playback.step(-1));
  const next = key(WATCH_TEXT.next, ICONS.forward, () => playback.step(1));
  const toggle = key(WATCH_TEXT.play, PLAY_ICON, () =>
    playback.playing ? playback.pause() : playback.play(),
  );
  const [path, name] = toggle.querySelectorAll("path, span");
  playback.on("change", () => {
    const label = playback.playing ? WATCH_TEXT.pause : WATCH_TEXT.play;
    if (name.textContent !== label) {
      name.textContent = label;
      path.setAttribute("d", playback.playing ? PAUSE_ICON : PLAY_ICON);
    }
    setEnabled(back, performance.index > 0);
    setEnabled(next, !performance.lastScene);
  });
  const attributes = { class: "demo-transport", role: "group", "aria-label": WATCH_TEXT.transport };
  return el("div", attributes, replay, back, toggle, next);
}

/** @type {Show} */
export async function show(root, [name]) {
  const genre = genreNamed(name);
  const [{ clues, scenes }, atlas] = await Promise.all([
    loadDemonstration(genre.name),
    prepare("watch"),
  ]);
  if (!root.isConnected) return;
  const performance = new Performance(puzzleOf(genre, clues), scenes);
  const playback = new Playback(performance);
  const stage = new Stage(performance);
  const desk = el(
    "div",
    { class: "demo-desk" },
    captions(performance, playback),
    transport(performance, playback),
    onward(atlas, genre, ["learn"]),
  );
  root.className = "watch";
  showPage(
    root,
    WATCH_TEXT.title(genre.title),
    gameTabs("watch", genre),
    el("div", { class: "demo" }, stage.element, desk),
  );
  noteWelcomed();
  playback.on("change", () => stage.draw());
  const pause = () => playback.pause();
  document.addEventListener("visibilitychange", pause);
  if (prefersStillness() || document.hidden) pause();
  else playback.play();
  return () => {
    document.removeEventListener("visibilitychange", pause);
    pause();
  };
}
