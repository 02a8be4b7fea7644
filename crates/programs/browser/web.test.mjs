// The page of the `web` example, used by someone who has a cube of their own in their hands.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SITE, made, madeNow, onWebPage, press } from "./browser.mjs";
import { card, hold } from "./learner.mjs";
import { Model, turnByLayers, turnByLetters } from "./model.mjs";

/** @typedef {import("playwright-core").Page} Page */

const SCRAMBLE = "D2 F' R U2 B L' D F2 U' R2 B' D L2 U F";
const LARGE_SCRAMBLE = Array(12).fill("Rw U 2F' D2 Lw' B").join(" ");
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, reducedMotion: /** @type {const} */ ("reduce") };

/** @type {(size: number, moves: string) => Model} */
function scrambled(size, moves) {
  const model = new Model(size);
  moves.split(" ").forEach((move) => model.turn(turnByLayers(move, size)));
  return model;
}

/** Holds a cube as the page says, and adds the face in front to those that have a number. @type {(model: Model, words: string, numbered: object[]) => void} */
function holdFor(model, words, numbered) {
  const centres = /the (\w+) centre towards you, with the (\w+) centre on top/.exec(words);
  const beside = /the (\w+) centre on top, and the (\w+) centre on the right/.exec(words);
  /** A face is known by one of its stickers, which goes where it goes. @param {number} axis */
  const faceAt = (axis) => model.stickers.find(({ facing }) => facing[axis] === 1) ?? assert.fail();
  const [right, top] = [/face (\d) on the right/, /face (\d) on top/].map((place) => numbered[Number(place.exec(words)?.[1])]);
  if (centres) model.hold(`${centres[2]} on top and ${centres[1]} in front`);
  else if (beside) model.holdSo(() => ["top", "right"].every((side, nth) => model.shown(side, [side])[0] === beside[nth + 1]));
  else if (right) model.holdSo(() => faceAt(0) === right && faceAt(1) === (top ?? numbered[0]));
  else numbered.push(faceAt(1));
  numbered.push(faceAt(2));
}

/** Enters each face in the hold that the page asks for. @type {(page: Page, model: Model, enter: (colors: string[]) => Promise<void>) => Promise<void>} */
async function enterFaces(page, model, enter) {
  /** The top of the first hold, and then faces 1 to 6. @type {object[]} */
  const numbered = [];
  for (let number = 1; number <= 6; number++) {
    const words = await page.innerText("#holding");
    assert.ok(words.startsWith(`Face ${number} of 6.`), words);
    holdFor(model, words, numbered);
    await enter(model.front);
  }
}

/** @type {(page: Page, model: Model) => Promise<void>} */
const paintByTaps = (page, model) =>
  enterFaces(page, model, async (colors) => {
    for (const color of new Set(colors)) {
      await page.getByRole("radio", { name: color }).tap();
      for (const index of [...colors.keys()].filter((index) => colors[index] === color)) await page.locator("#stickers button").nth(index).tap();
    }
    await press(page, "Next face");
  });

/** @type {(page: Page, size: number, text: string) => Promise<void>} */
async function paste(page, size, text) {
  await page.getByLabel("Size", { exact: true }).selectOption(String(size));
  await page.getByRole("textbox").fill(text);
  await press(page, "Read");
}

/** Does what the cards say, until the cube is solved or the card of this number is done. @type {(page: Page, model: Model, last?: number) => Promise<void>} */
async function follow(page, model, last) {
  for (;;) {
    await press(page, "Next");
    const { heading, text, turns } = await card(page);
    assert.equal(model.isSolved, text.includes("The cube is solved."), text);
    if (model.isSolved) return;
    hold(model, text);
    turns.forEach(({ name }) => model.turn(turnByLetters(name)));
    if (heading.startsWith(`${last} of`)) return;
  }
}

/** Takes the hold of the first card, from whichever the cube is in. @type {(page: Page, model: Model) => Promise<void>} */
async function start(page, model) {
  await page.waitForSelector("cube-player.live");
  const { text } = await card(page);
  model.hold(/Hold ([^.]*)/.exec(text)?.[1] ?? "");
  hold(model, text);
}

test("a cube is painted by taps, and its lesson solves it across a reload", () =>
  onWebPage(async (page) => {
    const model = scrambled(3, SCRAMBLE);
    await paintByTaps(page, model);
    assert.deepEqual(await page.locator("#paints label > :last-child").allInnerTexts(), Array(6).fill("9/9"));
    await press(page, "Teach me");
    await start(page, model);
    await follow(page, model, 9);
    await page.reload();
    await page.waitForSelector("cube-player.live");
    assert.match((await card(page)).heading, /^9 of /);
    const next = await page.getByRole("button", { name: "Next", exact: true }).boundingBox();
    assert.ok(next && next.y + next.height <= PHONE.viewport.height);
    await follow(page, model);
  }, PHONE));

test("a 2×2×2 in another order of colours is typed across a reload, and taught", () =>
  onWebPage(async (page) => {
    const model = scrambled(2, SCRAMBLE);
    for (const sticker of model.stickers) sticker.color = { blue: "yellow", yellow: "blue" }[sticker.color] ?? sticker.color;
    await page.getByLabel("Size", { exact: true }).selectOption("2");
    await enterFaces(page, model, async (colors) => {
      await page.reload();
      await page.locator("#stickers button").first().focus();
      for (const key of ["r", "r", "Backspace", "ArrowLeft", ...colors.map((color) => color[0])]) await page.keyboard.press(key);
    });
    await page.getByLabel("Method").selectOption("Ortega");
    await page.getByRole("button", { name: "Teach me" }).press("Enter");
    await start(page, model);
    await follow(page, model);
  }, { reducedMotion: "reduce", colorScheme: "dark" }));

