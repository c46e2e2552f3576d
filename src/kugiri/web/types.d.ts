// The shapes of the data that the page's modules hand to each other.

import type { Grid } from "./puzzle/grid.js";

/** Cells are numbered from 0 in reading order. */
export type Cell = number;
/** Two neighbouring cells, the lower first. */
export type Edge = [Cell, Cell];
/** A position on the board, in cells from its top-left corner. */
export type Point = { x: number; y: number };
export type Direction = "up" | "down" | "left" | "right";

export type Clue = null | number | "^" | "v" | "<" | ">" | "o" | "?";
export interface Puzzle {
  genre: string;
  grid: Grid;
  clues: Clue[];
  meta: Record<string, string>;
}

/** A region number for each cell in reading order, null where it is shaded. */
export type Answer = (number | null)[];

/** The engine's mark. `owner` holds a cell and then its number's cell. */
export interface Mark {
  kind: "border" | "link" | "shaded" | "white" | "owner";
  cells: Cell[];
}

/** What stands in a slot. A number is the cell of the clue that owns this cell. */
export type Ink = "border" | "link" | "shaded" | "white" | number;
/** Everything that a player has drawn, by slot: `"7"` is a cell and `"7-8"` an edge. */
export type Drawing = ReadonlyMap<string, Ink>;
/** One gesture: what it puts in each slot, null to clear it. */
export type Move = Record<string, Ink | null>;

/** What Undo does not bring back. */
export interface Hand {
  cursor: Cell;
  selected: Cell | null;
  tool: string;
}

/** A pointer's path from press to release. `alternate` is the right button or a pen's barrel. */
export interface Stroke {
  points: Point[];
  alternate: boolean;
}

/** What a command or a stroke comes to. A cue says why it was refused; a trail is shown meanwhile. */
export interface Outcome {
  move?: Move;
  hand?: Partial<Hand>;
  cue?: Cue;
  trail?: Cell[];
}
export interface Cue {
  cell: Cell;
  text: string;
}

export interface Position {
  puzzle: Puzzle;
  drawing: Drawing;
  hand: Hand;
}

export interface Violation {
  rule: string;
  cells: Cell[];
}
/** `clue` is set where a region is outlined as belonging to that cell's number. */
export interface Region {
  cells: Cell[];
  done: boolean;
  clue?: Cell;
}
/** What the rules make of a drawing, without consulting the puzzle's answer. */
export interface Review {
  regions: Region[];
  violations: Violation[];
  answer: Answer | null;
}

export interface Tool {
  name: string;
  label: string;
  icon: string;
}
/** A command with its keys (`KeyboardEvent.key`, lower case) and standard controller buttons. */
export interface Binding {
  name: string;
  /** Absent where it adds keys or buttons to a command that has its label already. */
  label?: string;
  keys?: string[];
  buttons?: number[];
}

export interface Genre {
  name: string;
  title: string;
  tagline: string;
  /** What to tell a player who may not know how to begin or end; mostly nothing. */
  prompt(drawing: Drawing, review: Review): string;
  /** The clues that it has besides numbers. */
  symbols: string;
  /** The least and the greatest number that an answer on this grid can meet. */
  numbers(grid: Grid): [number, number];
  /** Whether an answer still stands when a clue is taken away. */
  removable: boolean;
  /** Whether numbers stand in circles. */
  circled: boolean;
  /** A small solved board that stands for the genre. */
  emblem: { code: string; answer: Answer };
  /** The first is in hand when a chart opens. */
  tools: Tool[];
  bindings: Binding[];
  /** Gestures and their effects, for the list of controls. */
  gestures: [string, string][];
  /** Each rule's reason, for a player who has broken it. */
  reasons: Record<string, string>;
  /** The rules that a whole answer breaks, as the engine names them. */
  check(puzzle: Puzzle, answer: Answer): Violation[];
  review(puzzle: Puzzle, drawing: Drawing): Review;
  /** Null when the command is not this genre's, or does not apply just now. */
  command(position: Position, name: string): Outcome | null;
  stroke(position: Position, stroke: Stroke): Outcome;
  /** The marks that a drawing implies beyond those that are drawn. */
  implied(puzzle: Puzzle, drawing: Drawing): Mark[];
  /** The marks that a player must draw to reach an answer. */
  marksOf(puzzle: Puzzle, answer: Answer): Mark[];
}

/** A shape in the board's units. `look` is its CSS class; it has a path `d` or a `text`. */
export interface Shape {
  look: string;
  d?: string;
  text?: string;
  at?: Point;
}

/** All that a board shows besides its clues. */
export interface Picture {
  drawing?: Drawing;
  regions?: Region[];
  errors?: Cell[];
  /** Slots that are drawn in the trial ink. */
  trial?: ReadonlySet<string>;
  selection?: Cell[];
  cursor?: Cell | null;
  trail?: Cell[];
}

/** A puzzle with its place in the game. */
export interface Chart {
  /** Null for a puzzle that came from a link. */
  id: string | null;
  /** The link code without its title and author: what saves are kept under. */
  key: string;
  puzzle: Puzzle;
  title: string;
  level: string | null;
  shelf: string | null;
}
export interface Shelf {
  id: string;
  genre: string;
  width: number;
  height: number;
  classic: boolean;
  charts: Chart[];
}
export interface Atlas {
  server: boolean;
  shelves: Shelf[];
}

export interface Save {
  version: 1;
  moves: Move[];
  /** How many of the moves are made; the rest await Redo. */
  position: number;
  /** The position at which a trial began. */
  bookmark: number | null;
  /** When it was written, in milliseconds since 1970. */
  written: number;
}

export type Dispose = () => void;
/** Fills `root`, and returns what must be undone when the player leaves. */
export type Show = (
  root: HTMLElement,
  params: string[],
) => Dispose | void | Promise<Dispose | void>;
