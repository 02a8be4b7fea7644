// The small picture of a move: the cube from the front, with the layers that turn in colour, and an arrow.
// In it the cube reaches from -1 to 1.
/* exported pictogram */

/**
 * The line of a turning slab's arrow, from its tail to its tip, and for each head a point behind it and its tip.
 * @type {(axis: number, slab: Slab, size: number) => {line: Vector[], heads: Vector[][]}}
 */
function arrowOf(axis, { start, end, quarters }, size) {
  const middle = 1 - (start + end) / size;
  // The front layer spins before the viewer. A layer behind it shows only on the right and the top.
  const isArc = axis === 2 && start === 0;
  const line = isArc
    ? Array.from({ length: 13 }, (_, part) => turned([0, 0.62, 1], 2, (part - 6) * 0.33))
    : [
        [[middle, 0.85, 1], [middle, -0.85, 1]],
        [[-0.85, middle, 1], [0.85, middle, 1]],
        [[1, -0.6, middle], [1, 1, middle], [-0.6, 1, middle]],
      ][axis];
  if (quarters < 0) line.reverse();
  const [from, tip] = line.slice(-2);
  const heads = isArc ? [[line[10], tip], [line[5], line[7]]] : [[from, tip], [from, tip.map((part, other) => 0.7 * part + 0.3 * from[other])]];
  return { line, heads: heads.slice(0, Math.abs(quarters)) };
}

/** @type {(beat: Beat, size: number) => SVGElement} */
function pictogram({ axis, slabs }, size) {
  // How far a step towards the back goes to the right and upwards: further, where the layers behind the front matter.
  const depth = axis === 2 && slabs.some((slab) => slab.quarters && slab.end > 1) ? 0.6 : 0.3;
  /** @type {(points: Vector[]) => string} */
  const through = (points) => "M" + points.map(([x, y, z]) => `${(x - depth * z).toFixed(2)} ${(depth * z - y).toFixed(2)}`).join("L");

  let [still, moving, arrow] = ["", "", ""];
  for (const [out, across, down] of FACES.slice(0, 3)) {
    for (let index = 0; index < size ** 2; index++) {
      const [column, row] = [index % size, Math.floor(index / size)];
      /** @type {(x: number, y: number) => Vector} */
      const at = (x, y) => out.map((part, other) => part + across[other] * ((2 * (column + x)) / size - 1) + down[other] * ((2 * (row + y)) / size - 1));
      const layer = clamp(Math.floor(((1 - at(0.5, 0.5)[axis]) * size) / 2), 0, size - 1);
      const sticker = through([at(0, 0), at(1, 0), at(1, 1), at(0, 1)]) + "Z";
      if (slabs.find((slab) => layer < slab.end)?.quarters) moving += sticker;
      else still += sticker;
    }
  }
  // Where the layers lie side by side, each has an arrow of its own.
  const marked = slabs.flatMap((slab) =>
    axis === 2 ? slab : Array.from({ length: slab.end - slab.start }, (_, nth) => ({ ...slab, start: slab.start + nth, end: slab.start + nth + 1 })),
  );
  for (const { line, heads } of marked.filter((slab) => slab.quarters).map((slab) => arrowOf(axis, slab, size))) {
    arrow += through(line);
    for (const [from, tip] of heads) {
      const back = from.map((part, other) => part - tip[other]);
      const [left, right] = [-0.7, 0.7].map((angle) => turned(back, 2, angle).map((part, other) => tip[other] + (0.42 * part) / Math.hypot(...back)));
      arrow += through([left, tip, right]);
    }
  }

  /** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
  const element = (tag, attributes) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
    return made;
  };
  const half = 1.25 + depth;
  const picture = element("svg", { viewBox: `${-half} ${-half} ${2 * half} ${2 * half}`, "aria-hidden": "true", "stroke-linejoin": "round", "stroke-linecap": "round" });
  picture.append(
    element("path", { d: still, fill: "#fff", stroke: "#9aa0ab", "stroke-width": "0.04" }),
    element("path", { d: moving, fill: "#8cc2ff", stroke: "#5b94d6", "stroke-width": "0.04" }),
    element("path", { d: arrow, fill: "none", stroke: "#8cc2ff", "stroke-width": "0.32" }),
    element("path", { d: arrow, fill: "none", stroke: "#10131a", "stroke-width": "0.17" }),
  );
  return picture;
}
