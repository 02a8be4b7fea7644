// What every test needs. NET is the path of the `net` program, CHROMIUM that of the browser, and WEB the folder
// that the `web` example has written.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { after } from "node:test";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** Its files are handed to the browser, and no server is asked. */
export const SITE = "http://localhost/";

/** @type {(...flags: string[]) => string} */
export const net = (...flags) => execFileSync(process.env.NET ?? "net", flags, { encoding: "utf8", stdio: "pipe" });

/** @type {(...flags: string[]) => string} */
export const animation = (...flags) => net("--animate", "--html", "-", ...flags);

/** @type {(method: string, ...flags: string[]) => string} */
export const lesson = (method, ...flags) => net("--teach", method, "--html", "-", ...flags);

/**
 * Opens the file "" of a site for a test, which fails if the page throws, is refused anything, or asks for a file that the site lacks.
 * @param {Record<string, string | Buffer>} files
 * @param {(page: Page) => Promise<void>} check
 * @param {Options} [options]
 * @param {Record<string, string>} [headers]
 */
export async function onSite(files, check, options, headers) {
  const context = await browser.newContext(options);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await context.route("**", (route) => {
    const name = route.request().url().replace(SITE, "");
    if (!(name in files)) faults.push(name);
    const contentType = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" }[name.split(".")[1]] ?? "text/html";
    return route.fulfill({ body: files[name] ?? "", contentType: name.endsWith(".wasm") ? "application/wasm" : `${contentType}; charset=utf-8`, headers });
  });
  try {
    const page = await context.newPage();
    await page.goto(SITE);
    await check(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** The site has a second page, to leave for and come back from. @type {(html: string, check: (page: Page) => Promise<void>, options?: Options) => Promise<void>} */
export const onPage = (html, check, options) => onSite({ "": html, elsewhere: "<p>Elsewhere" }, check, options);

/** Opens the page of the `web` example. @type {(check: (page: Page) => Promise<void>, options?: Options) => Promise<void>} */
export function onWebPage(check, options) {
  const folder = process.env.WEB ?? assert.fail("WEB names no folder");
  const files = Object.fromEntries(readdirSync(folder).map((name) => [name.replace("index.html", ""), readFileSync(`${folder}/${name}`)]));
  return onSite(files, (page) => page.waitForSelector("#editor:visible").then(() => check(page)), options);
}

/** Waits until so many beats are made. @type {(page: Page, count: number) => Promise<unknown>} */
export const made = (page, count) => page.waitForSelector(`.cube-player[data-made="${count}"]`, { timeout: 20_000 });

/** @type {(page: Page) => Promise<number>} */
export const madeNow = async (page) => Number(await page.getAttribute(".cube-player", "data-made"));

/** @type {(page: Page) => Promise<string>} */
export const pixels = (page) => page.locator(".viewer canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
