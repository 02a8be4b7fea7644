// Starts each `<cube-player>` when it enters the page, however it gets there.

class CubePlayerElement extends HTMLElement {
  /** @type {MovesPlayer | LessonPlayer | undefined} */
  player;

  connectedCallback() {
    // While the page is being read, an element enters it before its children do.
    if (document.readyState === "loading") return document.addEventListener("readystatechange", () => this.connectedCallback(), { once: true });
    const Player = this.classList.contains("cube-lesson") ? LessonPlayer : MovesPlayer;
    this.player ??= new Player(this, JSON.parse(this.dataset.setup ?? ""));
  }
}

// Each fragment brings this script with it.
if (!customElements.get("cube-player")) {
  customElements.define("cube-player", CubePlayerElement);
  addEventListener("hashchange", () => {
    const element = addressed();
    if (element instanceof CubePlayerElement) element.player?.goToAddress();
  });
}
