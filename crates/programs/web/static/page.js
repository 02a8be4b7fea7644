// The address holds all that the page shows, and each change goes through it:
//
//   #cube=WW.G…     each sticker's letter     &face=2          the face being painted
//   &palette=…      any colours of its own    &show=Beginner   a lesson's method, or "solution"
//
// The player adds its own place. Text from the address reaches the page only as `textContent`, or through the
// library, which escapes it.
import init, { Painted } from "./cube.js";

/** @type {<Kind extends HTMLElement>(id: string, kind: new () => Kind) => Kind} */
const typed = (id, kind) => {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${id}`);
};

/** @param {string} id */
const part = (id) => typed(id, HTMLElement);

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>, ...children: (Node | string)[]) => HTMLElementTagNameMap[Tag]} */
const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

const [sizeChoice, methodChoice] = [typed("size", HTMLSelectElement), typed("method", HTMLSelectElement)];
const [pasted, progress] = [typed("text", HTMLTextAreaElement), typed("progress", HTMLProgressElement)];

const newWorker = () => new Worker("worker.js", { type: "module" });
let worker = newWorker();
let isWorking = false;
await init();

let cube = Painted.blank(3);
let face = 0;
let method = "Beginner";
/** The index of the colour to paint with. */
let brush = 0;
/** The sticker of the face that has, or last had, the focus. */
let cursor = 0;
/** What the player is of, so that it is not made again when only its place changes. */
let playing = "";

/** Shows a cube. A step that loses work is a new entry of the history, so that Back undoes it. */
function go({ to = cube, show = "", isNewEntry = false }) {
  const keys = Object.entries({ cube: to.letters(), palette: to.palette(), face: face ? String(face + 1) : "", show });
  const address = `#${new URLSearchParams(keys.filter(([, value]) => value))}`;
  try {
    history[isNewEntry ? "pushState" : "replaceState"](pasted.value, "", address);
  } catch {
    // Safari limits how often an address changes. The next change will hold this one too.
  }
  cube = to;
  render(show);
}

function readAddress() {
  const keys = new URLSearchParams(location.hash.slice(1));
  face = [1, 2, 3, 4, 5, 6].includes(Number(keys.get("face"))) ? Number(keys.get("face")) - 1 : 0;
  try {
    cube = keys.has("cube") ? Painted.read(keys.get("cube") ?? "", keys.get("palette") ?? "") : Painted.blank(3);
    render(cube.flaw() ? "" : (keys.get("show") ?? ""));
  } catch (error) {
    render("");
    part("status").textContent = `This link holds no cube: ${messageOf(error)}.`;
  }
}

/** @param {string} show */
function render(show) {
  const isLeavingPlayer = playing && !show;
  part("note").textContent = "";
  if (show && show !== "solution") method = show;
  [part("editor").hidden, part("viewer").hidden] = [show !== "", show === ""];
  const wanted = show && [cube.letters(), cube.palette(), show].join();
  if (wanted !== playing) {
    // Nothing else stops a worker in the middle of a call.
    if (isWorking) {
      worker.terminate();
      worker = newWorker();
    }
    [playing, isWorking] = [wanted, false];
    part("player").replaceChildren();
    if (show) play(show);
  }
  if (!show) renderEditor();
  if (isLeavingPlayer) part("solve").focus();
}