test("a twisted corner is named and marked, and the advice mends it", () =>
  onWebPage(async (page) => {
    const model = scrambled(3, SCRAMBLE);
    const twist = () => {
      const corner = model.stickers.filter(({ piece }) => piece.every((part) => part === 1));
      corner.forEach((sticker) => (sticker.facing = [...sticker.facing.slice(1), sticker.facing[0]]));
    };
    twist();
    await paintByTaps(page, model);
    assert.match(await page.innerText("#status"), /^A corner is twisted, so no turns can solve this cube/);
    assert.equal(await page.getByRole("button", { name: /column \d: \w+, marked/ }).count(), 4);
    assert.equal(await page.getByRole("button", { name: /Teach me|Short solution/ }).count(), 0);

    model.hold("white on top and green in front");
    twist();
    twist();
    await page.locator("#stickers button").first().focus();
    await enterFaces(page, model, (colors) => page.keyboard.type(colors.map((color) => color[0]).join("")));
    assert.equal(await page.innerText("#status"), "This cube can be solved.");
  }, PHONE));

test("a pasted 5×5×5 is solved by the moves of its player, which keeps its place", () =>
  onWebPage(async (page) => {
    await paste(page, 5, LARGE_SCRAMBLE);
    assert.match(await page.innerText("#note"), /^Read as a 5×5×5: a scramble/);
    await press(page, "Short solution");
    await page.waitForSelector("cube-player", { timeout: 60_000 });
    const [model, moves] = [scrambled(5, LARGE_SCRAMBLE), await page.locator(".moves button").allInnerTexts()];
    holdFor(model, await page.innerText("#start"), []);
    moves.forEach((move) => model.turn(turnByLayers(move, 5)));
    assert.ok(model.isSolved && moves.length < 100, String(moves));

    await press(page, "Play");
    await made(page, 2);
    await page.keyboard.press("End");
    await made(page, moves.length);
    assert.match((await page.getAttribute("cube-player", "data-stickers")) ?? "", /^(?:(\d)\1{24}){6}$/);
    await page.reload();
    await page.waitForSelector("cube-player[data-made]", { timeout: 60_000 });
    assert.equal(await madeNow(page), moves.length);
  }));

test("long work shows its progress, and after a cancel the page goes on", () =>
  onWebPage(async (page) => {
    await paste(page, 7, LARGE_SCRAMBLE);
    const [address, [worker]] = [page.url(), page.workers()];
    const hasEnded = new Promise((resolve) => worker.once("close", resolve));
    await press(page, "Short solution");
    await page.waitForSelector("progress[value]", { timeout: 60_000 });
    await page.keyboard.press("Enter");
    await hasEnded;
    assert.deepEqual([page.url(), await page.locator("cube-player").count()], [address, 0]);

    await paste(page, 3, "R U");
    await press(page, "Short solution");
    await page.waitForSelector("cube-player");
    assert.deepEqual(await page.locator(".moves button").allInnerTexts(), ["U'", "R'"]);
  }));

test("Back undoes a clearing, and text that is not yet read survives a reload", () =>
  onWebPage(async (page) => {
    await paste(page, 3, "R U Q");
    assert.match(await page.innerText("#note"), /'Q' is not a move/);
    await page.reload();
    await page.waitForSelector("#editor:visible");
    assert.equal(await page.getByRole("textbox").inputValue(), "R U Q");
    await paste(page, 4, "black ".repeat(4) + ["red", "green", "yellow", "orange", "blue"].map((name) => `${name} `.repeat(4)).join(""));
    await press(page, "Clear");
    assert.equal(await page.innerText("#status"), "24 stickers are still to paint.");
    await page.goBack();
    await page.getByRole("radio", { name: "black 4/4" }).waitFor();
  }));

test("on a small phone the buttons and the answer to a paste are in view, and Backspace clears the last letter", () =>
  onWebPage(async (page) => {
    await page.locator("#stickers button").first().focus();
    await page.keyboard.type("rrrrgrrrb");
    await page.keyboard.press("Backspace");
    assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Row 3, column 3: blank");
    await paste(page, 3, `1. ${SCRAMBLE}`);
    for (const id of ["#note", "#teach", "#solve"]) {
      const box = await page.locator(id).boundingBox();
      assert.ok(box && box.y >= 0 && box.y + box.height <= 641 && box.x + box.width <= 360, id);
    }
  }, { ...PHONE, viewport: { width: 360, height: 640 } }));

test("what comes from the address stays text", () =>
  onWebPage(async (page) => {
    const [markup, cube] = ["<img src=x>", "WWWWBBRRRRGGYYYYGGOOOOBB"];
    for (const [keys, shown] of /** @type {[Record<string, string>, string | RegExp][]} */ ([
      [{ cube: markup }, "This link holds no cube: '<'"],
      [{ cube: ".".repeat(6 * 64) }, "this page takes sizes up to 7, not 8"],
      [{ cube, show: markup, face: markup }, "That cannot be shown: expected Beginner, Ortega or CLL."],
      [{ cube, palette: `W=#fff(${markup}) R G Y O B` }, markup],
      [{ cube, palette: `W=#fff(${markup}) R G Y O B`, show: "CLL" }, markup],
    ])) {
      await page.goto(`${SITE}#${new URLSearchParams(keys)}`);
      await page.getByText(shown).filter({ visible: true }).first().waitFor();
      assert.equal(await page.locator("img").count(), 1);
    }
  }));
