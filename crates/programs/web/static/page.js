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
  part("note").textContent = "";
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
  [part("editor").hidden, part("viewer").hidden] = [show !== "", show === ""];
  const wanted = show && [cube.letters(), cube.palette(), show].join();
  if (wanted !== playing) {
    // Nothing else stops a worker in the middle of a call.
    if (isWorking) worker.terminate();
    if (isWorking) worker = newWorker();
    [playing, isWorking] = [wanted, false];
    part("player").replaceChildren();
    if (show) play(show);
  }
  if (!show) renderEditor();
}

function renderEditor() {
  const [size, letters, faces, flaw] = [cube.size(), cube.letters(), cube.faces(), cube.flaw()];
  const paints = cube.paints().map(({ letter, name, rgb }) => ({ letter, name, rgb }));
  const [area, marked, focus] = [size * size, new Set(flaw?.marked), document.activeElement?.id];

  /** @type {<Sticker extends HTMLElement>(sticker: Sticker, letter: string, isMarked?: boolean) => Sticker} */
  const painted = (sticker, letter, isMarked) => {
    const rgb = paints.find((paint) => paint.letter === letter)?.rgb;
    sticker.className = isMarked ? "sticker marked" : "sticker";
    if (rgb) sticker.style.setProperty("--paint", `rgb(${rgb})`);
    if (rgb) sticker.style.setProperty("--ink", 21 * rgb[0] ** 2 + 72 * rgb[1] ** 2 + 7 * rgb[2] ** 2 > 26 * 255 ** 2 ? "#000" : "#fff");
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

  // The gentlest method comes first, and so is the usual choice.
  const [methods, chosen] = [cube.methods().sort(), methodChoice.value];
  methodChoice.replaceChildren(...methods.map((method) => element("option", { selected: method === chosen }, method)));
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

/** A colour's letter paints a sticker and moves on, at a face's end to the next. @type {(index: number, event: KeyboardEvent) => void} */
function typeOn(index, event) {
  const [size, key] = [cube.size(), event.key];
  const isLetter = cube.paints().some(({ letter }) => letter === key.toUpperCase());
  const step = isLetter ? 1 : { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size, Backspace: -1, Delete: 0 }[key];
  if (step === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (!key.startsWith("Arrow")) paintSticker(index, isLetter ? key.toUpperCase() : ".");
  cursor = index + step >= 0 && index + step < size * size ? index + step : index;
  if (isLetter && cursor === index && face < 5) openFace(face + 1);
  else renderEditor();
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
    const start = show !== "solution" ? "" : cube.size() % 2 ? cube.faces()[0].holding : "Hold the cube as you did for face 1.";
    setBusy(false, data.failure ? `That cannot be shown: ${data.failure}.` : start);
    part("player").innerHTML = data.player ?? "";
    part("player").querySelector("canvas")?.focus({ preventScroll: true });
    part("player").querySelector(".cube-lesson")?.scrollIntoView({ block: "nearest" });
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
part("back").onclick = () => {
  go({ isNewEntry: true });
  part("solve").focus();
};
part("paste").onsubmit = (event) => {
  event.preventDefault();
  try {
    startOver(Painted.pasted(pasted.value, cube.size()));
    const size = cube.size();
    part("note").textContent = `Read as a ${size}×${size}×${size}: ${cube.form()}.`;
  } catch (error) {
    part("note").textContent = `That cannot be read: ${messageOf(error)}.`;
  }
};
// What is typed but not yet read is no part of the cube, so it is kept with this entry of the history.
pasted.value = history.state ?? "";
pasted.oninput = () => history.replaceState(pasted.value, "");

addEventListener("hashchange", readAddress);
part("loading").hidden = true;
readAddress();
