// Draws a cube on a canvas: solid, with its hidden faces beside it, or as a net. One unit is a sticker.
/* exported drawScene */

/**
 * @typedef {object} Scene
 * @property {Cube} cube
 * @property {number} [share] How far its next beat has come, from 0 to 1.
 * @property {boolean} [isNet]
 * @property {boolean} [hasLabels] Whether the faces are named.
 * @property {boolean} [hasArrow] Whether the next beat is shown, before it starts.
 * @property {Set<number>} [picked] The stickers to pick out, by their origins.
 */

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {(vector: Vector) => Vector} Projection To the right, upwards, and towards the viewer. */

const PLASTIC = "#1b1d22";
const RIM = "#595f6b";
const PICKED = "#ff2fd0";
const FACE_NAMES = ["top", "right", "front", "bottom", "left", "back"];
/** A side that is seen at a flatter angle than this is only a line. */
const EDGE_ON = 0.005;

/**
 * Fills a canvas, whose text and pixels are `density` times those of the page.
 * @type {(canvas: HTMLCanvasElement, density: number, scene: Scene, angle: {yaw: number, pitch: number}) => void}
 */
function drawScene(canvas, density, scene, { yaw, pitch }) {
  const { width, height } = canvas;
  const pen = canvas.getContext("2d");
  if (!pen || !width || !height) return;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  [pen.lineJoin, pen.lineCap] = ["round", "round"];
  if (scene.isNet) return drawNet(pen, density, scene.cube);

  // The cube, and beside it a small one seen from the opposite side.
  const room = Math.min(height, width / 1.4);
  for (const [x, y, share, isBehind] of [[-0.22, 0, 1, 0], [0.46, -0.22, 0.44, 1]]) {
    const scale = (share * room) / (1.8 * scene.cube.size);
    pen.setTransform(scale, 0, 0, scale, width / 2 + x * room, height / 2 + y * room);
    /** @type {Projection} */
    const view = (vector) => turned(turned(vector, 1, isBehind * Math.PI - yaw), 0, isBehind ? -pitch : pitch);
    drawSolid(pen, scene, view);
    if (scene.hasArrow && !isBehind) drawArrows(pen, scene.cube, view);
    if (scene.hasLabels) drawLabels(pen, density * (isBehind ? 11 : 13), scene.cube.size, view);
  }
}

/** Draws the far slabs first, and of each only the sides that face the viewer. @type {(pen: Pen, scene: Scene, view: Projection) => void} */
function drawSolid(pen, { cube, share = 0, picked }, view) {
  const { axis, slabs } = share ? cube.beats[cube.made] : { axis: 0, slabs: [{ start: 0, end: cube.size, quarters: 0 }] };
  const half = cube.size / 2;
  const isFirstNearest = view([0, 1, 2].map((other) => Number(other === axis)))[2] > 0;
  const sides = (isFirstNearest ? [...slabs].reverse() : slabs).map((slab) => {
    /** @type {Projection} */
    const seen = (vector) => view(turned(vector, axis, share * slab.quarters * QUARTER));
    const faces = FACES.map((_, face) => face).filter((face) => seen(FACES[face][0])[2] > EDGE_ON);
    const outline = new Path2D();
    for (const [out, across, down] of faces.map((face) => FACES[face])) {
      [[-1, -1], [1, -1], [1, 1], [-1, 1]].forEach(([x, y], corner) => {
        const point = out.map((part, other) => (part + x * across[other] + y * down[other]) * half);
        point[axis] = half - (point[axis] > 0 ? slab.start : slab.end);
        const [right, up] = seen(point);
        outline[corner ? "lineTo" : "moveTo"](right, -up);
      });
      outline.closePath();
    }
    return { slab, seen, faces, outline };
  });

  [pen.strokeStyle, pen.lineWidth] = [RIM, 4 / 32];
  sides.forEach(({ outline }) => pen.stroke(outline));
  for (const { slab, seen, faces, outline } of sides) {
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [PLASTIC, PLASTIC, 2 / 32];
    pen.fill(outline);
    pen.stroke(outline);
    for (const face of faces) {
      const [, across, down] = FACES[face].map(seen);
      for (let index = face * cube.size ** 2; index < (face + 1) * cube.size ** 2; index++) {
        const layer = cube.layerOf(index, axis);
        if (layer >= slab.start && layer < slab.end) {
          const [right, up] = seen(cube.middles[index]);
          pen.save();
          pen.transform(across[0], -across[1], down[0], -down[1], right, -up);
          drawSticker(pen, cube.paintAt(index), picked?.has(cube.origins[index]));
          pen.restore();
        }
      }
    }
  }
}

/** Around the pen's origin. @type {(pen: Pen, paint: Paint, isPicked?: boolean) => void} */
function drawSticker(pen, { color, letter }, isPicked) {
  // A dark line parts the ring from the sticker, whose colour may be close to it.
  /** @type {[string, number][]} */
  const squares = isPicked ? [[PICKED, 33], [PLASTIC, 25], [color, 22]] : [[color, 30]];
  for (const [fill, side] of squares) {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(-side / 64, -side / 64, side / 32, side / 32, 4 / 32);
    pen.fill();
  }
  if (!letter) return;
  // Browsers round a font that is under a pixel, so it is set large and scaled down.
  pen.save();
  pen.scale(1 / 32, 1 / 32);
  [pen.fillStyle, pen.font, pen.textAlign, pen.textBaseline] = [letter[1], "bold 16px system-ui, sans-serif", "center", "middle"];
  pen.fillText(letter[0], 0, 1);
  pen.restore();
}

