// A cube in a learner's hands. It shares nothing with the library or the player, and knows no notation but
// the usual letters.
import assert from "node:assert/strict";

/** @typedef {number[]} Vector To the right, up, and to the front. */
/** @typedef {{color: string, piece: Vector, facing: Vector}} Sticker */
/** @typedef {{moves: (piece: Vector) => boolean, from: Vector, to: Vector, quarters: number}} Turn A quarter takes `from` to `to`. */

/** @type {Record<string, Vector>} */
export const WAYS = { top: [0, 1, 0], bottom: [0, -1, 0], right: [1, 0, 0], left: [-1, 0, 0], front: [0, 0, 1], back: [0, 0, -1] };
Object.assign(WAYS, { up: WAYS.top, down: WAYS.bottom });

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** For each letter, its face, and two sides that a clockwise turn takes one to the other. @type {Record<string, string[]>} */
const LETTERS = {
  R: ["right", "front", "top"],
  L: ["left", "top", "front"],
  U: ["top", "front", "left"],
  D: ["bottom", "front", "right"],
  F: ["front", "top", "right"],
  B: ["back", "top", "left"],
};

/** A move of a large cube, such as `R`, `Rw`, `3Rw`, `2R` or `2-3Rw`. @type {(text: string, size: number) => Turn} */
export function turnByLayers(text, size) {
  const [, first, last, letter, wide, amount] = /^(?:(\d)-)?(\d)?([URFDLB])(w?)(2|'|)$/.exec(text) ?? assert.fail(`no move: ${text}`);
  const deepest = Number(last ?? (wide ? 2 : 1));
  const outermost = Number(first ?? (wide ? 1 : deepest));
  /** @param {Vector} piece */
  const layerOf = (piece) => 1 + Math.round(((1 - dot(piece, WAYS[LETTERS[letter][0]])) * (size - 1)) / 2);
  return { ...turnByLetters(letter + amount), moves: (piece) => layerOf(piece) >= outermost && layerOf(piece) <= deepest };
}

/** @type {(text: string) => Turn} */
export function turnByLetters(text) {
  const [, letter, wide, amount] = /^([A-Zxyz])(w?)(2|'|)$/.exec(text) ?? assert.fail(`no move: ${text}`);
  const [face, from, to] = LETTERS[{ M: "L", E: "D", S: "F", x: "R", y: "U", z: "F" }[letter] ?? letter].map((name) => WAYS[name]);
  const depths = "xyz".includes(letter) ? [1, 0, -1] : "MES".includes(letter) ? [0] : wide ? [1, 0] : [1];
  return { moves: (piece) => depths.includes(dot(piece, face) + 0), from, to, quarters: { 2: 2, "'": 3 }[amount] ?? 1 };
}

/** From such words as "Right layer: the front goes up". @type {(text: string) => Turn} */
export function turnByWords(text) {
  const [, layers, watched, way] = /^(.+): (?:the (\w+) goes (\w+)|half a turn)$/.exec(text) ?? assert.fail(`no turn: ${text}`);
  const face = WAYS[layers.toLowerCase().split(" ").find((word) => word in WAYS) ?? "top"];
  const depths = layers === "Whole cube" ? [1, 0, -1] : layers.includes("between") ? [0] : layers.includes("two") ? [1, 0] : [1];
  const [from, to] = way ? [WAYS[watched], WAYS[way]] : [WAYS.right, WAYS.top, WAYS.front].filter((other) => !dot(other, face));
  assert.ok(layers === "Whole cube" || !(dot(from, face) || dot(to, face)), text);
  return { moves: (piece) => depths.includes(dot(piece, face) + 0), from, to, quarters: way ? 1 : 2 };
}

export class Model {
  /** A solved cube with the usual colours, of any size. */
  constructor(size = 3) {
    this.size = size;
    const colors = { top: "white", bottom: "yellow", front: "green", back: "blue", right: "red", left: "orange" };
    const layers = Array.from({ length: size }, (_, layer) => (2 * layer) / (size - 1) - 1);
    const pieces = layers.flatMap((x) => layers.flatMap((y) => layers.map((z) => [x, y, z])));
    /** @type {Sticker[]} */
    this.stickers = Object.entries(colors).flatMap(([side, color]) =>
      pieces.filter((piece) => dot(piece, WAYS[side]) === 1).map((piece) => ({ color, piece, facing: WAYS[side] })),
    );
  }

  /** @param {Turn} turn */
  turn({ moves, from, to, quarters }) {
    /** @type {(vector: Vector) => Vector} */
    const quarter = (vector) => vector.map((part, axis) => part + dot(vector, from) * (to[axis] - from[axis]) - dot(vector, to) * (from[axis] + to[axis]));
    for (const sticker of this.stickers.filter(({ piece }) => moves(piece))) {
      for (let made = 0; made < quarters; made++) Object.assign(sticker, { piece: quarter(sticker.piece), facing: quarter(sticker.facing) });
    }
  }

  /** The colours on a side, or only that of the piece between some sides. @type {(side: string, between?: string[]) => string[]} */
  shown(side, between = []) {
    const place = [0, 1, 2].map((axis) => between.reduce((sum, name) => sum + WAYS[name][axis], 0));
    const stickers = this.stickers.filter(({ piece, facing }) => dot(facing, WAYS[side]) === 1 && (!between.length || piece.every((part, axis) => part === place[axis])));
    return stickers.map(({ color }) => color);
  }

  /** The colours towards the learner, row by row. */
  get front() {
    const stickers = this.stickers.filter(({ facing }) => dot(facing, WAYS.front) === 1);
    return stickers.sort((a, b) => b.piece[1] - a.piece[1] || a.piece[0] - b.piece[0]).map(({ color }) => color);
  }

  /** Whether it is held as the words after "Hold" say. @param {string} words */
  isHeld(words) {
    const [first, ...others] = words.match(/white|yellow|green|blue|red|orange/g) ?? [];
    if (/^\w+ on top and \w+ in front$/.test(words)) return this.shown("top", ["top"])[0] === first && this.shown("front", ["front"])[0] === others[0];
    if (/(face|layer) at the bottom/.test(words) && this.shown("bottom").some((color) => color !== first)) return false;
    if (words.includes("layer")) return ["left", "right"].every((side) => this.shown("front", ["bottom", "front", side])[0] === others[0]);
    const [, layer = "bottom", ...around] = /corner at the (?:(top|bottom) )?(front|back) (left|right)/.exec(words) ?? assert.fail(words);
    const [upright, ...beside] = [layer, ...around].map((side) => this.shown(side, [layer, ...around])[0]);
    return upright === first && beside.every((color) => others.includes(color));
  }

  /** Holds it as those words say, and gives whether it had to be turned. @param {string} words */
  hold(words) {
    return this.holdSo(() => this.isHeld(words), words);
  }

  /** @type {(isRight: () => boolean, words?: string) => boolean} */
  holdSo(isRight, words = "those faces") {
    // Each face comes on top, and the cube goes once round.
    for (const [tried, letter] of ["x", "x", "x", "z", "z2", "z"].flatMap((tilt) => ["y", "y", "y", "y", tilt]).entries()) {
      if (isRight()) return tried > 0;
      this.turn(turnByLetters(letter));
    }
    return assert.fail(`this cube cannot be held with ${words}`);
  }

  /** The colours of the piece that a sticker is on, in alphabetical order. @param {Sticker} sticker */
  colorsBeside({ piece }) {
    return this.stickers.filter((other) => other.piece.every((part, axis) => part === piece[axis])).map(({ color }) => color).sort();
  }

  get isSolved() {
    return this.stickers.every((one) => this.stickers.every((other) => dot(one.facing, other.facing) !== 1 || one.color === other.color));
  }
}
