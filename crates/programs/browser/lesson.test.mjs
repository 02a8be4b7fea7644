// A lesson, followed as a learner would: by what is on the screen or on the paper.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { SITE, lesson, made, madeNow, onPage, pixels, press } from "./browser.mjs";
import { card, cardsInView, hold } from "./learner.mjs";
import { Model, WAYS, dot, turnByLetters, turnByWords } from "./model.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./model.mjs").Sticker} Sticker */

const SCRAMBLE = "D2 F' R U2 B L' D F2 U' R2 B' D L2 U F";
const UPRIGHT = { width: 390, height: 720 };
const SIDEWAYS = { width: 740, height: 340 };
const PHONE = { viewport: UPRIGHT, hasTouch: true };
/** Each change of hold is then made at once. */
const QUICK = { ...PHONE, reducedMotion: /** @type {const} */ ("reduce") };
/** @type {Record<string, string>} */
const PAINTS = { ffffff: "white", ffd91a: "yellow", e0262f: "red", ff8a14: "orange", "14b257": "green", "1c6be8": "blue", ff2fd0: "pink" };

/** @type {(seed: number) => string} */
function scramble(seed) {
  const draw = () => (seed = (seed * 48_271) % 2_147_483_647);
  return Array.from({ length: 30 }, () => "URFDLB"[draw() % 6] + ["", "2", "'"][draw() % 3]).join(" ");
}

/** The cube that the first card describes, by its scramble. Without centres it is a 2×2×2. @param {string} text */
function startingCube(text) {
  const [, moves] = /scrambled with white on top and green in front:\s+(.*)/.exec(text) ?? assert.fail(text);
  const model = new Model(text.includes("centre") ? 3 : 2);
  moves.split(" ").forEach((move) => model.turn(turnByLetters(move)));
  return model;
}

/**
 * The colours on the large cube at some points of each sticker in view, given in stickers from its middle.
 * @type {(page: Page, model: Model, offsets: number[][]) => Promise<(Sticker & {paints: (string | undefined)[]})[]>}
 */
async function onCanvas(page, model, offsets) {
  const stickers = model.stickers.filter(({ facing }) => Math.max(...facing) > 0);
  const [yaw, pitch] = [35, 28].map((degrees) => (degrees * Math.PI) / 180);
  const right = [Math.cos(yaw), 0, -Math.sin(yaw)];
  const up = [-Math.sin(yaw) * Math.sin(pitch), Math.cos(pitch), -Math.cos(yaw) * Math.sin(pitch)];
  const points = stickers.map(({ piece, facing }) => {
    const [one, other] = [WAYS.right, WAYS.top, WAYS.front].filter((way) => !dot(way, facing));
    const [width, spacing] = [3 / model.size, (model.size - 1) / 2];
    const inSpace = offsets.map(([a, b]) => piece.map((part, axis) => width * (spacing * part + facing[axis] / 2 + a * one[axis] + b * other[axis])));
    return inSpace.map((point) => [dot(point, right), dot(point, up)]);
  });
  const seen = await page.locator(".viewer canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, points) => {
    const { width, height } = canvas;
    const [room, data] = [Math.min(height, width / 1.4), canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? []];
    return points.map((ofSticker) =>
      ofSticker.map(([x, y]) => {
        const at = 4 * (Math.floor(height / 2 - (y * room) / 5.4) * width + Math.floor(width / 2 + (x / 5.4 - 0.22) * room));
        return [0, 1, 2].map((channel) => data[at + channel].toString(16).padStart(2, "0")).join("");
      }),
    );
  }, points);
  return stickers.map((sticker, index) => ({ ...sticker, paints: seen[index].map((hex) => PAINTS[hex]) }));
}

/** The picture is the learner's cube, with an arrow on the next turn and a ring on the piece that the words name. @type {(page: Page, model: Model, text: string, next: string) => Promise<void>} */
async function checkPicture(page, model, text, next) {
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
  for (const { color, paints } of await onCanvas(page, model, corners.map((corner) => corner.map((part) => 0.24 * part)))) {
    assert.ok(paints.includes(color), `${color} is ${paints}: ${text}`);
  }
  const covered = (await onCanvas(page, model, [[0, 0]])).filter(({ color, paints }) => paints[0] !== color);
  assert.ok(covered.length > 0 && covered.every(({ piece }) => turnByLetters(next).moves(piece)), `the arrow of ${next}`);

  const named = /^The ([\w, ]+?) (?:edge|corner) is [^.]*\./m.exec(text);
  if (!named || named[0].includes(", and the")) return;
  const colors = String(named[1].split(/, | and /).sort());
  for (const sticker of await onCanvas(page, model, [[0.45, 0.25], [-0.45, -0.25], [0.25, -0.45], [-0.25, 0.45]])) {
    assert.equal(sticker.paints.includes("pink"), String(model.colorsBeside(sticker)) === colors, text);
  }
}

