// How a learner reads a lesson's cards.
import assert from "node:assert/strict";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./model.mjs").Model} Model */

/** The cards in view, each with its heading, its text, and its turns, written out. @param {Page} page */
export const cardsInView = (page) =>
  page.locator(".cards > li:visible").evaluateAll((/** @type {HTMLElement[]} */ cards) =>
    cards.map((card) => {
      /** @type {(part: Element) => {name: string, words: string}[]} */
      const turns = (part) => {
        if (part instanceof HTMLButtonElement) return [{ name: part.innerText.trim(), words: part.title }];
        const times = Number(/(\d+) times/.exec(part.querySelector(":scope > .count")?.textContent ?? "")?.[1] ?? 1);
        return Array(times).fill([...part.children].flatMap(turns)).flat();
      };
      return { heading: card.querySelector("h2")?.innerText ?? "", text: card.innerText, turns: [...card.querySelectorAll(".turns")].flatMap(turns) };
    }),
  );

/** @param {Page} page */
export async function card(page) {
  const cards = await cardsInView(page);
  assert.equal(cards.length, 1);
  return cards[0];
}

/** @type {WeakMap<Model, string>} */
const lastHold = new WeakMap();

/** Holds the cube as a card says. Where its centres are not the last card's, it must say why. @type {(model: Model, text: string) => void} */
export function hold(model, text) {
  const holds = [...text.matchAll(/[Hh]old (\w+ on top and \w+ in front|the \w+(?:, | face| layer)[^.]*)/g)];
  assert.equal(holds.length, 1, text);
  assert.equal(model.hold(holds[0][1]), text.includes("Turn the whole cube"), text);
  if (model.size === 2) return assert.doesNotMatch(text, /centre|edge/);
  const colors = String(holds[0].slice(1));
  assert.equal(colors !== (lastHold.get(model) ?? colors), /Turn the whole cube|centres have moved/.test(text), text);
  lastHold.set(model, colors);
}
