// The player of an algorithm or a solve.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SITE, animation, made, madeNow, net, onPage, pixels, press } from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** The stickers after some moves, as the player lists them. @type {(...flags: string[]) => string} */
const stickers = (...flags) =>
  net("--no-net", "--facelets", ...flags).trim().replace("facelets: ", "").replace(/./g, (face) => String("URFDLB".indexOf(face)));

/** @type {(page: Page) => Promise<string | null>} */
const shown = (page) => page.getAttribute(".cube-player", "data-stickers");

test("stepping to the end and back shows each cube on the way", async () => {
  for (const [size, text] of [["3", "R U2' M x Fw' U+D'"], ["2", "R y F2"], ["7", "3Rw' 2U 2-4Fw2"]]) {
    const moves = text.split(" ");
    await onPage(animation("--size", size, text), async (page) => {
      const counts = moves.map((_, index) => index + 1);
      for (const [index, count] of [...counts, ...counts.map((count) => moves.length - count)].entries()) {
        await press(page, index < moves.length ? "Step forward" : "Step back");
        await made(page, count);
        assert.equal(await shown(page), stickers("--size", size, `${moves.slice(0, count).join(" ")} R R'`));
      }
    });
  }
});

test("every control works by mouse", () =>
  onPage(animation("R U F D"), async (page) => {
    await press(page, "Go to the end");
    await made(page, 4);
    await press(page, "Go to the start");
    await made(page, 0);
    await press(page, "F");
    await made(page, 3);
    assert.equal(await page.textContent("button[aria-current]"), "F");
    assert.equal(await page.textContent("output"), "3 of 4: F");
    await page.getByRole("slider").click({ position: { x: 1, y: 5 } });
    await made(page, 0);

    await page.getByLabel("Speed").selectOption("0.25");
    await press(page, "Play");
    await press(page, "Pause");
    await page.getByLabel("Speed").selectOption("4");
    await page.waitForTimeout(1_000);
    assert.ok((await madeNow(page)) < 4);
    await press(page, "Play");
    await made(page, 4);

    const before = await pixels(page);
    await page.locator("canvas").dragTo(page.locator("canvas"), { targetPosition: { x: 20, y: 20 } });
    assert.notEqual(await pixels(page), before);
  }));

test("every control works by keyboard", () =>
  onPage(animation("R U F D"), async (page) => {
    /** @type {(steps: [string, number][]) => Promise<void>} */
    const type = async (steps) => {
      for (const [key, count] of steps) {
        await page.keyboard.press(key);
        await made(page, count);
      }
    };
    await type([["Tab", 0], ["ArrowRight", 1], ["End", 4], ["ArrowLeft", 3], ["Home", 0], ["Space", 4]]);
    const before = await pixels(page);
    await type([["Shift+ArrowUp", 4]]);
    assert.notEqual(await pixels(page), before);
    await type([["Escape", 4]]);
    assert.equal(await pixels(page), before);
    // The five buttons, the speed, the slider and the first move.
    await type([["Tab", 4], ["Enter", 0], ["Tab", 0], ["Tab", 0], ["Enter", 4], ["Shift+Tab", 4], ["Space", 3], ["Tab", 3], ["Tab", 3], ["Enter", 4]]);
    await type([["Home", 0], ["Tab", 0], ["Enter", 4], ["Tab", 4], ["ArrowDown", 4]]);
    assert.equal(await page.getByLabel("Speed").inputValue(), "2");
    await type([["Tab", 4], ["ArrowLeft", 3], ["Tab", 3], ["Enter", 1]]);
  }));

test("two players share a page, and a comment stays text", async () => {
  const comment = "// </script><img src=x onerror=alert(1)>";
  await onPage(animation(`R U ${comment}`) + animation("F"), async (page) => {
    await page.getByRole("button", { name: "Go to the end" }).first().click();
    const counts = await page.$$eval(".cube-player", (players) => players.map((player) => player.getAttribute("data-made")));
    assert.deepEqual(counts, ["2", "0"]);
    assert.ok((await page.textContent(".moves"))?.includes(comment));
  });
});

