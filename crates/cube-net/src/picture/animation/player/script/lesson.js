// The player of a lesson, which shows one card at a time: the starting cube, each step, and the solved cube.
/* exported LessonPlayer */

/**
 * @typedef {object} Card
 * @property {HTMLElement} element
 * @property {HTMLElement} link Its entry in the list of steps.
 * @property {number} start The beats that are made when the cube is held for it.
 * @property {number} end
 * @property {Set<number>} picked
 * @property {boolean} isNet
 */

/** The milliseconds for which playing shows a turn's arrow, and so gives the hands time to follow. */
const LESSON_REST = 900;
/** How many times as long as in an algorithm a turn takes. */
const LESSON_SLOWNESS = 1.4;
/** The size of a card's picture on paper, and its pixels for each of the page's. */
const PRINTED = { width: 250, height: 170, netHeight: 225, density: 2.5 };
/** The milliseconds between the drawing of two of those. */
const PICTURE_REST = 30;

class LessonPlayer {
  /** @param {HTMLElement} root @param {Setup} setup */
  constructor(root, setup) {
    this.root = root;
    this.beats = beatsOf(setup);
    this.cube = new Cube(setup, this.beats);
    this.playback = new Playback((beat) => this.paceOf(beat), () => this.update());
    this.viewer = new Viewer(root, setup, () => this.scene());
    this.speed = partOf(root, "select", HTMLSelectElement);
    /** Each turn in words, by its name. @type {Map<string, string>} */
    this.meanings = new Map();
    /** The button of each beat but those that change the hold. @type {HTMLElement[]} */
    this.buttons = [];
    this.addPictograms(setup.size);
    for (const name of partsOf(root, "[data-side]")) name.style.setProperty("--color", setup.colors[Number(name.dataset.side)]);
    this.cards = partsOf(root, ".cards > li").map((element, index) => this.addCard(element, index));
    this.index = 0;
    /** The state that the controls and the text now show. */
    this.described = "";
    root.classList.add("live");
    this.listen();
    this.goToAddress();
    this.addPicturesLater();
  }

  get card() {
    return this.cards[this.index];
  }

  /** That of the card's next turn. There is none while the hold changes, or once all are made. */
  get nextButton() {
    return this.cube.made < this.card.end ? this.buttons[this.cube.made] : undefined;
  }

  /** Gives each turn of the help its picture, and each turn's button that picture, its words and its action. @param {number} size */
  addPictograms(size) {
    /** @type {Map<string, SVGElement>} */
    const pictures = new Map();
    for (const term of partsOf(this.root, "dt")) {
      const beat = this.beats[Number(term.dataset.beat)];
      const picture = pictogram(beat, size);
      pictures.set(beat.name, picture);
      this.meanings.set(beat.name, term.nextElementSibling?.textContent ?? "");
      term.prepend(picture);
    }
    for (const button of partsOf(this.root, "[data-beats]")) {
      const beats = beatsOfButton(button);
      const { name } = this.beats[beats[0]];
      beats.forEach((beat) => (this.buttons[beat] = button));
      button.prepend(pictures.get(name)?.cloneNode(true) ?? "");
      button.title = this.meanings.get(name) ?? "";
      button.addEventListener("click", () => this.playback.jump(beats[this.round()] ?? beats[0]));
    }
  }

  /** Gives a card its entry in the list of steps. @type {(element: HTMLElement, index: number) => Card} */
  addCard(element, index) {
    const [start, end] = [element.dataset.start, element.dataset.end].map(Number);
    this.cube.goTo(start);
    /** @type {number[]} */
    const facelets = JSON.parse(element.dataset.picked ?? "");
    const picked = new Set(facelets.map((facelet) => this.cube.origins[facelet]));
    const isNet = index === 0 && this.beats.length > 0;

    const link = Object.assign(document.createElement("button"), { type: "button", textContent: partOf(element, "h2", Element).textContent });
    link.addEventListener("click", () => this.open(index));
    partOf(this.root, ".contents", Element).append(link);
    return { element, link, start, end, picked, isNet };
  }

  /** The pictures for paper take longer than all the rest of starting, so they follow one by one, or at once for printing. */
  addPicturesLater() {
    const left = [...this.cards];
    const next = () => {
      left.splice(0, 1).forEach((card) => this.addPicture(card));
      if (left.length) setTimeout(next, PICTURE_REST);
    };
    setTimeout(next, 10 * PICTURE_REST);
    addEventListener("beforeprint", () => left.splice(0).forEach((card) => this.addPicture(card)), { once: true });
  }

  /** @param {Card} card */
  addPicture({ element, start, picked, isNet }) {
    const { cube } = this;
    const made = cube.made;
    cube.goTo(start);
    const picture = document.createElement("canvas");
    [picture.width, picture.height] = [PRINTED.width, isNet ? PRINTED.netHeight : PRINTED.height].map((length) => length * PRINTED.density);
    // The faces' names are a little smaller than on the screen.
    drawScene(picture, 0.8 * PRINTED.density, { cube, picked, isNet, hasLabels: true }, this.viewer.usual);
    element.prepend(picture);
    cube.goTo(made);
  }

