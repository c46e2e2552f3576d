import { chartCard } from "../atlas/card.js";
import { el } from "../lib/dom.js";
import { chartOfCode } from "../puzzle/charts.js";
import { sizeText } from "../text/app.js";

/**
 * The card of a puzzle on the player's own shelf. Its link holds the whole puzzle.
 * @param {string} code
 */
export async function ownCard(code) {
  const chart = await chartOfCode(code);
  const card = chartCard(chart, { name: chart.title, href: `#/open/${code}` });
  card.querySelector(".card-name")?.after(" ", el("span", {}, sizeText(chart.puzzle.grid)));
  return { chart, card };
}
