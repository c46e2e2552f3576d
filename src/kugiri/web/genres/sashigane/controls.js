/** @import { Cell, Edge, Outcome, Position, Stroke } from "../../types.js" */
import { paint, slot, toggle } from "../../puzzle/drawing.js";
import { DIRECTIONS, edge } from "../../puzzle/grid.js";
import { cellsAlong, edgeAt, edgesAlong, isTap } from "../../puzzle/trace.js";
import { bendOf } from "./blocks.js";

/** @typedef {"border" | "link"} EdgeInk */

/**
 * @param {Position} position
 * @param {boolean} [alternate]
 * @returns {EdgeInk}
 */
function inkInHand({ hand }, alternate = false) {
  return (hand.tool === "link") !== alternate ? "link" : "border";
}

/**
 * Selects a cell, or completes the pair.
 * @param {Position} position
 * @param {Cell} cell
 * @param {EdgeInk} ink
 * @returns {Outcome}
 */
function tapCell({ puzzle, drawing, hand: { selected } }, cell, ink) {
  if (selected === null || puzzle.grid.distance(selected, cell) !== 1) {
    return { hand: { cursor: cell, selected: cell === selected ? null : cell } };
  }
  const move = toggle(drawing, [edge(selected, cell)], ink);
  return { move, hand: { cursor: cell, selected: null } };
}

/**
 * The path without the cells from which the pointer backed out.
 * @param {Cell[]} path
 */
function withoutRetreats(path) {
  /** @type {Cell[]} */
  const kept = [];
  for (const cell of path) {
    if (kept.at(-2) === cell) kept.pop();
    else kept.push(cell);
  }
  return kept;
}

/**
 * Outlines the L that a path traces.
 * @param {Position} position
 * @param {Cell[]} trail
 * @returns {Outcome}
 */
function outline({ puzzle: { grid }, drawing }, trail) {
  if (new Set(trail).size < trail.length || bendOf(grid, trail) === null) return { trail };
  const { inner, outer } = grid.edgesOf(trail);
  const crossing = inner.filter(([a, b]) => drawing.get(slot(a, b)) === "border");
  const move = { ...paint(outer, "border"), ...paint(crossing, null) };
  return { move, trail, hand: { cursor: trail[trail.length - 1], selected: null } };
}

/**
 * @param {Position} position
 * @param {Stroke} stroke
 * @returns {Outcome}
 */
export function stroke(position, { points, alternate }) {
  const { puzzle, drawing, hand } = position;
  const ink = inkInHand(position, alternate);
  const path = cellsAlong(puzzle.grid, points);
  if (path.length === 0 || hand.tool === "pan") return {};
  const onEdge = hand.selected === null && edgeAt(puzzle.grid, points[0]) !== null;
  if (onEdge && (ink === "border" || isTap(points))) {
    return { move: toggle(drawing, edgesAlong(puzzle.grid, points), ink) };
  }
  if (isTap(points)) return tapCell(position, path[0], ink);
  const trail = withoutRetreats(path);
  if (ink === "border") return outline(position, trail);
  /** @type {Edge[]} */
  const crossed = trail.slice(1).map((cell, index) => edge(trail[index], cell));
  const edges = crossed.filter(([a, b]) => puzzle.grid.distance(a, b) === 1);
  return { move: toggle(drawing, edges, ink), hand: { selected: null } };
}

/**
 * @param {Position} position
 * @param {string} name
 * @returns {Outcome | null}
 */
export function command(position, name) {
  const { puzzle, drawing, hand } = position;
  if (name === "apply") return tapCell(position, hand.cursor, inkInHand(position));
  if (name === "link") return { hand: { tool: hand.tool === "link" ? "border" : "link" } };
  if (name === "clear" || name === "back") {
    return hand.selected === null ? null : { hand: { selected: null } };
  }
  const side = DIRECTIONS.find((direction) => name === `edge-${direction}`);
  const other = side ? puzzle.grid.step(hand.cursor, side) : null;
  if (other === null) return null;
  return { move: toggle(drawing, [edge(hand.cursor, other)], inkInHand(position)) };
}
