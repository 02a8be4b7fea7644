// Measures the page of the `web` example: its size, and how long a visitor waits.
//
//   cargo run --example web -- target/web-page
//   WEB=target/web-page CHROMIUM=$(command -v chromium) node crates/programs/browser/measure.mjs
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { onWebPage, press } from "./browser.mjs";

const RUNS = 7;

/** @type {(size: number, seed: number) => string} */
function scramble(size, seed) {
  const draw = () => (seed = (seed * 48_271) % 2_147_483_647);
  return Array.from({ length: 40 * size }, () => `${1 + (draw() % (size >> 1))}${"URFDLB"[draw() % 6]}w${["", "2", "'"][draw() % 3]}`).join(" ");
}

/** In the page: paints the last sticker, presses a button, and gives the milliseconds until the player is drawn. @param {string} button */
async function waitAfterLastSticker(button) {
  const start = performance.now();
  for (const id of ["sticker-0", button]) document.getElementById(id)?.click();
  while (!document.querySelector("cube-player[data-made]")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

test("the page's size and speed", async () => {
  const folder = process.env.WEB ?? "";
  const sizes = readdirSync(folder).map((name) => gzipSync(readFileSync(`${folder}/${name}`), { level: 9 }).length);
  console.log(`all files: ${sizes.reduce((sum, size) => sum + size)} bytes with gzip`);

  for (const [size, button] of /** @type {[number, string][]} */ ([[3, "teach"], [2, "solve"], [3, "solve"], [4, "solve"], [5, "solve"], [7, "solve"]])) {
    /** @type {number[]} */
    const waits = [];
    for (let seed = 1; seed <= RUNS; seed++) {
      // Each run has a new page and worker, and so builds its tables.
      await onWebPage(async (page) => {
        await page.selectOption("#size", String(size));
        await page.fill("#text", scramble(size, seed));
        await press(page, "Read");
        await page.getByRole("radio", { name: (await page.getAttribute("#sticker-0", "aria-label"))?.split(": ")[1] }).check();
        await page.press("#sticker-0", "Delete");
        waits.push(Math.round(await page.evaluate(waitAfterLastSticker, button)));
      });
    }
    waits.sort((a, b) => a - b);
    console.log(`size ${size}, ${button}: a median of ${waits[RUNS >> 1]} ms, and at most ${waits.at(-1)}`);
  }
});
