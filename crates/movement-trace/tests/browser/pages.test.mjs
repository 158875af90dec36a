// Opens the pages of examples/pages.rs in Chromium. `.ci/pages` runs this, and sets the variables.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

const { CHROMIUM, PAGES, PLAYWRIGHT } = process.env;
const { chromium } = createRequire(import.meta.url)(PLAYWRIGHT);
const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu"] });
after(() => browser.close());

const SECOND_BODY = "#5cc8ff";
const TILE = "#3d4560";
const BACKGROUND = "#161926";

/** Runs `use` on a page, takes a screenshot, and fails on any error or request of the page's. */
function onPage(name, title, use) {
  test(`${name}: ${title}`, async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const url = pathToFileURL(join(PAGES, `${name}.html`)).href;
    const complaints = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("console", (message) => complaints.push(message.text()));
    page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
    await page.goto(url);
    assert.deepEqual(complaints, []);
    await use(page);
    await page.screenshot({ path: join(PAGES, `${name}.png`) });
    assert.deepEqual(complaints, []);
    await page.close();
  });
}

const frameOf = async (page) => Number(await page.inputValue("#frame"));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return frameOf(page);
}

async function goTo(page, frame) {
  await page.fill("#frame", String(frame));
  await page.keyboard.press("Enter");
}

/** The cells of one row of the first table. */
const cells = (page, name) =>
  page.locator("#values tr", { has: page.locator(`th:text-is("${name}")`) }).first().locator("td").allTextContents();

/** The colour that the stage has for a pixel of the world. */
const colorAt = (page, x, y) =>
  page.evaluate(([x, y]) => {
    const canvas = document.getElementById("stage");
    const view = chooseView(state, canvas.clientWidth, canvas.clientHeight);
    const [left, top] = [x + 0.5 - view.x, y + 0.5 - view.y].map((value) => value * view.scale);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(canvas, -Math.floor(left), -Math.floor(top));
    const rgb = pen.getImageData(0, 0, 1, 1).data.slice(0, 3);
    return `#${[...rgb].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
  }, [x, y]);

onPage("compared", "the keys, the summary and the timeline choose the frame", async (page) => {
  const first = Number((await page.textContent("#summary")).match(/first pixel differs at (\d+)/)[1]);
  assert.equal(await frameOf(page), first);
  assert.equal(await press(page, "Home", "ArrowLeft"), 0);
  assert.equal(await press(page, "ArrowRight", "Shift+ArrowRight"), 11);
  assert.equal(await page.locator("tr.differs").count(), 0);
  assert.equal(await press(page, "d"), 25);
  assert.deepEqual(await cells(page, "speed_y"), ["-3.75", "-3.7"]);
  assert.equal(await press(page, "End", "ArrowRight"), 120);

  const { x, y, width } = await page.locator("#timeline").boundingBox();
  await page.mouse.click(x + 64 + (width - 76) / 2, y + 10);
  assert.equal(await frameOf(page), 60);

  await press(page, "Home", "Space");
  await page.waitForFunction(() => document.getElementById("frame").value > 3);
  await press(page, "Home");
  assert.equal(await page.textContent("#play"), "Play");

  await page.locator("#summary button", { hasText: "lands on" }).first().click();
  assert.equal(await frameOf(page), 46);
});

onPage("alone", "the room is that of the frame, and there is no ghost", async (page) => {
  assert.equal(await page.textContent("#summary"), "");
  assert.deepEqual([await cells(page, "x"), await colorAt(page, 4, 36)], [["12"], TILE]);
  assert.notEqual(await colorAt(page, 13, 57), BACKGROUND);
  assert.notEqual(await colorAt(page, 12, 10), BACKGROUND);
  await goTo(page, 30);
  // The tile has opened, and the lift has moved on.
  assert.deepEqual([await colorAt(page, 4, 36), await colorAt(page, 12, 10)], [BACKGROUND, BACKGROUND]);
  assert.notEqual(await colorAt(page, 44, 10), BACKGROUND);
  assert.equal(await press(page, "ArrowLeft"), 29);
  assert.equal(await colorAt(page, 4, 36), TILE);
  const landing = await press(page, "n");
  assert.match((await cells(page, "events")).join(), /hit down walls/);
  assert.equal(await press(page, "n", "p"), landing);
});

onPage("no-room", "a frame that the short form lacks is said to be missing", async (page) => {
  await goTo(page, 33);
  assert.deepEqual(await cells(page, "body"), ["not in the snapshot", "enabled"]);
});

onPage("terrain", "slopes and both sides of the seam are drawn, and no line across", async (page) => {
  await press(page, "End");
  assert.deepEqual([await colorAt(page, 49, 57), await colorAt(page, 54, 62)], [BACKGROUND, TILE]);
  // The ship lies across the seam, and is hollow.
  assert.deepEqual([await colorAt(page, 110, 10), await colorAt(page, 14, 10)], [SECOND_BODY, SECOND_BODY]);
  assert.equal(await colorAt(page, 126, 9), BACKGROUND);
  assert.equal(await colorAt(page, 72, 60), TILE);
});

onPage("empty", "every key is harmless", async (page) => {
  assert.equal(await press(page, "n", "p", "d", "b", "+", "-", "0", "End", "Space"), 0);
});

onPage("markup", "names and values stay text", async (page) => {
  await press(page, "End");
  assert.equal((await page.textContent("#values")).split("<img src=x").length - 1, 3);
  assert.deepEqual([await page.locator("img").count(), await page.title()], [0, "Movement trace"]);
});

onPage("hour", "any frame of an hour with 50 movers can be shown", async (page) => {
  assert.equal(await press(page, "End"), 216_000);
  await goTo(page, 123_450);
  // The 50 lifts are 50 pixels from their start.
  assert.deepEqual([await colorAt(page, 56, 10), await colorAt(page, 125, 10)], [BACKGROUND, BACKGROUND]);
  assert.notEqual(await colorAt(page, 60, 10), BACKGROUND);
});