test("the label is the move that was made, which a bracket may invert", async () => {
  for (const [text, moves] of [["[R, U]", "R U R' U'"], ["(R U F')'", "F U' R'"], ["[U+D': R2]", "U+D' R2 D+U'"]]) {
    await onPage(animation(text), async (page) => {
      const labels = [];
      for (const count of moves.split(" ").keys()) {
        await press(page, "Step forward");
        await made(page, count + 1);
        labels.push((await page.textContent("output"))?.split(": ")[1]);
      }
      assert.equal(labels.join(" "), moves);
    });
  }
});

test("a solve stands as it was written, and a heading goes to its stage", () =>
  onPage(animation("--analyze", "cfop", "U+D' F2 // cross (easy)\nU2' R U' R' // pair\nF (R U R' U')2 F' // OLL"), async (page) => {
    assert.deepEqual((await page.locator(".moves").allTextContents()).filter(Boolean), ["U+D' F2 // cross (easy)", "U2' R U' R' // pair", "F (R U R' U')2 F' // OLL"]);
    await press(page, "Pair 4");
    await made(page, 2);
    await press(page, "Step forward");
    await made(page, 3);
    assert.equal(await page.textContent("output"), "3 of 16: U2'");
    await press(page, "Go to the start");
    await press(page, "Step forward");
    await made(page, 1);
    assert.equal(await page.textContent("output"), "1 of 16: U+D'");
  }));

test("a timed solve opens at its own pace, and a pause while it thinks moves nothing", () =>
  onPage(animation("R@0 U@100 F@60000"), async (page) => {
    await press(page, "Play");
    await made(page, 2);
    await page.waitForTimeout(1_000);
    const thinking = await pixels(page);
    await press(page, "Pause");
    await page.waitForTimeout(1_000);
    assert.deepEqual([await madeNow(page), await page.textContent("output"), await pixels(page)], [2, "2 of 3: U", thinking]);
  }));

test("each move of a timed solve is seen turning, with no time or with the time of the one before", () =>
  onPage(animation("y R@0 L'@0 x U@5 y2 F@400"), async (page) => {
    // The label names a move as soon as it starts, and `made` counts it once it is done.
    const underWay = await page.evaluateHandle(() => {
      /** @type {Set<string | undefined>} */
      const names = new Set();
      const look = () => {
        const [count, name] = document.querySelector("output")?.textContent?.split(/ of \d+: /) ?? [];
        if (Number(count) > Number(document.querySelector(".cube-player")?.getAttribute("data-made"))) names.add(name);
        requestAnimationFrame(look);
      };
      look();
      return names;
    });
    await press(page, "Play");
    await made(page, 7);
    assert.equal(await underWay.evaluate((names) => [...names].join(" ")), "y R L' x U y2 F");
  }));

test("the space bar plays after a click on a move", () =>
  onPage(animation("R U F D"), async (page) => {
    await press(page, "U");
    await page.keyboard.press("Space");
    await made(page, 4);
  }));

test("two fingers leave the view alone, one turns it, and a button resets it", () =>
  onPage(animation("R"), async (page) => {
    const session = await page.context().newCDPSession(page);
    /** @type {(fingers: number[][], way: number[]) => Promise<void>} */
    const drag = async (fingers, [right, down]) => {
      for (let part = 0; part <= 6; part++) {
        const touchPoints = fingers.map(([x, y], id) => ({ id, x: x + part * right, y: y + part * down }));
        await session.send("Input.dispatchTouchEvent", { type: part ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const before = await pixels(page);
    await drag([[100, 40], [200, 180]], [4, 4]);
    assert.equal(await pixels(page), before);
    await drag([[100, 100]], [10, 0]);
    assert.notEqual(await pixels(page), before);
    await press(page, "Reset view");
    assert.equal(await pixels(page), before);
  }, { viewport: { width: 390, height: 720 }, hasTouch: true }));

test("after Back and a reload, the slider and the cube are where they were", () =>
  onPage(animation("R U F D"), async (page) => {
    await page.getByRole("slider").fill("3");
    await page.goto(`${SITE}elsewhere`);
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      assert.deepEqual([await page.getByRole("slider").inputValue(), await shown(page)], ["3", stickers("R U F")]);
    }
  }));

test("a long list follows the cube to its end and back to its start", () =>
  onPage(animation("R U F D ".repeat(200)), async (page) => {
    const scrolled = () => page.locator(".text").evaluate((text) => text.scrollTop);
    await press(page, "Go to the end");
    assert.ok((await scrolled()) > 500);
    await press(page, "Go to the start");
    assert.equal(await scrolled(), 0);
  }));
