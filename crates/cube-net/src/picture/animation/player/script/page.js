// What both kinds of player need of the page: their parts, their keys and buttons, and the address.
/* exported partOf, partsOf, beatsOfButton, mark, showPlaying, listen, readPlace, keepPlace */

/** @typedef {Record<string, (() => void) | undefined>} Actions */

const PLAY_SIGN = "M7 4v16l13-8z";
const PAUSE_SIGN = "M6 5h4v14H6zM14 5h4v14h-4z";

/** @type {<Kind extends Element>(root: Element, selector: string, kind: new () => Kind) => Kind} */
const partOf = (root, selector, kind) => {
  const part = root.querySelector(selector);
  if (part instanceof kind) return part;
  throw new Error(`the player has no ${selector}`);
};

/** @type {(root: Element, selector: string) => HTMLElement[]} */
const partsOf = (root, selector) => [...root.querySelectorAll(selector)].filter((part) => part instanceof HTMLElement);

/** The beats in which a written move is made. @param {HTMLElement} button */
const beatsOfButton = (button) => (button.dataset.beats ?? "").split(" ").filter(Boolean).map(Number);

/** Makes these the only current parts of a player. @type {(root: Element, parts: HTMLElement[]) => void} */
const mark = (root, parts) => {
  for (const old of partsOf(root, "[aria-current]")) if (!parts.includes(old)) old.removeAttribute("aria-current");
  parts.forEach((part) => part.setAttribute("aria-current", "step"));
};

/** @type {(root: Element, isPlaying: boolean) => void} */
const showPlaying = (root, isPlaying) => {
  const button = partOf(root, "[data-action=play]", HTMLElement);
  button.title = partOf(button, "span", HTMLElement).textContent = isPlaying ? "Pause" : "Play";
  partOf(button, "path", Element).setAttribute("d", isPlaying ? PAUSE_SIGN : PLAY_SIGN);
  // A screen reader hears each step, but cannot keep up with playing.
  partOf(root, "output", Element).setAttribute("aria-live", isPlaying ? "off" : "polite");
};

/** Gives the buttons their actions, and the keys theirs. @type {(root: HTMLElement, viewer: Viewer, actions: Actions, keys: Actions) => void} */
const listen = (root, viewer, actions, keys) => {
  root.addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button) return;
    actions[button.dataset.action ?? ""]?.();
    // After a click or a tap, the space bar is for playing, and not for pressing that button again.
    if (detail > 0) viewer.canvas.focus({ preventScroll: true });
  });

  /** @type {Actions} */
  const looks = {
    ArrowLeft: () => viewer.look(-0.2, 0),
    ArrowRight: () => viewer.look(0.2, 0),
    ArrowUp: () => viewer.look(0, 0.2),
    ArrowDown: () => viewer.look(0, -0.2),
  };
  /** @type {Actions} */
  const plain = { ...keys, " ": actions.play, Escape: () => viewer.reset() };
  // Alone on its page, a player needs no focus.
  const scope = root.matches(".cube-page > body > :only-of-type") ? document.body : root;
  scope.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const hasOwnUse = target instanceof Element && target.closest(`select, .help, .contents, ${key === " " ? "button" : "input"}`);
    const action = (event.shiftKey ? looks : plain)[key];
    if (!action || hasOwnUse || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
};

/** The one player that keeps its place in the address. */
const addressed = () => document.querySelector("[data-cube-address] .cube-player");

/** A count from the address, or 0. @type {(root: Element, key: string, most: number) => number} */
const readPlace = (root, key, most) => {
  const text = root === addressed() ? new URLSearchParams(location.hash.slice(1)).get(key) : null;
  return clamp(Math.floor(Number(text)) || 0, 0, most);
};

/** Writes counts to the address, as a new entry of the history if asked. @type {(root: Element, place: Record<string, number>, isNewEntry?: boolean) => void} */
const keepPlace = (root, place, isNewEntry) => {
  if (root !== addressed()) return;
  const keys = new URLSearchParams(location.hash.slice(1));
  const before = String(keys);
  Object.entries(place).forEach(([key, count]) => (count ? keys.set(key, String(count)) : keys.delete(key)));
  if (String(keys) === before) return;
  try {
    // A frame shares its history with the page around it.
    history[isNewEntry && window === top ? "pushState" : "replaceState"](history.state, "", `${location.href.split("#")[0]}#${keys}`);
  } catch {
    // A sandboxed frame has no address to write to, and Safari limits how often one changes.
  }
};
