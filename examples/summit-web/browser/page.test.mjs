import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { SUMMIT, SUMMIT_PAGE, launch } from "./page.mjs";

const FLAT = ["P.......................................", "########################################"].join("\n");
const TOUR = [
  [20, "ArrowRight"],
  [14, "ArrowRight", "c"],
  [12, "ArrowRight", "ArrowUp", "x"],
  [25, "d", "z", "w"],
  [18, "a", "Space"],
  [15, "ArrowRight", "ArrowDown", "k"],
  [40, "ArrowRight", "c"],
];
const KEYS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown", J: "c", K: "Space", X: "x", C: "k", G: "z" };

let site;
before(async () => (site = await launch()));
after(() => site.close());

const x = (seen) => seen.at(-1)[1];
const places = (seen) => new Set(seen.map(([, x, y]) => `${x},${y}`)).size;

/** An input file as a script of keys. */
function script(text) {
  const lines = text.split("\n").filter((line) => /^\s*\d/.test(line)).map((line) => line.trim().split(","));
  return lines.map(([count, ...letters]) => [Number(count), ...letters.map((letter) => KEYS[letter])]);
}

/** The first frames of one of the game's own replays. */
function route(name, frames) {
  const text = readFileSync(new URL(`../../summit/assets/${name}`, import.meta.url), "utf8");
  return script(text).filter(([count]) => (frames -= count) > 0);
}

async function inFlatRoom(t) {
  const visit = await site.open(t);
  await visit.page.fill("#editor", FLAT);
  await visit.page.click("#game");
  return visit;
}

