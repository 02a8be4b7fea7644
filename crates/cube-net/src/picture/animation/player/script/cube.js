// The stickers, and the turning of their layers. The geometry is that of `solid.rs`.
/* exported Cube, beatsOf */

/** @typedef {number[]} Vector Towards the right, the top and the front. */

/**
 * @typedef {object} Setup
 * @property {number} size
 * @property {number} yaw In degrees.
 * @property {number} pitch
 * @property {string[]} colors For U, R, F, D, L and B, and then for a hidden sticker.
 * @property {[string, string][]} letters For the first six of those, if stickers have letters: the letter and its ink.
 * @property {string} stickers In facelet order, the digit of each sticker's colour.
 * @property {number[]} durations Each beat's milliseconds, with the pause before it, if the moves are timed.
 * @property {[string, number, ...number[]][]} beats The name, the axis, and then for each slab its end and its quarter turns.
 */

/**
 * @typedef {object} Slab Some layers that turn as one.
 * @property {number} start Counted from the right, the top or the front.
 * @property {number} end
 * @property {number} quarters Counterclockwise.
 */

/** @typedef {{name: string, axis: number, slabs: Slab[]}} Beat One move, or several that are made at once. */

/** @typedef {{color: string, letter?: [string, string]}} Paint A sticker's look. */

const QUARTER = Math.PI / 2;

/** For U, R, F, D, L and B, the steps outwards, along a row, and down a column. */
const FACES = [
  [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
  [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
];

/** @type {(vector: Vector, axis: number, angle: number) => Vector} */
const turned = (vector, axis, angle) => {
  const [a, b, result] = [(axis + 1) % 3, (axis + 2) % 3, [...vector]];
  result[a] = vector[a] * Math.cos(angle) - vector[b] * Math.sin(angle);
  result[b] = vector[a] * Math.sin(angle) + vector[b] * Math.cos(angle);
  return result;
};

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(setup: Setup) => Beat[]} */
const beatsOf = (setup) =>
  setup.beats.map(([name, axis, ...numbers]) => ({
    name,
    axis,
    slabs: Array.from({ length: numbers.length / 2 }, (_, slab) => ({
      start: numbers[2 * slab - 2] ?? 0,
      end: numbers[2 * slab],
      quarters: numbers[2 * slab + 1],
    })),
  }));

/** A cube that has made some of its beats. */
class Cube {
  /** @param {Setup} setup @param {Beat[]} beats */
  constructor({ size, stickers, colors, letters }, beats) {
    this.size = size;
    this.stickers = stickers;
    this.colors = colors;
    this.letters = letters;
    this.beats = beats;
    this.made = 0;
    /** For each facelet, the one where its sticker was at the start. */
    this.origins = [...stickers].map((_, index) => index);
    /** The middle of each facelet, in stickers from the middle of the cube. */
    this.middles = this.origins.map((index) => {
      const [out, across, down] = FACES[Math.floor(index / size ** 2)];
      const [row, column] = [Math.floor(index / size) % size, index % size].map((line) => line + 0.5 - size / 2);
      return out.map((part, axis) => (part * size) / 2 + across[axis] * column + down[axis] * row);
    });
  }

  /** @type {(index: number) => Paint} */
  paintAt(index) {
    const home = Number(this.stickers[this.origins[index]]);
    return { color: this.colors[home], letter: this.letters[home] };
  }

  /** As the `stickers` of a `Setup`. */
  toString() {
    return this.origins.map((origin) => this.stickers[origin]).join("");
  }

  /** @type {(index: number, axis: number) => number} */
  layerOf(index, axis) {
    return clamp(Math.floor(this.size / 2 - this.middles[index][axis]), 0, this.size - 1);
  }

  /** @type {(middle: Vector) => number} */
  indexAt(middle) {
    const face = FACES.findIndex(([out]) => dot(out, middle) > this.size / 2 - 0.25);
    const [, column, row] = FACES[face].map((step) => Math.floor(dot(step, middle) + this.size / 2));
    return (face * this.size + row) * this.size + column;
  }

  /** Makes or undoes beats until so many are made. @param {number} count */
  goTo(count) {
    while (this.made < count) this.make(this.beats[this.made++], 1);
    while (this.made > count) this.make(this.beats[--this.made], -1);
  }

  /** Makes a beat, or with a direction of -1 undoes it. @type {(beat: Beat, direction: number) => void} */
  make({ axis, slabs }, direction) {
    const before = [...this.origins];
    this.middles.forEach((middle, index) => {
      const layer = this.layerOf(index, axis);
      const quarters = slabs.find((slab) => layer < slab.end)?.quarters;
      if (quarters) {
        this.origins[this.indexAt(turned(middle, axis, direction * quarters * QUARTER))] = before[index];
      }
    });
  }
}
