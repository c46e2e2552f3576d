/** @import { Play } from "../play/play.js" */
import { loadAll } from "../app/parts.js";
import { dayOf } from "./days.js";

/**
 * Every play screen loads this, so what only a daily chart needs is fetched apart.
 * @param {Play} play
 */
export async function install(play) {
  const day = dayOf(play.chart.id);
  if (!day) return;
  const [extras] = await loadAll([() => import("./extras.js")]);
  await extras?.addExtras(play, day);
}
