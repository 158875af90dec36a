// The canvas and the keys. The game hears keys only while the canvas has the focus.
import { Playground } from "./summit.js";
import { $, setText } from "./dom.js";

export function connectScreen(game) {
  const canvas = $("#game");
  [canvas.width, canvas.height] = Playground.picture_size();
  const context = canvas.getContext("2d");
  connectKeys(game, canvas);
  new ResizeObserver(() => fit(canvas)).observe($("#play"));
  $("#hitboxes").onchange = ({ target }) => game.show_hitboxes(target.checked);

  return () => {
    const pixels = new Uint8ClampedArray(game.picture().buffer);
    context.putImageData(new ImageData(pixels, canvas.width), 0, 0);
    setText($("#readout"), game.readout());
    $("#hitboxes").checked = game.shows_hitboxes();
  };
}

function connectKeys(game, canvas) {
  canvas.onkeydown = (event) => {
    // macOS reports no releases while Command is down.
    if (event.metaKey) game.release_all();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && game.key_down(event.code, event.repeat)) event.preventDefault();
  };
  canvas.onkeyup = (event) => game.key_up(event.code);
  canvas.addEventListener("blur", () => game.release_all());
  window.addEventListener("blur", () => game.release_all());
  document.addEventListener("visibilitychange", () => game.release_all());

  // After the mouse has used a control, the keys go back to the game. A keyboard keeps its place.
  let isUsingMouse = false;
  document.addEventListener("pointerdown", () => (isUsingMouse = true));
  document.addEventListener("keydown", () => (isUsingMouse = false));
  const giveBack = (controls) => (event) => {
    if (isUsingMouse && event.target.matches(controls)) canvas.focus({ preventScroll: true });
  };
  document.addEventListener("click", giveBack("button"));
  document.addEventListener("change", giveBack("select, [type=checkbox], [type=range]"));
}

// Takes the largest scale at which a pixel of the game is a whole number of the display's own.
function fit(canvas) {
  const most = ($("#play").clientWidth * devicePixelRatio) / canvas.width;
  canvas.style.width = `${(canvas.width * (Math.floor(most) || most)) / devicePixelRatio}px`;
}
