// The clock: where a player is among its beats, and its way to where it is heading.
/* exported Playback, turningMillis */

/** @typedef {{rest: number, turning: number}} Pace The milliseconds for which playing waits before a beat, and for which it turns. */

/** A tab that was hidden takes up where it was. */
const LONGEST_FRAME = 250;

/** How long a beat turns at the usual speed. @param {Beat} beat */
const turningMillis = (beat) => (beat.slabs.some((slab) => Math.abs(slab.quarters) === 2) ? 640 : 440);

class Playback {
  /** @param {(beat: number) => Pace} paceOf @param {() => void} onChange */
  constructor(paceOf, onChange) {
    this.paceOf = paceOf;
    this.onChange = onChange;
    /** In beats. It is whole unless layers are turning. */
    this.position = 0;
    this.target = 0;
    /** Whether it rests between beats. Otherwise it steps, and hurries if it is behind. */
    this.isPlaying = false;
    /** How long it has rested at this position. */
    this.rested = 0;
    /** When the last frame was drawn, while frames are being asked for. @type {number | undefined} */
    this.clock = undefined;
  }

  /** How far the turning layers have come, from 0 to 1. They start and end gently. */
  get share() {
    const part = this.position % 1;
    return part * part * (3 - 2 * part);
  }

  /** @param {number} position */
  jump(position) {
    [this.position, this.rested] = [position, 0];
    this.headFor(position, false);
  }

  /** Turns to a position, unless reduced motion is asked for. @param {number} target */
  slide(target) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.jump(target);
    else this.headFor(target, false);
  }

  /** One beat on or back, within some. @type {(direction: number, start: number, end: number) => void} */
  step(direction, start, end) {
    const from = this.isPlaying ? (direction > 0 ? Math.floor : Math.ceil)(this.position) : this.target;
    this.slide(clamp(from + direction, start, end));
  }

  /** Plays some beats, from their start if they are all made, or pauses. @type {(start: number, end: number) => void} */
  togglePlay(start, end) {
    // Layers that are turning finish their beat.
    if (this.isPlaying) return this.headFor(Math.ceil(this.position), false);
    if (this.position === end) this.position = start;
    return this.headFor(end, start < end);
  }

  /** @type {(target: number, isPlaying: boolean) => void} */
  headFor(target, isPlaying) {
    [this.target, this.isPlaying] = [target, isPlaying];
    if (this.clock === undefined && this.position !== target) {
      this.clock = performance.now();
      requestAnimationFrame((now) => this.tick(now));
    }
    this.onChange();
  }

  /** @param {number} now */
  tick(now) {
    const before = this.position;
    this.advance(clamp(now - (this.clock ?? now), 0, LONGEST_FRAME));
    const hasArrived = this.position === this.target;
    this.isPlaying &&= !hasArrived;
    this.clock = hasArrived ? undefined : now;
    if (!hasArrived) requestAnimationFrame((next) => this.tick(next));
    if (this.position !== before) this.onChange();
  }

  /** @param {number} millis */
  advance(millis) {
    if (!this.isPlaying) millis *= Math.max(1, Math.abs(this.target - this.position));
    while (millis > 0 && this.position !== this.target) {
      const direction = Math.sign(this.target - this.position);
      const beat = direction > 0 ? Math.floor(this.position) : Math.ceil(this.position) - 1;
      const { rest, turning } = this.paceOf(beat);
      if (this.isPlaying && this.position === beat) {
        const resting = clamp(rest - this.rested, 0, millis);
        this.rested += resting;
        // However late this frame is, it shows the beat under way.
        this.position += Math.min((millis - resting) / turning, 0.5);
        return;
      }
      const end = direction > 0 ? beat + 1 : beat;
      const left = Math.abs(end - this.position) * turning;
      this.position = millis >= left ? end : this.position + (direction * millis) / turning;
      this.rested = 0;
      millis -= left;
    }
  }
}
