// Players and loops inside other people's pages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SITE, animation, lesson, net, onPage, onSite, press } from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** A page's style, element and script, which a test of the library shows to be what it offers apart. @param {string} html */
const partsOf = (html) => (/<style>(.*)<\/style>\s*(<cube-player.*<\/cube-player>)\s*<script>(.*)<\/script>/s.exec(html) ?? assert.fail(html)).slice(1);

const [STYLE, MOVES, SCRIPT] = partsOf(animation("R U"));
const [, LESSON] = partsOf(lesson("cfop", "R U R' U'"));
const HEAD = '<!doctype html><link rel="stylesheet" href="player.css"><script src="player.js"></script>';

/** A site whose policy allows no inline script or style. @type {(body: string, check: (page: Page) => Promise<void>) => Promise<void>} */
const onStrictSite = (body, check) =>
  onSite({ "": HEAD + body, "player.css": STYLE, "player.js": SCRIPT }, check, {}, { "Content-Security-Policy": "default-src 'self'" });

/** @param {Page} page */
async function checkBothWork(page) {
  await press(page, "Go to the end");
  await press(page, "Next");
  assert.equal(await page.locator(".cube-moves output").textContent(), "2 of 2: U");
  assert.match(await page.locator(".cards h2:visible").innerText(), /^1 of /);
}

test("with its script and style as files, a player works under a strict policy, and leaves the address alone", () =>
  onStrictSite(MOVES + LESSON, async (page) => {
    await checkBothWork(page);
    assert.equal(page.url(), SITE);
  }));

test("a player that is set by innerHTML works, and can share the address", () =>
  onStrictSite('<div id="moves"></div><div id="lesson" data-cube-address></div>', async (page) => {
    await page.goto(`${SITE}#cube=mine`);
    for (const [id, html] of [["#lesson", MOVES], ["#lesson", LESSON], ["#moves", MOVES]]) {
      await page.locator(id).evaluate((parent, html) => void (parent.innerHTML = html), html);
    }
    await checkBothWork(page);
    assert.equal(page.url(), `${SITE}#cube=mine&step=1`);
  }));

/** A screenshot's pixels, as red, green, blue and alpha. @type {(page: Page, png: Buffer) => Promise<number[]>} */
const decoded = async (page, png) => {
  // They come back as text, since Playwright takes many seconds to pass so long an array.
  const text = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen?.drawImage(image, 0, 0);
    return pen?.getImageData(0, 0, image.width, image.height).data.join() ?? "";
  }, png.toString("base64"));
  return text.split(",").map(Number);
};

test("a page is readable in a frame on a dark page", async () => {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    for (const [html, text] of [[animation("R U"), "output"], [lesson("cfop", "R U"), "h1"]]) {
      const files = { "": '<body bgcolor="#000"><iframe src="player" width="800" height="500"></iframe>', player: html };
      await onSite(files, async (page) => {
        const greens = (await decoded(page, await page.frameLocator("iframe").locator(text).screenshot())).filter((_, at) => at % 4 === 1);
        assert.ok(Math.max(...greens) - Math.min(...greens) > 180);
      }, { colorScheme });
    }
  }
});

const LOOP = net("--animate", "--svg", "-", "R U R' U'");

test("an inlined loop plays for 20 s without a stall", () =>
  onPage(`<!doctype html>${LOOP}`, async (page) => {
    const [longest, count] = await page.evaluate(async () => {
      const start = performance.now();
      let [longest, last] = [0, start];
      while (last - start < 20_000) {
        await new Promise(requestAnimationFrame);
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
      }
      return [longest, document.getAnimations().length];
    });
    assert.ok(count > 0);
    assert.ok(longest < 1_000, `a frame took ${longest} ms`);
  }));

test("a loop's outline does not jump as it starts to turn, at any size", async () => {
  for (const width of [60, 174, 600]) {
    await onPage(`<!doctype html><style>svg { width: ${width}px; height: auto }</style>${LOOP}`, async (page) => {
      /** @param {number} millis */
      const at = async (millis) => {
        await page.evaluate((millis) => document.getAnimations().forEach((part) => (part.pause(), (part.currentTime = millis))), millis);
        return decoded(page, await page.screenshot({ clip: { x: 8, y: 8, width, height: width } }));
      };
      const [still, starting] = [await at(400), await at(803)];
      const ink = (/** @type {number[]} */ image) => image.reduce((sum, value) => sum + 255 - value, 0);
      assert.ok(Math.abs(ink(starting) / ink(still) - 1) < 0.02, `${ink(still)} and ${ink(starting)} of ink at ${width}`);
    });
  }
});
