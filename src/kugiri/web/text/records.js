// The words that the play screen needs at once. The rest are in progress.js.

export const API_TEXT = {
  silent: "The server did not answer. Check the connection and try again.",
  /** @param {number} status */
  failed: (status) => `The server could not do this (error ${status}).`,
};

export const STANDING_TEXT = {
  ranked: "Ranked",
  local: "Local only",
  aided: "Aided",
  practice: "Practice",
  sending: "Sending…",
  /** @param {string} word */
  now: (word) => `The attempt is now ${word}.`,
};

export const PAUSE_TEXT = {
  command: "Pause or resume",
  title: "Pause, and end the ranking?",
  text: "Pause hides the board and stops the clock. This attempt becomes Local only: your time is kept in this browser, but cannot enter the records.",
  confirm: "Pause",
  paused: "Paused",
  resume: "Resume",
};

export const AID_TEXT = {
  title: "Continue as Aided?",
  reveal: "The whole answer will be drawn, which finishes this chart.",
  /** @param {number} charts */
  warning: (charts) =>
    charts === 1
      ? "Your first attempt at this chart will become Aided. Its time is kept in this browser, but cannot enter the records."
      : `Your first attempts at ${charts} unfinished charts will become Aided. Their times are kept in this browser, but cannot enter the records.`,
  confirm: {
    hint: "Show the hint",
    check: "Check",
    rewind: "Rewind",
    reveal: "Reveal",
    print: "Print",
    export: "Export",
    editor: "Open the editor",
  },
};

export const CARD_TEXT = {
  /** @param {number} ms */
  record: (ms) => `Record ${timeText(ms)}`,
};

/**
 * Such as `4:07` or `1:02:09`; with tenths, `4:07.3`.
 * @param {number} ms
 * @param {boolean} [tenths]
 */
export function timeText(ms, tenths = false) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  const whole = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  return tenths ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}
