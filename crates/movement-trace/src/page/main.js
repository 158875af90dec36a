// The controls, and the clock that plays the frames.

const FRAMES_A_SECOND = 60;
const byId = (id) => document.getElementById(id);

const firstChanged = bodies[data.summary?.find((line) => line.body !== null)?.body ?? 0];
const state = {
  frame: firstChanged?.gapFrames[0] ?? firstChanged?.differsFrom ?? data.first,
  body: firstChanged,
  zoom: 1,
  /** While playing, a time and the frame that belongs to it. */
  started: null,
};
const summaryButtons = buildSummary(show);

function draw() {
  drawStage(state);
  drawTimeline(state);
  drawValues(state);
  byId("frame").value = state.frame;
  byId("body").selectedIndex = bodies.indexOf(state.body);
  byId("play").textContent = state.started ? "Pause" : "Play";
  document.body.style.setProperty("--body", state.body?.color ?? "transparent");
  for (const { line, frame } of summaryButtons) line.classList.toggle("now", frame === state.frame);
}

/** Stops playing, and goes to a frame. */
function show(frame, body = state.body) {
  Object.assign(state, { frame: Math.max(data.first, Math.min(Math.round(frame), data.last)), body, started: null });
  draw();
}

function play() {
  const started = { time: performance.now(), frame: state.frame === data.last ? data.first : state.frame };
  const tick = () => {
    if (state.started !== started) return;
    const frames = ((performance.now() - started.time) / 1000) * FRAMES_A_SECOND * byId("speed").value;
    state.frame = Math.min(started.frame + Math.floor(frames), data.last);
    if (state.frame === data.last) state.started = null;
    draw();
    requestAnimationFrame(tick);
  };
  state.started = started;
  tick();
}

const togglePlay = () => (state.started ? show(state.frame) : play());
const markFrames = () => state.body?.marks.map((mark) => mark.frame) ?? [];

/** Goes to the next frame on which the paths part or an event has changed, or back to the first. */
function showNextDifference() {
  const { gapFrames = [], gaps, marks = [], differsFrom } = state.body ?? {};
  const partings = gapFrames.filter((_, index) => gaps[index] > 0 && !(gaps[index - 1] > 0));
  const changes = marks.filter((mark) => mark.changed).map((mark) => mark.frame);
  const frames = [differsFrom ?? Infinity, ...partings, ...changes].filter(Number.isFinite).sort((one, other) => one - other);
  show(frames.find((frame) => frame > state.frame) ?? frames[0] ?? state.frame);
}

function zoomTo(zoom) {
  state.zoom = Math.max(2 ** -20, Math.min(zoom, 64));
  draw();
}

const KEYS = {
  " ": togglePlay,
  arrowleft: (event) => show(state.frame - (event.shiftKey ? 10 : 1)),
  arrowright: (event) => show(state.frame + (event.shiftKey ? 10 : 1)),
  home: () => show(data.first),
  end: () => show(data.last),
  n: () => show(markFrames().find((frame) => frame > state.frame) ?? state.frame),
  p: () => show(markFrames().findLast((frame) => frame < state.frame) ?? state.frame),
  d: showNextDifference,
  b: () => show(state.frame, bodies[(bodies.indexOf(state.body) + 1) % bodies.length]),
  "+": () => zoomTo(state.zoom * 1.5),
  "=": () => zoomTo(state.zoom * 1.5),
  "-": () => zoomTo(state.zoom / 1.5),
  0: () => zoomTo(1),
};

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!Object.hasOwn(KEYS, key) || event.ctrlKey || event.metaKey || event.altKey || event.target === byId("frame")) return;
  event.preventDefault();
  KEYS[key](event);
});
// Otherwise the space bar would also press the button that was clicked last.
addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
addEventListener("resize", draw);

byId("play").addEventListener("click", togglePlay);
byId("back").addEventListener("click", () => show(state.frame - 1));
byId("forward").addEventListener("click", () => show(state.frame + 1));
byId("speed").addEventListener("change", () => state.started && play());
byId("body").addEventListener("change", () => show(state.frame, bodies[byId("body").selectedIndex]));
byId("frame").addEventListener("focus", () => show(state.frame));
byId("frame").addEventListener("change", () => show(Number(byId("frame").value)));
byId("frame").addEventListener("keyup", (event) => event.key === "Enter" && byId("frame").blur());
timelineCanvas.addEventListener("pointerdown", (event) => {
  timelineCanvas.setPointerCapture(event.pointerId);
  show(frameOfX(event.offsetX));
});
timelineCanvas.addEventListener("pointermove", (event) => event.buttons && show(frameOfX(event.offsetX)));

for (const body of bodies) byId("body").append(element("option", body.name));
byId("body").hidden = bodies.length < 2;
byId("length").textContent = `of ${data.last}`;
byId("legend").hidden = byId("difference-key").hidden = !isComparison;
show(state.frame);