/** Everything of the card is in view, nothing overlaps, and each button suits a thumb. Gives the places of the controls. @param {Page} page */
async function checkLayout(page) {
  const { faults, controls } = await page.evaluate(() => {
    const parts = [...document.querySelectorAll(".viewer canvas, output, button, .cards p:not(.turns), .count")];
    const boxes = parts.filter((part) => part.checkVisibility({ visibilityProperty: true })).map((part) => ({ part, box: part.getBoundingClientRect() }));
    const faults = boxes.filter(({ part, box }) => {
      const least = part instanceof HTMLCanvasElement ? 180 : part instanceof HTMLButtonElement ? 44 : 0;
      const isClear = [box.top + 1, box.bottom - 2].every((y) => part.contains(document.elementFromPoint(box.x + box.width / 2, y)));
      return !isClear || box.left < 0 || box.right > innerWidth || Math.min(box.width, box.height) < least;
    });
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      faults: [...faults.map(({ part }) => part.outerHTML), ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [])],
      controls: JSON.stringify(boxes.filter(({ part }) => part.matches(".controls *, .bar *, canvas")).map(({ box }) => box)),
    };
  });
  assert.deepEqual(faults, []);
  return controls;
}

/** Does just what the page shows, card by card. @param {Page} page */
async function follow(page) {
  const first = await card(page);
  const model = startingCube(first.text);
  hold(model, first.text);
  const controls = await checkLayout(page);
  for (let number = 1; ; number++) {
    await page.getByRole("button", { name: "Next" }).tap();
    const { heading, text, turns } = await card(page);
    assert.equal(await checkLayout(page), controls);
    assert.equal(model.isSolved, text.includes("The cube is solved."), text);
    if (model.isSolved) return;
    assert.ok(heading.startsWith(`${number} of `), heading);
    hold(model, text);
    await checkPicture(page, model, text, turns[0].name);
    // A learner may go by the letters or by their words.
    turns.forEach(({ name, words }) => model.turn(number % 2 ? turnByWords(words) : turnByLetters(name)));
  }
}

for (const [index, [method, ...flags]] of [["beginner"], ["cfop"], ["cfop", "--two-look"], ["roux"], ["zz"]].entries()) {
  test(`the page of ${[method, ...flags].join(" ")} solves a cube, all in view on a phone`, async () => {
    // Each method gets each hold and both viewports, and any two in a row get each hold in each viewport.
    for (const seed of index % 2 ? [4, 5, 6] : [1, 2, 3]) {
      const held = ["", " x y'", " Rw"][seed % 3];
      await onPage(lesson(method, ...flags, scramble(seed) + held), follow, { ...QUICK, viewport: seed % 2 ? UPRIGHT : SIDEWAYS });
    }
  });
}

for (const method of ["beginner", "ortega", "cll"]) {
  test(`the page of ${method} solves a 2×2×2, all in view on a phone`, async () => {
    for (const seed of [1, 2, 3, 4]) {
      await onPage(lesson(method, "--size", "2", scramble(seed)), follow, { ...QUICK, viewport: seed % 2 ? UPRIGHT : SIDEWAYS });
    }
  });
}

test("the longest algorithm is in view, after a turn of the top and a change of hold", async () => {
  const html = lesson("cfop", "R U R' U2 R U R2 F' R U R U' R' F R U' R' U' R U' R' U z2");
  for (const viewport of [UPRIGHT, SIDEWAYS]) {
    const isLongest = async (/** @type {Page} */ page) => assert.ok((await page.locator(".turns").first().locator("button").count()) >= 21);
    await onPage(html, (page) => isLongest(page).then(() => follow(page)), { ...QUICK, viewport });
  }
});

test("the first card is the whole cube, in the colours of a timer's scramble or of the scheme", async () => {
  for (const [flags, held] of /** @type {[string[], string][]} */ ([[[], "white on top and green"], [["--scheme", "default"], "yellow on top and red"]])) {
    await onPage(lesson("beginner", ...flags, "R U"), async (page) => {
      assert.ok((await card(page)).text.includes(`scrambled with ${held} in front:\n\nR U\n`));
      const counts = await page.locator(".viewer canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, paints) => {
        const data = new Uint32Array(canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer ?? new ArrayBuffer(0));
        return paints.map((hex) => parseInt(`ff${hex.match(/../g)?.reverse().join("")}`, 16)).map((paint) => data.filter((pixel) => pixel === paint).length);
      }, Object.keys(PAINTS).slice(0, 6));
      assert.ok(Math.min(...counts) > 0.9 * Math.max(...counts), `each colour has nine stickers: ${counts}`);
    });
  }
});

test("a change of hold is shown once, and play stops at the step's end", () =>
  onPage(lesson("beginner", SCRAMBLE), async (page) => {
    // The first step is `x2`, and then `U F2`.
    await press(page, "Next");
    await made(page, 1);
    const start = await pixels(page);
    await press(page, "Play");
    await made(page, 3);
    await page.waitForTimeout(1_500);
    assert.deepEqual([await madeNow(page), (await card(page)).heading], [3, "1 of 22 · Cross"]);
    await press(page, "Again");
    assert.equal(await madeNow(page), 1);
    await made(page, 3);
    await press(page, "1 of 22 · Cross");
    assert.equal(await pixels(page), start);
    await press(page, "One turn");
    await made(page, 2);
    assert.equal(await page.textContent("output"), "Turn 2 of 2 – Front layer: half a turn");

    const status = await page.getByRole("button", { name: "Next" }).evaluate((/** @type {HTMLElement} */ next) => (next.click(), document.querySelector("output")?.textContent));
    assert.equal(status, "The whole cube turns.");
    await made(page, 4);
    await press(page, "Back");
    assert.equal(await pixels(page), start);
  }, PHONE));

