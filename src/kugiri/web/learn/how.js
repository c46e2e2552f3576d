// How to play: one game's goal, rules, ending, tips, questions, records and controls.

/** @import { Binding, Genre, Show } from "../types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Lesson, Topic } from "./content.js" */
import { still } from "../board/still.js";
import { el, uniqueId } from "../lib/dom.js";
import { commonBindings } from "../play/commands.js";
import { bindingsTable, gesturesTable } from "../play/shortcuts.js";
import { decode } from "../puzzle/link.js";
import { drawingOf } from "../puzzle/marks.js";
import { STANDINGS } from "../records/store.js";
import { LEARN_TEXT, RECORDS_LESSON } from "../text/learn.js";
import { STANDING_TEXT } from "../text/records.js";
import { ICONS, icon } from "../ui/icons.js";
import { showPage } from "../ui/screen.js";
import { gameTabs, genreNamed } from "../ui/tabs.js";
import { loadLesson, prepare } from "./content.js";
import { FEATURE_BINDINGS } from "./features.js";
import { figureRow } from "./figure.js";
import { lessonButton, onward } from "./onward.js";

const { headings } = LEARN_TEXT;

/** @type {(heading: string, ...content: Child[]) => HTMLElement} */
function section(heading, ...content) {
  const id = uniqueId();
  return el("section", { "aria-labelledby": id }, el("h2", { id }, heading), ...content);
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
function fold(title, ...content) {
  const summary = el("summary", {}, title, icon(ICONS.forward));
  return el("details", { class: "fold" }, summary, el("div", {}, ...content));
}

/** @type {(genre: Genre, lesson: Lesson) => HTMLElement} */
function goal(genre, lesson) {
  const puzzle = decode(genre.emblem.code);
  const emblem = still(puzzle, drawingOf(puzzle, genre.emblem.answer), LEARN_TEXT.emblem).element;
  const words = el(
    "div",
    {},
    el("h2", { class: "caption" }, headings.goal),
    el("p", {}, lesson.goal),
  );
  return el("div", { class: "goal" }, emblem, words, lessonButton("watch", genre));
}

/** @type {(genre: Genre, topics: Topic[]) => HTMLElement} */
function rules(genre, topics) {
  const items = topics.map(({ title, text, figures = [] }) => {
    const words = el("div", {}, el("h3", {}, title), el("p", {}, text));
    return el("li", { class: "sheet" }, words, figureRow(genre, figures));
  });
  return el("ol", { class: "rules" }, ...items);
}

/** @param {Topic[]} topics */
function tips(topics) {
  const items = topics.map(({ title, text }) =>
    el("li", {}, el("h3", {}, title), el("p", {}, text)),
  );
  return el("ul", { class: "tips" }, ...items);
}

/** @type {(genre: Genre, topics: Topic[]) => HTMLElement} */
function questions(genre, topics) {
  const folds = topics.map(({ title, text, figures }) =>
    fold(title, el("p", {}, text), figures && figureRow(genre, figures)),
  );
  return el("div", {}, ...folds);
}

/** @param {boolean} server */
function records(server) {
  const standings = STANDINGS.filter((standing) => server || standing !== "ranked").map(
    (standing) =>
      el(
        "div",
        {},
        el("dt", {}, STANDING_TEXT[standing]),
        el("dd", {}, RECORDS_LESSON.standings[standing]),
      ),
  );
  const lead = server ? RECORDS_LESSON.lead : RECORDS_LESSON.alone;
  return [el("p", {}, lead), el("dl", { class: "terms" }, ...standings)];
}

/** @param {Genre} genre */
function controls(genre) {
  /** @type {Binding[]} */
  const bindings = [...commonBindings(genre), ...FEATURE_BINDINGS];
  return [
    gesturesTable(genre),
    fold(LEARN_TEXT.keys, bindingsTable(bindings), el("p", { class: "soft" }, LEARN_TEXT.menus)),
  ];
}

/** @type {Show} */
export async function show(root, [name]) {
  const genre = genreNamed(name);
  const [lesson, atlas] = await Promise.all([loadLesson(genre.name), prepare()]);
  if (!root.isConnected) return;
  root.className = "lesson";
  showPage(
    root,
    LEARN_TEXT.howTitle(genre.title),
    gameTabs("learn", genre),
    goal(genre, lesson),
    section(headings.rules, rules(genre, lesson.rules)),
    section(headings.ending, el("p", {}, lesson.ending), el("p", {}, LEARN_TEXT.mistakes)),
    section(headings.controls, ...controls(genre)),
    section(headings.tips, tips(lesson.tips)),
    section(headings.questions, questions(genre, [...lesson.questions, ...LEARN_TEXT.questions])),
    section(headings.records, ...records(atlas.server)),
    onward(atlas, genre, ["watch", "about"]),
  );
}