/** An arrow along each layer that turns next, on each face that it crosses. @type {(pen: Pen, cube: Cube, view: Projection) => void} */
function drawArrows(pen, cube, view) {
  const { axis, slabs } = cube.beats[cube.made];
  const half = cube.size / 2;
  const path = new Path2D();
  for (const [out] of FACES.filter(([out]) => !out[axis] && view(out)[2] > 0.15)) {
    for (const { start, end, quarters } of slabs.filter((slab) => slab.quarters)) {
      const ahead = turned(out, axis, Math.sign(quarters) * QUARTER);
      for (let layer = start; layer < end; layer++) {
        /** @type {(along: number, aside: number) => [number, number]} */
        const at = (along, aside) => {
          const point = out.map((part, other) => part * half + ahead[other] * along);
          point[axis] = half - layer - 0.5 + aside;
          const [right, up] = view(point);
          return [right, -up];
        };
        const tip = cube.size > 2 ? half - 0.7 : 0.7 * half;
        path.moveTo(...at(-tip, 0));
        path.lineTo(...at(tip, 0));
        for (let head = 0; head < Math.abs(quarters); head++) {
          path.moveTo(...at(tip - 0.55 * head - 0.3, -0.24));
          path.lineTo(...at(tip - 0.55 * head, 0));
          path.lineTo(...at(tip - 0.55 * head - 0.3, 0.24));
        }
      }
    }
  }
  [pen.strokeStyle, pen.lineWidth] = ["#fff", 0.2];
  pen.stroke(path);
  [pen.strokeStyle, pen.lineWidth] = [PLASTIC, 0.11];
  pen.stroke(path);
}

/** Names each face in view, just outside the cube's outline. @type {(pen: Pen, pixels: number, size: number, view: Projection) => void} */
function drawLabels(pen, pixels, size, view) {
  FACES.forEach(([out, ...along], face) => {
    const [right, up, facing] = view(out);
    if (facing < 0.15) return;
    // A face's outer edges are those that lead away from the viewer.
    const edges = along.map(view).map(([x, y, z]) => (z > 0 ? [-x, -y] : [x, y]));
    // The name of the top or the bottom goes past its front or back edge, and any other past its upper or lower one.
    const [x, y] = out[1] ? edges[1] : edges.reduce((a, b) => (Math.abs(a[1]) > Math.abs(b[1]) ? a : b));
    const reach = size / 2 + ((out[1] ? 1.2 : 0.9) * pixels) / pen.getTransform().a / Math.max(Math.hypot(x, y), 0.3);
    drawLabel(pen, FACE_NAMES[face], pixels, (right * size) / 2 + x * reach, -((up * size) / 2 + y * reach));
  });
}

/** Light on dark, so that it reads on any page. @type {(pen: Pen, text: string, pixels: number, x: number, y: number) => void} */
function drawLabel(pen, text, pixels, x, y) {
  const middle = pen.getTransform().transformPoint({ x, y });
  pen.save();
  pen.setTransform(1, 0, 0, 1, middle.x, middle.y);
  [pen.font, pen.textAlign, pen.textBaseline] = [`${pixels}px system-ui, sans-serif`, "center", "middle"];
  const width = pen.measureText(text).width + 0.7 * pixels;
  pen.fillStyle = RIM;
  pen.beginPath();
  pen.roundRect(-width / 2, -0.65 * pixels, width, 1.3 * pixels, 0.4 * pixels);
  pen.fill();
  pen.fillStyle = "#fff";
  pen.fillText(text, 0, 0.05 * pixels);
  pen.restore();
}

/** All six faces, each under its name. @type {(pen: Pen, density: number, cube: Cube) => void} */
function drawNet(pen, density, cube) {
  const { width, height } = pen.canvas;
  const [size, label] = [cube.size, 18 * density];
  const scale = Math.min(width / (4 * size + 1.2), (height - 3 * label) / (3 * size + 0.5));
  [[1, 0], [2, 1], [1, 1], [1, 2], [0, 1], [3, 1]].forEach(([column, row], face) => {
    const x = width / 2 + (column - 1.5) * (size + 0.3) * scale;
    const y = (height + label) / 2 + (row - 1) * ((size + 0.15) * scale + label);
    pen.setTransform(scale, 0, 0, scale, x, y);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [PLASTIC, RIM, 1 / 32];
    pen.beginPath();
    pen.roundRect(-size / 2 - 0.07, -size / 2 - 0.07, size + 0.14, size + 0.14, 0.2);
    pen.fill();
    pen.stroke();
    drawLabel(pen, FACE_NAMES[face], 11 * density, 0, -size / 2 - (0.5 * label) / scale);
    for (let index = 0; index < size ** 2; index++) {
      const [right, down] = [index % size, Math.floor(index / size)].map((line) => (line + 0.5 - size / 2) * scale);
      pen.setTransform(scale, 0, 0, scale, x + right, y + down);
      drawSticker(pen, cube.paintAt(face * size ** 2 + index));
    }
  });
}
