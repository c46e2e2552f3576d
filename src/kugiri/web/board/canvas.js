/** @import { Shape } from "../types.js" */
/** @import { Grid } from "../puzzle/grid.js" */
/** @import { Layer } from "./shapes.js" */
import { svg } from "../lib/dom.js";
import { UNIT } from "./paths.js";
import { LAYERS } from "./shapes.js";

/** @param {Shape} shape */
function draw({ look, d, text, at }) {
  if (!at) return svg("path", { class: look, d });
  return svg("text", { class: look, x: at.x * UNIT, y: at.y * UNIT, dy: "0.35em" }, text);
}

/** @type {WeakMap<Shape, string>} Remembered shapes come back, and their keys are long to hash. */
const keys = new WeakMap();

/** @param {Shape} shape */
function keyOf(shape) {
  const { look, d, text, at } = shape;
  const key = keys.get(shape) ?? `${look} ${d ?? [text, at?.x, at?.y]}`;
  keys.set(shape, key);
  return key;
}

/** An SVG in layers that touches only the shapes that came or went. */
export class Canvas {
  /** @type {Map<Layer, {group: SVGGElement, drawn: Map<string, SVGElement>}>} */
  #layers = new Map(
    LAYERS.map((name) => [name, { group: svg("g", { class: name }), drawn: new Map() }]),
  );

  /** @param {Grid} grid */
  constructor({ width, height }) {
    const groups = [...this.#layers.values()].map((layer) => layer.group);
    const viewBox = `0 0 ${width * UNIT} ${height * UNIT}`;
    this.element = svg("svg", { viewBox, "aria-hidden": "true" }, ...groups);
  }

  /** @param {Partial<Record<Layer, Shape[]>>} layers those left out stay as they are */
  show(layers) {
    for (const [name, { group, drawn }] of this.#layers) {
      const shapes = layers[name];
      if (!shapes) continue;
      const wanted = new Map(shapes.map((shape) => [keyOf(shape), shape]));
      for (const [key, node] of drawn) if (!wanted.has(key) && drawn.delete(key)) node.remove();
      for (const [key, shape] of wanted)
        if (!drawn.has(key)) drawn.set(key, group.appendChild(draw(shape)));
    }
  }
}