function renderEditor() {
  const [size, letters, faces, flaw] = [cube.size(), cube.letters(), cube.faces(), cube.flaw()];
  const paints = cube.paints().map(({ letter, name, rgb }) => ({ letter, name, rgb }));
  const [area, marked, focus] = [size * size, new Set(flaw?.marked), document.activeElement?.id];

  /** @type {<Sticker extends HTMLElement>(sticker: Sticker, letter: string, isMarked?: boolean) => Sticker} */
  const painted = (sticker, letter, isMarked) => {
    const rgb = paints.find((paint) => paint.letter === letter)?.rgb;
    sticker.className = isMarked ? "sticker marked" : "sticker";
    if (!rgb) return sticker;
    // Relative luminance, with the sRGB curve taken as a square.
    const isLight = 0.21 * rgb[0] ** 2 + 0.72 * rgb[1] ** 2 + 0.07 * rgb[2] ** 2 > 0.26 * 255 ** 2;
    sticker.style.setProperty("--paint", `rgb(${rgb})`);
    sticker.style.setProperty("--ink", isLight ? "#000" : "#fff");
    return sticker;
  };
  /** @param {number} nth */
  const positionsOn = (nth) => Array.from({ length: area }, (_, index) => faces[nth].start + index);

  const tabs = faces.map((_, nth) => {
    const positions = positionsOn(nth);
    const stickers = positions.map((at) => painted(element("span", {}), letters[at], marked.has(at)));
    const [blanks, marks] = [positions.filter((at) => letters[at] === "."), positions.filter((at) => marked.has(at))];
    const ariaLabel = `Face ${nth + 1}, ${blanks.length} to paint${marks.length ? `, ${marks.length} marked` : ""}`;
    const tab = element("button", { id: `face-${nth}`, ariaLabel, ariaCurrent: String(nth === face), onclick: () => openFace(nth) });
    tab.append(element("span", { className: "face" }, ...stickers), String(nth + 1));
    return tab;
  });
  const stickers = positionsOn(face).map((at, index) => {
    const paint = paints.find(({ letter }) => letter === letters[at]);
    const ariaLabel = `Row ${Math.floor(index / size) + 1}, column ${(index % size) + 1}: ${paint?.name ?? "blank"}${marked.has(at) ? ", marked" : ""}`;
    const sticker = element("button", { id: `sticker-${index}`, ariaLabel, tabIndex: index === cursor % area ? 0 : -1 }, paint?.letter ?? "");
    sticker.onclick = () => paintSticker(index, paints[brush].letter);
    sticker.onkeydown = (event) => typeOn(index, event);
    return painted(sticker, letters[at], marked.has(at));
  });
  const brushes = paints.map(({ letter, name }, index) => {
    const count = letters.split(letter).length - 1;
    const choice = element("input", { id: `paint-${index}`, type: "radio", name: "paint", checked: index === brush, onchange: () => (brush = index) });
    const swatch = painted(element("span", { ariaHidden: "true" }, letter), letter);
    return element("label", {}, choice, swatch, `${name} `, element("span", { className: count > area ? "over" : "" }, `${count}/${area}`));
  });

  part("editor").style.setProperty("--size", String(size));
  sizeChoice.value = String(size);
  part("faces").replaceChildren(...tabs);
  part("stickers").replaceChildren(...stickers);
  part("stickers").ariaLabel = `Face ${face + 1}`;
  part("paints").replaceChildren(...brushes);
  typed("picture", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(faces[face].svg)}`;
  say("holding", `Face ${face + 1} of 6. ${faces[face].holding}`);
  say("status", flaw?.words ?? "This cube can be solved.");
  part("status").className = marked.size ? "flawed" : "";

  const methods = cube.methods().sort();
  methodChoice.replaceChildren(...methods.map((name) => element("option", { selected: name === method }, name)));
  [part("actions").hidden, part("lesson").hidden] = [Boolean(flaw), !methods.length];
  if (focus) document.getElementById(focus)?.focus();
}

/** A screen reader would repeat words that are set again. @type {(id: string, words: string) => void} */
function say(id, words) {
  if (part(id).textContent !== words) part(id).textContent = words;
}

/** @param {number} nth */
function openFace(nth) {
  [face, cursor] = [nth % 6, 0];
  go({});
}

/** @type {(index: number, letter: string) => void} */
function paintSticker(index, letter) {
  const letters = [...cube.letters()];
  letters[cube.faces()[face].start + index] = letter;
  cursor = index;
  go({ to: Painted.read(letters.join(""), cube.palette()) });
}

/**
 * A letter paints a sticker and moves on, and Backspace goes back and clears one. Both go on across faces.
 * @type {(index: number, event: KeyboardEvent) => void}
 */
function typeOn(index, event) {
  const [size, area, key] = [cube.size(), cube.size() ** 2, event.key];
  const isLetter = cube.paints().some(({ letter }) => letter === key.toUpperCase());
  const step = isLetter ? 1 : { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size, Backspace: -1, Delete: 0 }[key];
  if (step === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (isLetter || key === "Delete") paintSticker(index, isLetter ? key.toUpperCase() : ".");
  const next = face * area + index + step;
  const mayGo = key.startsWith("Arrow") ? Math.floor(next / area) === face : next >= 0 && next < 6 * area;
  [face, cursor] = mayGo ? [Math.floor(next / area), next % area] : [face, index];
  if (key === "Backspace") paintSticker(cursor, ".");
  else go({});
  part(`sticker-${cursor}`).focus();
}

/** @param {string} show */
function play(show) {
  /** @type {(isBusy: boolean, words: string) => void} */
  const setBusy = (isBusy, words) => {
    [isWorking, progress.hidden] = [isBusy, !isBusy];
    [part("back").textContent, part("start").textContent] = [isBusy ? "Cancel" : "Change the cube", words];
  };
  setBusy(true, "Working it out…");
  progress.removeAttribute("value");
  part("back").focus();
  worker.onerror = () => setBusy(false, "The solver did not load. Reload the page.");
  worker.onmessage = (/** @type {MessageEvent<number | {player?: string, failure?: string}>} */ { data }) => {
    if (typeof data === "number") return void (progress.value = data);
    // A lesson says its own hold.
    const start = show === "solution" ? cube.faces()[0].holding : "";
    setBusy(false, data.failure ? `That cannot be shown: ${data.failure}.` : start);
    part("player").innerHTML = data.player ?? "";
    part("player").querySelector("canvas")?.focus({ preventScroll: true });
    part("player").querySelector(".cube-lesson, .stage")?.scrollIntoView({ block: "nearest" });
  };
  worker.postMessage({ letters: cube.letters(), palette: cube.palette(), show });
}

/** @param {Painted} to */
function startOver(to) {
  [face, cursor] = [0, 0];
  go({ to, isNewEntry: true });
}

sizeChoice.onchange = part("clear").onclick = () => startOver(Painted.blank(Number(sizeChoice.value)));
part("next").onclick = () => openFace(face + 1);
part("teach").onclick = () => go({ show: methodChoice.value, isNewEntry: true });
part("solve").onclick = () => go({ show: "solution", isNewEntry: true });
part("back").onclick = () => go({ isNewEntry: true });
methodChoice.onchange = () => (method = methodChoice.value);
part("paste").onsubmit = (event) => {
  event.preventDefault();
  try {
    startOver(Painted.pasted(pasted.value, cube.size()));
    const size = cube.size();
    part("note").textContent = `Read as a ${size}×${size}×${size}: ${cube.form()}.`;
  } catch (error) {
    part("note").textContent = `That cannot be read: ${messageOf(error)}.`;
  }
  part("note").scrollIntoView({ block: "nearest" });
};
// What is typed but not yet read is no part of the cube, so it is kept with this entry of the history.
pasted.value = history.state ?? "";
pasted.oninput = () => history.replaceState(pasted.value, "");

addEventListener("hashchange", readAddress);
part("loading").hidden = true;
readAddress();
