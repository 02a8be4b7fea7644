// The player of an algorithm or a solve.
/* exported MovesPlayer */

/** The longest that a beat of a timed solve turns for. The rest of its time is a pause before it. */
const TIMED_TURN = 220;

class MovesPlayer {
  /** @param {HTMLElement} root @param {Setup} setup */
  constructor(root, setup) {
    this.root = root;
    this.durations = setup.durations;
    this.beats = beatsOf(setup);
    this.cube = new Cube(setup, this.beats);
    this.playback = new Playback((beat) => this.paceOf(beat), () => this.update());
    this.viewer = new Viewer(root, setup, () => ({ cube: this.cube, share: this.playback.share }));
    this.slider = partOf(root, "input", HTMLInputElement);
    this.speed = partOf(root, "select", HTMLSelectElement);
    this.chapters = partsOf(root, "li");
    /** The buttons of each beat's moves. @type {HTMLElement[][]} */
    this.buttons = this.beats.map(() => []);
    /** The state that the controls and the text now show. */
    this.described = "";
    this.listen();
    this.goToAddress();
  }

  listen() {
    const { playback, root } = this;
    const end = this.beats.length;
    const actions = {
      start: () => playback.jump(0),
      back: () => playback.step(-1, 0, end),
      play: () => playback.togglePlay(0, end),
      forward: () => playback.step(1, 0, end),
      end: () => playback.jump(end),
    };
    listen(root, this.viewer, actions, { ArrowLeft: actions.back, ArrowRight: actions.forward, Home: actions.start, End: actions.end });
    for (const button of partsOf(root, "[data-beats]")) {
      const beats = beatsOfButton(button);
      beats.forEach((beat) => this.buttons[beat].push(button));
      // A move in a bracket is made several times, and each click goes to the next.
      button.addEventListener("click", () => playback.jump((beats.find((beat) => beat >= playback.position) ?? beats[0]) + 1));
    }
    for (const chapter of this.chapters) {
      partOf(chapter, "h2", HTMLElement).addEventListener("click", () => playback.jump(Number(chapter.dataset.first)));
    }
    this.slider.addEventListener("input", () => playback.jump(Number(this.slider.value)));
  }

  goToAddress() {
    this.playback.jump(readPlace(this.root, "move", this.beats.length));
  }

  /** @type {(beat: number) => Pace} */
  paceOf(beat) {
    if (this.playback.isPlaying && this.speed.value === "timed") {
      const turning = Math.min(this.durations[beat], TIMED_TURN);
      return { rest: this.durations[beat] - turning, turning };
    }
    const turning = turningMillis(this.beats[beat]) / (Number(this.speed.value) || 1);
    return { rest: turning / 4, turning };
  }

  update() {
    const { position, target, isPlaying } = this.playback;
    this.cube.goTo(Math.floor(position));
    this.viewer.draw();
    const count = Math.ceil(position);
    const state = `${count} ${this.cube.made} ${isPlaying}`;
    if (state === this.described) return;
    this.described = state;
    Object.assign(this.root.dataset, { made: this.cube.made, stickers: this.cube });
    showPlaying(this.root, isPlaying);
    if (position === target) keepPlace(this.root, { move: count });

    const words = `${count} of ${this.beats.length}${count ? `: ${this.beats[count - 1].name}` : ""}`;
    this.slider.value = String(count);
    this.slider.setAttribute("aria-valuetext", words);
    partOf(this.root, "output", Element).textContent = words;
    this.followInText(this.buttons[count - 1] ?? []);
  }

  /** Marks the moves that are made last, and their chapter, and scrolls to them. @param {HTMLElement[]} moves */
  followInText(moves) {
    // Between two chapters, the one to read is the one that comes next.
    const chapter = this.chapters.filter((item) => Number(item.dataset.first) <= this.cube.made).pop();
    if (chapter && !chapter.hasAttribute("aria-current")) {
      partOf(this.root, ".chapter", Element).textContent = ["h2", ".words"].map((name) => partOf(chapter, name, Element).textContent).join("\n");
    }
    mark(this.root, chapter ? [...moves, chapter] : moves);
    const text = partOf(this.root, ".text", Element);
    text.scrollTop = moves.length ? moves[0].offsetTop - text.clientHeight / 3 : 0;
  }
}