test("a repeated algorithm stands once with its count, and the end says that the cube is solved", () =>
  onPage(lesson("beginner", SCRAMBLE), async (page) => {
    await press(page, "Steps");
    await press(page, "20 of 22 · Corner twists");
    assert.match((await page.locator(".turns:visible").innerText()).replace(/\s+/g, " ").trim(), /^U2 R' D' R D 4 times$/);
    for (let turn = 0; turn < 6; turn++) await press(page, "One turn");
    assert.deepEqual(await page.locator(".turns [aria-current], .count small:visible").allInnerTexts(), ["D'", "round 2"]);
    for (const key of ["End", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
    assert.equal(await page.textContent("output"), "The cube is solved.");
    assert.equal(await page.locator(".words:visible").count(), 0);
  }, QUICK));

test("the place survives a reload, Back, and a shared link", () =>
  onPage(lesson("beginner", SCRAMBLE), async (page) => {
    const place = async (on = page) => [(await card(on)).heading, await madeNow(on), await on.textContent("output")];
    for (const name of ["Next", "Next", "Next", "Next", "One turn", "Next", "One turn"]) await press(page, name);
    const [fifth, link] = [await place(), page.url()];
    assert.equal(link, `${SITE}#step=5&turn=1`);
    await page.reload();
    assert.deepEqual(await place(), fifth);
    await page.goto(`${SITE}elsewhere`);
    await page.goBack();
    assert.deepEqual(await place(), fifth);
    await page.goBack();
    await page.getByText("4 of 22").filter({ visible: true }).waitFor();
    await page.goForward();
    await made(page, Number(fifth[1]));
    assert.deepEqual(await place(), fifth);

    const friend = await page.context().newPage();
    for (const [address, heading] of [[link, "5 of 22 · Cross"], [`${SITE}#step=999`, "Done"], [`${SITE}#step=<b>&turn=-1`, "Is this your cube?"]]) {
      await friend.goto("about:blank");
      await friend.goto(address);
      assert.equal((await card(friend)).heading, heading);
    }
  }, QUICK));

test("the help has a picture and words for each turn of the lesson", () =>
  onPage(lesson("roux", SCRAMBLE), async (page) => {
    const used = new Set(await page.locator(".turns button").allTextContents());
    await press(page, "Help");
    assert.deepEqual(new Set(await page.locator("dt:visible:has(svg)").allTextContents()), used);
    const pictures = await page.locator("dt svg").evaluateAll((all) => all.map((picture) => picture.outerHTML));
    assert.equal(new Set(pictures).size, used.size);
  }, PHONE));

test("on paper every step is whole, with its picture, and solves the cube", async () => {
  for (const [method, format, size] of [["beginner", "A4", "3"], ["cfop", "Letter", "3"], ["beginner", "A4", "2"]]) {
    await onPage(lesson(method, "--size", size, SCRAMBLE), async (page) => {
      for (const name of ["Next", "Next", "Steps"]) await press(page, name);
      // A picture that is drawn only for the printing is not an image in the PDF, and could not be counted below.
      await page.locator(".cards > li:last-child canvas").waitFor({ state: "attached" });
      await page.emulateMedia({ media: "print" });
      const [first, ...cards] = await cardsInView(page);
      const model = startingCube(first.text);
      hold(model, first.text);
      for (const { text, turns } of cards.slice(0, -1)) {
        hold(model, text);
        turns.forEach(({ name }) => model.turn(turnByLetters(name)));
      }
      assert.ok(model.isSolved);

      const input = await page.pdf({ format });
      const sheets = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
      const images = execFileSync("pdfimages", ["-list", "-"], { input, encoding: "utf8" });
      const left = [first, ...cards];
      for (const [index, sheet] of sheets.entries()) {
        const squeezed = sheet.replace(/\s/g, "");
        // A card's turns are its last line, and a card without turns ends with its text.
        const own = left.splice(0, left.filter(({ heading }) => sheet.includes(heading)).length);
        assert.equal(images.match(new RegExp(`^ *${index + 1} +\\d+ image`, "gm"))?.length ?? 0, own.length);
        const last = own.at(-1);
        if (last) assert.ok(squeezed.replace(/\dtimes/g, "").endsWith(last.text.replace(/\s/g, "").replace(/\dtimes/g, "")), sheet);
      }
      assert.deepEqual(left, []);
    }, { ...QUICK, colorScheme: "dark" });
  }
});

test("printing at once still gives every card its picture", () =>
  onPage(lesson("beginner", SCRAMBLE), async (page) => {
    await page.pdf();
    assert.equal(await page.locator(".cards > li > canvas").count(), 24);
  }));
