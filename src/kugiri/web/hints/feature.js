// Puts the aids on the play screen: their button, keys and menu items.

/** @import { Play } from "../play/play.js" */
import { PAD } from "../input/buttons.js";
import { loadStyles } from "../lib/styles.js";
import { hasServer } from "../records/api.js";
import { CHECK_TEXT, HINT_TEXT, WALK_TEXT } from "../text/hints.js";
import { button } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { Aids } from "./aids.js";
import { dataFile } from "./steps.js";

const HINT_ICON = "M9.5 17.5h5M10.5 20.5h3M9.5 14.5a5.5 5.5 0 1 1 5 0z";
const REWIND_ICON = "M12 6v12l-8-6zM20 6v12l-8-6z";
const REVEAL_ICON = "M3 12q9-12 18 0-9 12-18 0M14.5 12a2.5 2.5 0 1 0 0 .01";
const WALK_ICON = "M4 19h5v-5h5V9h6V5";

/**
 * @param {Play} play
 * @param {Aids} aids
 */
function addCommands(play, aids) {
  const { session, commands } = play;
  const { panel } = aids;
  const leave = commands.findLast(({ name, run }) => name === "back" && run)?.run;
  const back = () => {
    if (!panel.view || play.covered) leave?.();
    else if (!session.run("back")) panel.close();
  };
  commands.push(
    {
      name: "hint",
      label: HINT_TEXT.command,
      keys: ["h"],
      buttons: [PAD.rightTrigger],
      run: () => aids.hint(),
    },
    { name: "reason-back", label: HINT_TEXT.previous, keys: [","], run: () => panel.turn(-1) },
    { name: "reason-on", label: HINT_TEXT.next, keys: ["."], run: () => panel.turn(1) },
    { name: "check", label: CHECK_TEXT.command, keys: ["v"], run: () => aids.check() },
    { name: "rewind", label: CHECK_TEXT.rewindCommand, keys: ["w"], run: () => aids.rewind() },
    { name: "reveal", run: () => aids.reveal() },
    { name: "back", run: back },
  );
}

/** @param {Play} play */
function addMenuItems(play) {
  const when = () => !play.session.solved && !play.covered;
  const items = [
    ["check", CHECK_TEXT.command, ICONS.tick],
    ["rewind", CHECK_TEXT.rewindCommand, REWIND_ICON],
    ["reveal", CHECK_TEXT.reveal, REVEAL_ICON],
  ];
  play.menu.unshift(
    ...items.map(([name, label, icon]) => ({ label, icon, when, onPress: () => play.run(name) })),
  );
}

/**
 * @param {Play} play
 * @param {Aids} aids
 */
function offerWalkthrough(play, aids) {
  const face = { label: WALK_TEXT.open, icon: WALK_ICON, onPress: () => aids.walk() };
  play.finishParts.push(() => button(face));
  play.menu.push({ ...face, when: () => play.session.solved });
}

/** @param {Play} play */
export async function install(play) {
  const { shelf } = play.chart;
  const aids = new Aids(play);
  loadStyles("hints");
  addCommands(play, aids);
  addMenuItems(play);
  play.addButton({ command: "hint", label: HINT_TEXT.hint, icon: HINT_ICON });
  // Fetched ahead, so that the first hint is instant. A failure is told when a hint is asked for.
  if (shelf) dataFile(`steps/${shelf}`).catch(() => {});
  if (shelf || (await hasServer())) offerWalkthrough(play, aids);
}
