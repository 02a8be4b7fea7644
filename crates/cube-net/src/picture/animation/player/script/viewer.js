// The canvas, and looking round the cube on it.
/* exported Viewer */

class Viewer {
  /** @param {HTMLElement} root @param {Setup} setup @param {() => Scene} sceneNow */
  constructor(root, setup, sceneNow) {
    this.sceneNow = sceneNow;
    this.usual = { yaw: (setup.yaw * Math.PI) / 180, pitch: (setup.pitch * Math.PI) / 180 };
    this.angle = this.usual;
    this.canvas = partOf(root, ".viewer canvas", HTMLCanvasElement);
    this.resetButton = partOf(root, ".reset", HTMLElement);
    this.resetButton.addEventListener("click", () => this.reset());
    this.listenToDrags();
    new ResizeObserver(() => this.draw()).observe(this.canvas);
  }

  listenToDrags() {
    /** The last event of the one pointer that drags. @type {PointerEvent | undefined} */
    let last;
    this.canvas.addEventListener("pointerdown", (event) => {
      // A second finger ends the drag, and leaves the pinch to the browser.
      last = event.isPrimary && event.button === 0 ? event : undefined;
      if (last) this.canvas.setPointerCapture(event.pointerId);
    });
    this.canvas.addEventListener("pointermove", (event) => {
      if (last?.pointerId !== event.pointerId || !this.canvas.hasPointerCapture(event.pointerId)) return;
      const perPixel = 4 / this.canvas.clientWidth;
      this.look((last.x - event.x) * perPixel, (event.y - last.y) * perPixel);
      last = event;
    });
  }

  /** @type {(yaw: number, pitch: number) => void} */
  look(yaw, pitch) {
    if (this.sceneNow().isNet || !(yaw || pitch)) return;
    this.angle = { yaw: this.angle.yaw + yaw, pitch: clamp(this.angle.pitch + pitch, -QUARTER, QUARTER) };
    this.draw();
  }

  reset() {
    this.angle = this.usual;
    this.draw();
  }

  draw() {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    drawScene(canvas, devicePixelRatio, this.sceneNow(), this.angle);
    this.resetButton.hidden = this.angle === this.usual;
  }
}
