/** The live audio context: silent before the first gesture, and while the tab is hidden. */

import { setting, settingsEvents } from "../settings/settings.js";
import { Band } from "./band.js";
import { EFFECTS } from "./effects.js";
import { verse } from "./music.js";

/** A verse is composed this many seconds before it is due, so that a busy page cannot delay it. */
const LEAD = 2;
const FADE = 0.08;
/** One move can finish many regions at once, and they should sound as one. */
const SAME_MOMENT = 0.04;

class Speaker {
  context = new AudioContext();
  #band = new Band(this.context, Math.random);
  #effects = this.#band.channel();
  /** @type {{channel: GainNode, timer: number} | null} */
  #music = null;
  /** @type {Map<string, number>} */
  #lastHeard = new Map();

  /** @param {keyof typeof EFFECTS} name */
  effect(name) {
    const now = this.context.currentTime;
    if (now - (this.#lastHeard.get(name) ?? -1) < SAME_MOMENT) return;
    this.#lastHeard.set(name, now);
    this.#band.play(EFFECTS[name], this.#effects, now);
  }

  startMusic() {
    if (this.#music) return;
    const channel = this.#band.channel();
    let due = this.context.currentTime + 1;
    // By the context's clock, which stands still while the tab is hidden.
    const compose = () => {
      if (due > this.context.currentTime + LEAD) return;
      const { notes, seconds } = verse(Math.random);
      due = Math.max(due, this.context.currentTime);
      this.#band.play(notes, channel, due);
      due += seconds;
    };
    compose();
    this.#music = { channel, timer: setInterval(compose, 500 * LEAD) };
  }

  stopMusic() {
    if (!this.#music) return;
    clearInterval(this.#music.timer);
    this.#music.channel.gain.setTargetAtTime(0, this.context.currentTime, FADE);
    this.#music = null;
  }
}

/** @type {Speaker | null} */
let speaker = null;

/** Brings the sound in line with the settings and the tab. */
function update() {
  if (!("AudioContext" in window)) return;
  const wanted = (setting("music") || setting("effects")) && !document.hidden;
  if (wanted && navigator.userActivation?.hasBeenActive) speaker ??= new Speaker();
  if (!speaker) return;
  if (setting("music")) speaker.startMusic();
  else speaker.stopMusic();
  // A browser with no sound device may refuse. The game goes on in silence.
  (wanted ? speaker.context.resume() : speaker.context.suspend()).catch(() => {});
}

/** @param {keyof typeof EFFECTS} name */
export function sound(name) {
  if (!setting("effects") || document.hidden) return;
  update();
  speaker?.effect(name);
}

export function start() {
  settingsEvents.on("change", update);
  document.addEventListener("visibilitychange", update);
  // Safari resumes a context only inside a gesture, and suspends it again after a phone call.
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, update, true);
}
