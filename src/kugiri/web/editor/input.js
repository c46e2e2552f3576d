// Leads the keyboard, the controller and the buttons on screen to the editor's commands.

/** @import { Command } from "../play/play.js" */
/** @import { Key } from "./desk.js" */
/** @import { Easel } from "./easel.js" */
/** @import { Editor } from "./editor.js" */
import { OPEN_ICON, PRINT_ICON } from "../exchange/doors.js";
import { takeControls } from "../input/controls.js";
import { DOOR_TEXT } from "../text/doors.js";
import { COMMAND_TEXT } from "../text/editor.js";
import { button } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { openMenu } from "../ui/menu.js";
import { commandsOf } from "./commands.js";
import { showControls, showDetails, showDrafts } from "./dialogs.js";
import { printDraft } from "./errands.js";

/**
 * @param {Editor} editor
 * @param {Easel} easel
 * @returns {Command[]}
 */
function allCommands(editor, easel) {
  const controls = () => showControls(editor, allCommands(editor, easel));
  const items = [
    { label: DOOR_TEXT.open, icon: OPEN_ICON, onPress: () => location.assign("#/import") },
    { label: DOOR_TEXT.print, icon: PRINT_ICON, onPress: () => printDraft(editor) },
    { label: COMMAND_TEXT.controls, icon: ICONS.keys, onPress: controls },
  ];
  return [
    // First, so that a genre with a `?` clue takes that key.
    { name: "controls", label: COMMAND_TEXT.controls, keys: ["k", "?"], run: controls },
    ...commandsOf(editor, easel),
    { name: "details", run: () => showDetails(editor) },
    { name: "drafts", run: () => showDrafts(editor) },
    { name: "menu", run: () => openMenu(items) },
  ];
}

/**
 * @param {Editor} editor
 * @param {Easel} easel
 * @param {AbortSignal} signal
 * @returns {Key}
 */
export function connect(editor, easel, signal) {
  const controls = {
    get bindings() {
      return allCommands(editor, easel);
    },
    /** @param {string} name */
    run(name) {
      const own = this.bindings.findLast((command) => command.name === name && command.run);
      if (own?.run) own.run();
      else editor.session?.run(name);
      if (document.documentElement.dataset.input === "pointer") return;
      easel.viewport.reveal(editor.session?.hand.cursor ?? editor.cursor);
    },
    focusBoard: () => easel.board.focus(),
  };
  takeControls(controls, signal);
  return (command, face) => {
    const onPress = (/** @type {MouseEvent} */ event) => {
      // After a click, the next key is meant for the board.
      if (event.detail > 0) controls.focusBoard();
      return typeof command === "string" ? controls.run(command) : command();
    };
    return button({ ...face, onPress });
  };
}
