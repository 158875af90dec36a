// Opens the built page in Chromium, with a clock that the test turns by hand.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";

/** The built page, the native `summit` command, the browser and its driver. `.ci/web` sets them. */
export const { SUMMIT_PAGE, SUMMIT, CHROMIUM, PLAYWRIGHT } = process.env;
const { chromium } = createRequire(import.meta.url)(PLAYWRIGHT);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

export async function launch() {
  const server = createServer((request, response) => {
    const name = basename(request.url) || "index.html";
    try {
      const body = readFileSync(join(SUMMIT_PAGE, name));
      response.writeHead(200, { "content-type": TYPES[extname(name)] }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const args = ["--disable-gpu", "--disable-quic"];
  const browser = await chromium.launch({ executablePath: CHROMIUM, args });
  return {
    open: (test) => open(browser, `http://127.0.0.1:${server.address().port}/`, test),
    close: () => browser.close().finally(() => server.close()),
  };
}

// Runs in the page. Only the page's own loop is held back: Playwright needs the real one.
function takeOverTime() {
  const real = window.requestAnimationFrame;
  let [waiting, now] = [null, 0];
  window.requestAnimationFrame = (callback) => (callback.name === "frame" ? (waiting = callback) : real(callback));
  window.showPictures = (count, hertz) =>
    Array.from({ length: count }, () => {
      waiting((now += 1000 / hertz));
      return document.querySelector("#readout").textContent.match(/-?\d+/g).map(Number);
    });
}

async function open(browser, url, test) {
  const page = await browser.newPage({ viewport: { width: 1420, height: 1000 } });
  const folder = mkdtempSync(join(tmpdir(), "summit-web-"));
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  test.after(async () => {
    if (await page.isVisible("#failure")) errors.push(await page.textContent("#failure"));
    await page.close();
    rmSync(folder, { recursive: true });
    if (errors.length) throw new Error(errors.join("\n"));
  });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(takeOverTime);
  await page.goto(url);
  await page.waitForSelector("main:not([inert])");

  /** Shows pictures, and returns `[frame, x, y]` as the page's readout has it after each. */
  const run = (count, hertz = 60) => page.evaluate(([c, h]) => window.showPictures(c, h), [count, hertz]);
  await run(1);
  return {
    page,
    folder,
    run,

    /** Holds each list of keys for its number of pictures. */
    async play(script, hertz) {
      const seen = [];
      let held = [];
      for (const [count, ...keys] of [...script, [0]]) {
        for (const key of held.filter((key) => !keys.includes(key))) await page.keyboard.up(key);
        for (const key of keys.filter((key) => !held.includes(key))) await page.keyboard.down(key);
        held = keys;
        seen.push(...(await run(count, hertz)));
      }
      return seen;
    },

    /** Downloads the files, runs the replay's own command on them, and returns each frame's `[frame, x, y]`. */
    async replayNatively(...others) {
      for (const name of ["replay.txt", ...others]) {
        const [download] = await Promise.all([page.waitForEvent("download"), page.click(`[data-download="${name}"]`)]);
        await download.saveAs(join(folder, download.suggestedFilename()));
      }
      const words = (await page.textContent("#command")).split(" ").slice(1);
      const csv = execFileSync(SUMMIT, [...words, "--csv"], { cwd: folder, encoding: "utf8", stdio: "pipe" });
      const [header, ...rows] = csv.trim().split("\n").map((line) => line.split(","));
      return rows.map((row) => ["frame", "x", "y"].map((name) => Number(row[header.indexOf(name)])));
    },

    /** Drops files on the page, given as `{ name: text }`, and waits until it has taken or refused them. */
    async drop(files) {
      const dataTransfer = await page.evaluateHandle((files) => {
        const transfer = new DataTransfer();
        for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
        document.querySelector("#level-error").textContent = "waiting";
        return transfer;
      }, files);
      await page.dispatchEvent("#game", "drop", { dataTransfer });
      await page.waitForFunction(() => document.querySelector("#level-error").textContent !== "waiting");
    },
  };
}
