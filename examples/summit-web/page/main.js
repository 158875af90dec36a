// Starts the game, and joins it to each part of the page.
import init, { Playground } from "./summit.js";
import { connectDownloads } from "./downloads.js";
import { $ } from "./dom.js";
import { connectLevels } from "./levels.js";
import { connectScreen } from "./screen.js";
import { connectTuning } from "./tuning.js";

function fail(error) {
  $("#failure").textContent = `The game has stopped: ${error}. Reload the page to start again.`;
  $("#failure").hidden = false;
}

try {
  await init();
  const game = Playground.start();
  connectTuning(game);
  // Keys change the game too, so each of these brings its part of the page up to date.
  const refreshers = [connectScreen(game), connectLevels(game), connectDownloads(game)];
  let before;
  requestAnimationFrame(function frame(now) {
    try {
      game.advance(now - (before ?? now));
      before = now;
      refreshers.forEach((refresh) => refresh());
      requestAnimationFrame(frame);
    } catch (error) {
      fail(error);
    }
  });
  $("#failure").hidden = true;
  $("main").inert = false;
  $("#game").focus({ preventScroll: true });
} catch (error) {
  fail(error);
}
