// The gate that every hint, check, reveal, print and edit of a chart passes first.

/** @import { Chart } from "../types.js" */
import { AID_TEXT } from "../text/records.js";
import { ask } from "../ui/dialog.js";
import { stateOf } from "./state.js";

/** @typedef {keyof typeof AID_TEXT.confirm} Aid */

/**
 * Makes the unfinished first attempts at these charts Aided, once the player has agreed to that.
 * It asks nothing where none is at stake.
 * @param {Chart | Chart[]} charts
 * @param {Aid} kind
 * @returns {Promise<boolean>} whether to go ahead
 */
export async function aid(charts, kind) {
  const atStake = [charts]
    .flat()
    .map(stateOf)
    .filter((attempt) => {
      attempt.refresh();
      return !attempt.done && (attempt.standing === "ranked" || attempt.standing === "local");
    });
  if (atStake.length === 0) return true;
  const words = {
    title: AID_TEXT.title,
    text: `${kind === "reveal" ? AID_TEXT.reveal : ""} ${AID_TEXT.warning(atStake.length)}`.trim(),
    confirm: AID_TEXT.confirm[kind],
  };
  if (!(await ask(words))) return false;
  for (const attempt of atStake) attempt.lower("aided", kind);
  return true;
}
