// Trial mode: bookmark a position, try a line in another ink, then keep it or drop back.

/** @import { Play } from "./play.js" */
import { PAD } from "../input/buttons.js";
import { el } from "../lib/dom.js";
import { TRIAL_TEXT } from "../text/trial.js";
import { button } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { announce } from "../ui/notice.js";

/** @param {Play} play */
export function install(play) {
  const { session } = play;
  const onTrial = () => session.history.bookmark !== null;
  const toggle = () => {
    if (session.solved) return;
    session.setTrial(!onTrial());
    announce(onTrial() ? TRIAL_TEXT.begun : TRIAL_TEXT.kept);
  };
  const drop = () => {
    const { bookmark } = session.history;
    if (bookmark === null) return;
    session.seek(bookmark);
    session.setTrial(false);
    announce(TRIAL_TEXT.dropped);
  };
  play.commands.push(
    { name: "trial", label: TRIAL_TEXT.toggle, keys: ["t"], buttons: [PAD.leftStick], run: toggle },
    {
      name: "drop",
      label: TRIAL_TEXT.dropCommand,
      keys: ["d"],
      buttons: [PAD.rightStick],
      run: drop,
    },
  );
  const switcher = play.addButton({ command: "trial", label: TRIAL_TEXT.trial, icon: ICONS.trial });
  const panel = el(
    "div",
    { class: "panel trial-panel" },
    el("p", {}, TRIAL_TEXT.banner),
    button({ label: TRIAL_TEXT.drop, onPress: () => play.run("drop") }),
    button({ label: TRIAL_TEXT.keep, onPress: () => play.run("trial") }),
  );
  const refresh = () => {
    switcher.setAttribute("aria-pressed", String(onTrial()));
    play.setPanel("trial", onTrial() ? panel : null);
  };
  session.on("history", refresh);
  session.on("reset", refresh);
  refresh();
}