test("the page is under 1.5 MB gzipped", (t) => {
  const sizes = readdirSync(SUMMIT_PAGE).map((name) => gzipSync(readFileSync(join(SUMMIT_PAGE, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes`);
  assert.ok(total < 1_500_000);
});

test("a replay of the first rooms gives the same positions natively", async (t) => {
  const { page, play, replayNatively } = await site.open(t);
  const seen = await play(route("climb.txt", 500));
  assert.notEqual(await page.inputValue("#rooms"), "Trailhead");
  assert.deepEqual(await replayNatively(), seen);
});

test("so does one of the second chapter, with a preset", async (t) => {
  const { page, play, replayNatively } = await site.open(t);
  await page.selectOption("#presets", "celeste-2018");
  await page.click("text=Chapter 2");
  const seen = await play(TOUR);
  assert.ok(places(seen) > 40);
  assert.match(await page.textContent("#command"), /--chapter 2 --tuning celeste-2018$/);
  assert.deepEqual(await replayNatively(), seen);
});

test("so does one of the editor's room with a tuning of one's own, at 144 Hz", async (t) => {
  const { page, play, replayNatively } = await site.open(t);
  await page.fill('[id="run.speed"]', "123.4");
  await page.click("text=Your room");
  const seen = await play(TOUR.map(([count, ...keys]) => [2 * count, ...keys]), 144);
  const frames = [...new Map(seen.map((row) => [row[0], row])).values()].filter(([frame]) => frame > 0);
  assert.ok(places(frames) > 40);
  assert.deepEqual(await replayNatively("room.txt", "tuning.toml"), frames);
});

test("so does one of a chosen room, after a rewind", async (t) => {
  const { page, play, replayNatively } = await site.open(t);
  await page.selectOption("#rooms", "Cableway");
  const seen = await play([...TOUR, [30, "b"], [30, "ArrowLeft", "c"]]);
  const native = await replayNatively();
  assert.ok(native.length < seen.length - 30);
  assert.deepEqual(native.slice(-30), seen.slice(-30));
});

test("Enter at the first chapter's ending starts the second", async (t) => {
  const { page, play, run, replayNatively } = await site.open(t);
  await page.selectOption("#rooms", "Peak");
  const solve = ["solve", "--room", "Peak", "--budget", "12000000"];
  await play(script(execFileSync(SUMMIT, solve, { encoding: "utf8", stdio: "pipe" })));
  await page.keyboard.press("Enter");
  const seen = await run(5);
  assert.equal(await page.getAttribute("text=Chapter 2", "aria-pressed"), "true");
  assert.deepEqual(await replayNatively(), seen);
});

test("a tap between two pictures is not lost", async (t) => {
  const { page, run } = await inFlatRoom(t);
  const [, , floor] = (await run(5)).at(-1);
  await page.keyboard.press("c");
  assert.ok((await run(3)).at(-1)[2] < floor);
});

test("a bad room shows its error, and the last good one plays on", async (t) => {
  const { page, play, replayNatively, folder } = await inFlatRoom(t);
  for (const [room, error] of [["P.?\n###", /room.txt:1:3/], ["...\n###", /no player/], ["", /empty/]]) {
    await page.fill("#editor", room);
    assert.match(await page.textContent("#level-error"), error);
  }
  await page.click("#game");
  const seen = await play([[60, "ArrowRight"]]);
  assert.deepEqual(await replayNatively("room.txt"), seen);
  assert.equal(readFileSync(join(folder, "room.txt"), "utf8"), FLAT);
  await page.fill("#editor", FLAT);
  assert.equal(await page.isVisible("#level-error"), false);
});

test("typing in the editor does not move the player", async (t) => {
  const { page, play } = await inFlatRoom(t);
  await page.click("#editor");
  assert.equal(places(await play([[20, "ArrowRight"], [20, "d"], [20, "c"], [20, "x"]])), 1);
  assert.equal(await page.inputValue("#editor"), `${FLAT}dcx`);
});

test("keys are released when the page or the game loses focus", async (t) => {
  const { page, run } = await inFlatRoom(t);
  for (const leave of [() => page.evaluate(() => window.dispatchEvent(new Event("blur"))), () => page.click("#editor")]) {
    await page.keyboard.down("ArrowRight");
    assert.ok(places(await run(20)) > 10);
    await leave();
    await run(10);
    assert.equal(places(await run(20)), 1);
    await page.keyboard.up("ArrowRight");
  }
});

test("the tuning changes where the player stands, and a restart makes replays possible again", async (t) => {
  const { page, run, play, replayNatively } = await inFlatRoom(t);
  const start = x(await play([[30, "ArrowRight"], [20]]));
  await page.fill('[id="run.speed"]', "180");
  assert.equal(x(await run(1)), start);
  await page.click("#game");
  const seen = await play([[30, "ArrowRight"]]);
  assert.equal(x(seen) - seen.at(-11)[1], 30);
  assert.ok(await page.isDisabled('[data-download="replay.txt"]'));

  await page.keyboard.press("r");
  const again = await play([[30, "ArrowRight"]]);
  assert.deepEqual(await replayNatively("room.txt", "tuning.toml"), again);
});

test("a value that a setting cannot have is refused with a message", async (t) => {
  const { page } = await site.open(t);
  await page.click("#groups >> text=dash");
  await page.fill('[id="dash.charges"]', "-1");
  assert.match(await page.textContent("#tuning-error"), /dash.charges/);
  assert.equal(await page.inputValue("#presets"), "default");
});

test("dropped files are played, and a missing one is named as text", async (t) => {
  const { page, play, drop, replayNatively, folder } = await site.open(t);
  const files = {
    "cave.tsx": '<tileset name="cave" tilewidth="8" tileheight="8"/>',
    "cave.tmx": `<map width="9" height="3" tilewidth="8" tileheight="8"><tileset firstgid="1" source="cave.tsx"/>
      <layer name="Walls" width="9" height="3"><data encoding="csv">${"0,".repeat(18)}${"1,".repeat(8)}1</data></layer>
      <objectgroup name="Things"><object name="Player" x="8" y="8" width="8" height="8"/></objectgroup></map>`,
  };
  await drop({ "<b>cave.tmx": files["cave.tmx"] });
  assert.match(await page.textContent("#level-error"), /cave.tsx.*drop it together with the level/);
  await drop({ "<b>.txt": "?" });
  assert.match(await page.textContent("#level-error"), /^<b>.txt:1:1/);

  await drop(files);
  const seen = await play([[20, "ArrowRight"], [10, "c"]]);
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(folder, name), text));
  assert.match(await page.textContent("#command"), /--level cave.tmx$/);
  assert.deepEqual(await replayNatively(), seen);
});

test("hitboxes are drawn on request", async (t) => {
  const { page, run } = await site.open(t);
  const picture = () => run(1).then(() => page.evaluate(() => document.querySelector("#game").toDataURL()));
  await page.keyboard.press("p");
  const plain = await picture();
  await page.check("#hitboxes");
  assert.notEqual(await picture(), plain);
  await page.keyboard.press("h");
  assert.equal(await picture(), plain);
  assert.equal(await page.isChecked("#hitboxes"), false);
});