  listen() {
    const { playback, root } = this;
    /** @type {(act: (start: number, end: number) => void) => () => void} */
    const inStep = (act) => () => {
      this.showPanel("");
      act(this.card.start, this.card.end);
    };
    const actions = {
      back: () => this.open(Math.max(this.index - 1, 0)),
      next: () => this.next(),
      restart: () => this.open(this.index),
      play: inStep((start, end) => playback.togglePlay(start, end)),
      turn: inStep((start, end) => playback.step(1, start, end)),
      again: inStep((start, end) => {
        playback.jump(start);
        playback.togglePlay(start, end);
      }),
      print: () => print(),
    };
    listen(root, this.viewer, actions, {
      ArrowLeft: actions.back,
      ArrowRight: actions.next,
      ArrowUp: inStep((start, end) => playback.step(-1, start, end)),
      ArrowDown: actions.turn,
      Home: () => this.open(0),
      End: () => this.open(this.cards.length - 1),
    });
    for (const button of partsOf(root, "[data-panel]")) {
      button.addEventListener("click", () => this.showPanel(button.ariaPressed === "true" ? "" : (button.dataset.panel ?? "")));
    }
  }

  /** Shows the list of steps or the help in place of the card, or with "" neither. @param {string} name */
  showPanel(name) {
    this.root.dataset.shows = name;
    for (const button of partsOf(this.root, "[data-panel]")) button.setAttribute("aria-pressed", String(button.dataset.panel === name));
    if (name && this.playback.isPlaying) this.playback.togglePlay(this.card.start, this.card.end);
    this.scrollTo(this.card.link, ".contents");
  }

  goToAddress() {
    const index = readPlace(this.root, "step", this.cards.length - 1);
    const { start, end } = this.cards[index];
    this.show(index, start + readPlace(this.root, "turn", end - start));
  }

  /** Goes to a card, as a new entry of the history. @param {number} index */
  open(index, position = this.cards[index].start) {
    keepPlace(this.root, { step: index, turn: 0 }, index !== this.index);
    this.show(index, position);
  }

  /** Goes on to the next card, and shows the cube being brought to its hold. */
  next() {
    if (this.index + 1 === this.cards.length) return;
    this.open(this.index + 1, this.card.end);
    this.playback.slide(this.card.start);
  }

  /** The words speak of the cube as seen from the front, so each card is seen from there. @type {(index: number, position: number) => void} */
  show(index, position) {
    this.index = index;
    this.playback.jump(position);
    this.showPanel("");
    this.viewer.reset();
  }

  /** @type {(beat: number) => Pace} */
  paceOf(beat) {
    const speed = Number(this.speed.value);
    return { rest: beat < this.card.start ? 0 : LESSON_REST / speed, turning: (LESSON_SLOWNESS * turningMillis(this.beats[beat])) / speed };
  }

  /** @returns {Scene} */
  scene() {
    const { position, share } = this.playback;
    const { start, end, picked, isNet } = this.card;
    return { cube: this.cube, share, picked, isNet, hasLabels: true, hasArrow: !share && position >= start && position < end };
  }

  /** How many times the card's algorithm has been made. */
  round() {
    return this.nextButton ? beatsOfButton(this.nextButton).indexOf(this.cube.made) : 0;
  }

  update() {
    const { root, card, cube, index } = this;
    const { position, isPlaying } = this.playback;
    cube.goTo(Math.floor(position));
    this.viewer.draw();
    const state = `${index} ${cube.made} ${isPlaying}`;
    if (state === this.described) return;
    this.described = state;
    Object.assign(root.dataset, { made: cube.made, stickers: cube });
    showPlaying(root, isPlaying);
    keepPlace(root, { step: index, turn: Math.max(cube.made - card.start, 0) });

    const button = this.nextButton;
    mark(root, button ? [card.element, card.link, button] : [card.element, card.link]);
    this.scrollTo(button && cube.made > card.start ? button : partOf(card.element, "h2", HTMLElement), ".cards");
    partOf(root, "output", Element).textContent = this.status();
    for (const count of partsOf(card.element, ".count small")) count.textContent = button?.closest(".repeat") ? `round ${this.round() + 1}` : "";
    // The last step's words are of a cube that is not solved.
    card.element.classList.toggle("finished", cube.made === this.beats.length);

    const isStep = card.start < card.end;
    const isOn = { back: index > 0, again: isStep, play: isStep, turn: cube.made < card.end, next: index + 1 < this.cards.length };
    for (const [action, on] of Object.entries(isOn)) partOf(root, `[data-action=${action}]`, Element).setAttribute("aria-disabled", String(!on));
  }

  /** The line under the cube. */
  status() {
    const [{ made }, { start, end }] = [this.cube, this.card];
    if (start === end) return "";
    if (made < start) return "The whole cube turns.";
    if (made === this.beats.length) return partOf(this.root, ".solved", Element).textContent;
    if (made === end) return "Yours should now look like this. Press Next.";
    return `Turn ${made - start + 1} of ${end - start} – ${this.meanings.get(this.beats[made].name)}`;
  }

  /** Brings a part into view in its own list, and leaves the page where it is. @type {(part: HTMLElement, list: string) => void} */
  scrollTo(part, list) {
    const scroller = partOf(this.root, list, Element);
    const [inner, outer] = [part.getBoundingClientRect(), scroller.getBoundingClientRect()];
    scroller.scrollTop += Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0);
  }
}
