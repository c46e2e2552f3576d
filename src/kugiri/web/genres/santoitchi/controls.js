/** @import { Cell, Outcome, Position, Stroke } from "../../types.js" */
import { paint, slot, toggle } from "../../puzzle/drawing.js";
import { DIRECTIONS, edge } from "../../puzzle/grid.js";
import { cellsAlong, edgeAt, edgesAlong } from "../../puzzle/trace.js";
import { claims, ownerOf, REGION_SIZE } from "./regions.js";
import { CUES } from "./text.js";

/**
 * @param {Cell} owner
 * @param {Cell} cursor
 * @returns {Outcome}
 */
function select(owner, cursor) {
  return { hand: { selected: owner, cursor, tool: "claim" } };
}

/**
 * Claims the empty cells of a path, for the region where it starts or else the selected one.
 * @param {Position} position
 * @param {Cell[]} path
 * @returns {Outcome}
 */
function claim({ puzzle, drawing, hand }, path) {
  const owner = ownerOf(puzzle, drawing, path[0]) ?? hand.selected;
  if (owner === null) return { cue: { cell: path[0], text: CUES.unselected } };
  const room = REGION_SIZE - (claims(puzzle, drawing).get(owner)?.length ?? 0);
  const taken = [];
  let cue;
  for (const cell of new Set(path)) {
    if (ownerOf(puzzle, drawing, cell) !== null) continue;
    if (drawing.get(slot(cell)) === "shaded") cue ??= { cell, text: CUES.shaded };
    else if (taken.length >= room) cue ??= { cell, text: CUES.full };
    else if (puzzle.grid.distance(cell, owner) >= REGION_SIZE) cue ??= { cell, text: CUES.far };
    else taken.push(cell);
  }
  return { move: paint(taken, owner), hand: { selected: owner }, cue };
}

/**
 * @param {Position} position
 * @param {Cell[]} path
 * @param {string} tool
 * @returns {Outcome}
 */
function useTool(position, path, tool) {
  const { puzzle, drawing } = position;
  if (path.length === 1 && puzzle.clues[path[0]] !== null) return select(path[0], path[0]);
  const editable = path.filter((cell) => puzzle.clues[cell] === null);
  const undecided = editable.filter((cell) => (drawing.get(slot(cell)) ?? "white") === "white");
  if (tool === "claim") return claim(position, path);
  if (tool === "shade") return { move: paint(editable, "shaded") };
  if (tool === "erase") return { move: paint(editable, null) };
  if (tool === "toggle-shade") return { move: toggle(drawing, editable, "shaded") };
  const owner = path.length === 1 ? ownerOf(puzzle, drawing, path[0]) : null;
  if (owner !== null) return { hand: { selected: owner } };
  return tool === "mark" ? { move: toggle(drawing, undecided, "white") } : {};
}

/**
 * @param {Position} position
 * @param {Stroke} stroke
 * @returns {Outcome}
 */
export function stroke(position, { points, alternate }) {
  const { puzzle, drawing, hand } = position;
  const tool = alternate ? "toggle-shade" : hand.tool;
  const near = edgeAt(puzzle.grid, points[0]);
  if (near && tool === "mark") {
    return { move: toggle(drawing, edgesAlong(puzzle.grid, points), "border") };
  }
  if (near && tool === "erase" && drawing.has(slot(...near.edge))) {
    return { move: paint(edgesAlong(puzzle.grid, points), null) };
  }
  const path = cellsAlong(puzzle.grid, points);
  if (path.length === 0) return {};
  const outcome = useTool(position, path, tool);
  return { ...outcome, hand: { cursor: path[path.length - 1], ...outcome.hand } };
}

/**
 * Selects the number that comes `step` places after the selected one, going round.
 * @param {Position} position
 * @param {1 | -1} step
 */
function cycle({ puzzle, drawing, hand }, step) {
  const numbers = [...claims(puzzle, drawing).keys()];
  const from = hand.selected === null ? Math.min(0, -step) : numbers.indexOf(hand.selected);
  const owner = numbers.at((from + step) % numbers.length);
  return owner === undefined ? null : select(owner, owner);
}

/**
 * @param {Position} position
 * @param {string} name
 * @returns {Outcome | null}
 */
export function command(position, name) {
  const { puzzle, drawing, hand } = position;
  if (name === "apply") return useTool(position, [hand.cursor], hand.tool);
  if (name === "next" || name === "previous") return cycle(position, name === "next" ? 1 : -1);
  if (name === "clear") return { move: paint([hand.cursor], null) };
  if (name === "select") {
    const owner = ownerOf(puzzle, drawing, hand.cursor);
    if (owner !== null) return select(owner, hand.cursor);
    return { cue: { cell: hand.cursor, text: CUES.unowned } };
  }
  const side = DIRECTIONS.find((direction) => name === `edge-${direction}`);
  const other = side ? puzzle.grid.step(hand.cursor, side) : null;
  return other === null ? null : { move: toggle(drawing, [edge(hand.cursor, other)], "border") };
}
