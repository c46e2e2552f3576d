/** @import { Play } from "../play/play.js" */
import { sound } from "./speaker.js";

/**
 * Gives each event of a play screen its sound.
 * @param {Play} play
 */
export function install(play) {
  const { session } = play;
  session.on("move", ({ move, cause }) => {
    if (cause !== "move") sound(cause);
    else sound(Object.values(move).some((ink) => ink !== null) ? "draw" : "erase");
  });
  session.on("hand", ({ selected, tool }) => {
    if (tool || typeof selected === "number") sound("select");
  });
  session.on("region", () => sound("region"));
  session.on("cue", () => sound("refuse"));
  session.on("finish", () => sound("finish"));
  play.on("command", (name) => {
    if (name === "hint") sound("hint");
  });
}
