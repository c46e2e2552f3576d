import { timeText } from "./records.js";

/** @type {(count: number, noun: string) => string} */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} place */
function ordinal(place) {
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd" };
  return `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

/** @type {Record<string, string>} Why an attempt stands where it does. Saves hold these names. */
export const REASON_TEXT = {
  first: "This is your first attempt, unbroken and unaided. The server is timing it.",
  sending: "Your answer is on its way to the server.",
  accepted: "The server checked your answer and timed it by its own clock.",
  erased: "The server timed this attempt. You have since erased it from the records.",
  noServer: "This copy of the game has no server to keep records.",
  unlisted: "Only the charts of the atlas and the daily charts have records.",
  noStart: "The server did not acknowledge the start within 2 seconds.",
  notFirst: "The server has seen you start this chart before.",
  noFinish: "The server could not be reached for 10 seconds after the finish.",
  tooQuick: "The server does not record a time as quick as this.",
  refused: "The server did not accept this finish.",
  closed: "The page was reloaded or closed during the attempt.",
  again: "The chart was opened again, in a second tab or after the page had closed.",
  imported: "This attempt was carried over in a progress file.",
  suspended: "The browser suspended the page, or the device slept.",
  hidden: "The tab was hidden for over a minute.",
  clock: "The system clock changed, or the device slept.",
  paused: "You paused the clock.",
  hint: "You took a hint.",
  check: "You checked your marks against the answer.",
  rewind: "You rewound to before a mistake.",
  reveal: "You revealed the answer.",
  print: "You printed this chart before finishing it.",
  export: "You exported this chart before finishing it.",
  editor: "You opened this chart in the editor before finishing it.",
  replay: "You have finished this chart before. Your first result stays as it was.",
};

export const DETAILS_TEXT = {
  command: "Explain the standing",
  note: "A standing only ever moves down this list.",
  meanings: {
    ranked: "A first attempt, unbroken and unaided. It enters the records.",
    local: "A first attempt that the server could not time. It is kept in this browser.",
    aided: "A first attempt with help. It is kept in this browser, marked as aided.",
    practice: "A replay. Your first result stays as it was.",
  },
};

export const FASTEST_TEXT = {
  caption: "Fastest first attempts",
  columns: ["Place", "Player", "Time"],
  none: "Nobody has a Ranked time on this chart yet.",
  away: "The records cannot be reached just now.",
  anonymous: "Anonymous",
  you: "You",
  /** @param {string} name */
  yours: (name) => `${name} (you)`,
  addName: "Add your name",
  /** @type {(place: number, finishers: number) => string} */
  place: (place, finishers) =>
    `You are ${ordinal(place)} of ${finishers}${place === 1 ? ", and hold the record" : ""}.`,
  /** @type {(ms: number, standing: string) => string} */
  first: (ms, standing) => `Your first result stays: ${timeText(ms, true)}, ${standing}.`,
};

export const NAME_TEXT = {
  title: "Your name",
  label: "Name in the records",
  note: "Optional, and public. There is no account: this browser’s random token is what makes the times yours.",
  save: "Save",
  saved: "Saved.",
  removed: "Your times now show no name.",
};

export const PROGRESS_TEXT = {
  title: "Progress",
  columns: ["Shelf", "Finished", "Ranked", "Best", "Median"],
  nothing: "–",
  /** @type {(finished: number, all: number) => string} */
  count: (finished, all) => `${finished} of ${all}`,
  /** @type {(finished: number, all: number, ms: number) => string} */
  total: (finished, all, ms) =>
    `${finished} of ${all} charts finished${finished ? `, in ${timeText(ms)} altogether` : ""}.`,
  note: "Times are first results. Best and median leave out the Aided ones.",
};

export const ERASE_TEXT = {
  heading: "Erase from the server",
  note: "Removes your name and your times from the records. Your results in this browser stay.",
  button: "Erase my name and times",
  title: "Erase your name and times?",
  text: "This cannot be undone, and it gives you no new first attempt at any chart.",
  confirm: "Erase",
  done: "Your name and times are erased from the server.",
};

export const TRANSFER_TEXT = {
  heading: "Move your progress",
  note: "Progress is kept in this browser only. Export it as a backup, or to import it elsewhere. Importing adds to what is here, and discards nothing.",
  secret: "Keep the file to yourself: it holds the token that your records belong to.",
  export: "Export",
  import: "Import",
  /** @param {{added: number, kept: number}} counts */
  imported: ({ added, kept }) =>
    `Imported ${some(added, "new result")}, and merged the charts in progress.` +
    (kept ? ` On ${some(kept, "chart")} finished in both places, the result here stays.` : ""),
  unsaved: "This browser’s storage could not hold it all, so keep the file.",
  /** @param {string} why */
  refused: (why) => `Nothing was imported. ${why}`,
  /** @param {number} megabytes */
  tooLarge: (megabytes) => `The file is over ${megabytes} MB, so it is no progress file.`,
  unreadable: "The file is cut short or damaged, or is no progress file.",
  foreign: "This is not a Kugiri progress file.",
  newer: "The file was written by a newer release of Kugiri.",
  /** @param {string} name */
  damaged: (name) => `The file’s entry “${name.slice(0, 60)}” is damaged.`,
};
