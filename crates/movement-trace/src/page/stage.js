// Draws the room, the paths and the bodies.

const GHOST = "#ffffff";
const CHANGED = "#ffd84d";
/** The order of `Role::ALL`. The one-ways follow. */
const [TRIGGER, TILE, SOLID, ACTOR, FACES_LEFT, FACES_RIGHT, FACES_UP] = [0, 1, 2, 3, 4, 5, 6];
const depthOf = (role) => Math.min(role === ACTOR ? 3 : 2, role);
/** A path shows this many frames before and after the present one, shared among the bodies. */
const PATH_FRAMES = Math.max(30, Math.min(600, Math.round(6000 / bodies.length)));
/** A longer step in one frame is a teleport, and gets no line. */
const LONGEST_STEP = 48;
/** A view that would need a smaller scale than this follows the chosen body instead. */
const LEAST_FITTED_SCALE = 1.5;
const FOLLOWING_SCALE = 3;
const MOST_FITTED_SCALE = 12;

/** Gives a canvas as many pixels as the screen has for it, and a pen that counts in CSS pixels. */
function penFor(canvas) {
  const [width, height, ratio] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  canvas.width = width * ratio;
  canvas.height = height * ratio;
  const pen = canvas.getContext("2d");
  pen.scale(ratio, ratio);
  pen.fillStyle = data.background;
  pen.fillRect(0, 0, width, height);
  return { pen, width, height };
}

/** The room, and everywhere that a body goes in either run. */
const wholeView = (() => {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const add = ({ x, y, w, h }) => {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + w), Math.max(bottom, y + h)];
  };
  if (data.view) add(data.view);
  for (const run of bodies.flatMap((body) => [body.old, body.new])) {
    run?.state.forEach((state, row) => state !== GONE && add(run.box(row)));
  }
  return left < right ? { x: left, y: top, w: right - left, h: bottom - top } : { x: 0, y: 0, w: 8, h: 8 };
})();

/** The part of the world to show, and how many screen pixels a game pixel gets. */
function chooseView({ frame, body, zoom }, width, height) {
  const area = cameraAt(frame) ?? wholeView;
  const fit = Math.min((width - 24) / area.w, (height - 24) / area.h, MOST_FITTED_SCALE);
  const scale = Math.max(1e-7, (fit < LEAST_FITTED_SCALE ? FOLLOWING_SCALE : fit) * zoom);
  const focus = body?.new?.lastSeen(frame) ?? body?.old?.lastSeen(frame) ?? area;
  const start = (from, length, middle, shown) =>
    shown >= length ? from + (length - shown) / 2 : Math.max(from, Math.min(middle - shown / 2, from + length - shown));
  const [w, h] = [width / scale, height / scale];
  const x = start(area.x, area.w, focus.x + focus.w / 2, w);
  return { x, y: start(area.y, area.h, focus.y + focus.h / 2, h), w, h, scale };
}

const overlaps = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

function drawStage(state) {
  const { pen, width, height } = penFor(document.getElementById("stage"));
  const view = chooseView(state, width, height);
  // Coordinates count from the view's corner, since a canvas loses whole pixels on large ones.
  const toScreen = (x, y) => [(x - view.x) * view.scale, (y - view.y) * view.scale];
  const onScreen = ({ x, y, w, h }) => {
    const clip = (value, most) => Math.round(Math.max(-8, Math.min(value, most + 8)));
    const [[left, top], [right, bottom]] = [toScreen(x, y), toScreen(x + w, y + h)];
    const corner = [clip(left, width), clip(top, height)];
    return [...corner, Math.max(1, clip(right, width) - corner[0]), Math.max(1, clip(bottom, height) - corner[1])];
  };
  const stage = { pen, view, toScreen, onScreen, frame: state.frame };

  if (data.view) drawRoom(stage);
  else drawRuler(stage, width, height);
  const inOrder = [...bodies.filter((body) => body !== state.body).reverse(), state.body].filter(Boolean);
  for (const body of inOrder) {
    if (body.old && body.differsFrom !== null) drawPath(stage, body.old, GHOST, [4, 4]);
    if (body.new) drawPath(stage, body.new, body.color, []);
  }
  for (const body of inOrder) {
    if (body.new) drawBody(stage, body.new, body.color, false);
    if (body.old && body.differsFrom !== null) drawBody(stage, body.old, GHOST, true);
  }
  if (state.body) drawMarks(stage, state.body);
}

function drawRoom({ pen, view, onScreen, frame }) {
  const figures = [];
  for (const prop of roomAt(frame).filter((prop) => overlaps(prop, view))) {
    for (const piece of piecesOf(prop)) {
      const [x, y] = [prop.x + piece.x, prop.y + piece.y];
      const figure = { x, y, w: piece.w, h: piece.h, role: piece.role, color: prop.color };
      if (overlaps(figure, view)) figures.push(figure);
    }
  }
  for (const figure of figures.sort((one, other) => depthOf(one.role) - depthOf(other.role))) {
    const { role } = figure;
    pen.fillStyle = pen.strokeStyle = figure.color ?? data.roleColors[role];
    pen.globalAlpha = role === TILE ? 1 : role === SOLID || role === ACTOR ? 0.75 : 0.25;
    const [x, y, w, h] = onScreen(figure);
    pen.fillRect(x, y, w, h);
    pen.globalAlpha = 1;
    if (role >= FACES_LEFT) pen.fillRect(...onScreen(faceOf(figure)));
    else if (role !== TILE) pen.strokeRect(x + 0.5, y + 0.5, w - 1, h - 1);
  }
}

function faceOf({ x, y, w, h, role }) {
  const [across, down] = [Math.min(w, 2), Math.min(h, 2)];
  if (role === FACES_LEFT) return { x, y, w: across, h };
  if (role === FACES_RIGHT) return { x: x + w - across, y, w: across, h };
  return { x, y: role === FACES_UP ? y : y + h - down, w, h: down };
}

/** Lines with coordinates, which stand in for a room that is not known. */
function drawRuler({ pen, view, toScreen }, width, height) {
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(64 / view.scale)));
  pen.font = "11px system-ui, sans-serif";
  const line = (label, rect, x, y) => {
    pen.fillStyle = "#232839";
    pen.fillRect(...rect);
    pen.fillStyle = "#7a839e";
    pen.fillText(label, x, y);
  };
  for (let x = Math.ceil(view.x / step) * step; x < view.x + view.w; x += step) {
    const left = Math.round(toScreen(x, 0)[0]);
    line(x, [left, 0, 1, height], left + 4, height - 5);
  }
  for (let y = Math.ceil(view.y / step) * step; y < view.y + view.h; y += step) {
    const top = Math.round(toScreen(0, y)[1]);
    line(y, [0, top, width, 1], 4, top - 4);
  }
}

const centreOf = ({ x, y, w, h }) => [x + w / 2, y + h / 2];

/** The path so far is bright, and what is still to come is faint. */
function drawPath({ pen, view, toScreen, frame }, run, color, dashes) {
  const rowOf = (at) => Math.max(0, lastUpTo(run.from, at));
  const now = rowOf(frame);
  const parts = [
    [rowOf(frame - PATH_FRAMES), now, 0.9],
    [now, Math.min(rowOf(frame + PATH_FRAMES) + 1, run.from.length - 1), 0.35],
  ];
  pen.save();
  pen.strokeStyle = pen.fillStyle = color;
  pen.lineWidth = 1.5;
  pen.lineJoin = "round";
  pen.setLineDash(dashes);
  for (const [first, last, alpha] of run.from.length ? parts : []) {
    pen.globalAlpha = alpha;
    pen.beginPath();
    let before = null;
    for (let row = first; row <= last; row++) {
      const point = run.state[row] === GONE ? null : centreOf(run.box(row));
      if (point) {
        const [x, y] = toScreen(...point);
        const step = before ? Math.max(Math.abs(point[0] - before[0]), Math.abs(point[1] - before[1])) : Infinity;
        const followsGap = before && run.from[row] > run.to[row - 1] + 1;
        if (step <= LONGEST_STEP || followsGap) pen.lineTo(x, y);
        else pen.moveTo(x, y);
        if (view.scale >= 3) pen.fillRect(x - 1.5, y - 1.5, 3, 3);
      }
      before = point;
    }
    pen.stroke();
  }
  pen.restore();
}

function drawBody({ pen, onScreen, frame }, run, color, isGhost) {
  const box = run.boxAt(frame);
  if (!box) return;
  const [x, y, w, h] = onScreen(box);
  const strength = box.isFaint ? 0.35 : 1;
  pen.save();
  pen.fillStyle = pen.strokeStyle = color;
  pen.globalAlpha = (isGhost ? 0.18 : 0.9) * strength;
  pen.fillRect(x, y, w, h);
  pen.globalAlpha = strength;
  pen.lineWidth = 1.5;
  pen.setLineDash(isGhost ? [4, 3] : []);
  pen.strokeRect(x + 0.5, y + 0.5, w - 1, h - 1);
  pen.restore();
}

/** Rings the places of changed events, and names the events of this frame. */
function drawMarks({ pen, toScreen, frame }, body) {
  pen.font = "12px system-ui, sans-serif";
  let lines = 0;
  for (const mark of body.marks.filter((mark) => Math.abs(mark.frame - frame) <= PATH_FRAMES)) {
    if (!mark.changed && mark.frame !== frame) continue;
    const box = body[mark.run].lastSeen(mark.frame);
    if (!box) continue;
    const [x, y] = toScreen(...centreOf(box));
    pen.strokeStyle = mark.changed ? CHANGED : GHOST;
    pen.beginPath();
    pen.arc(x, y, mark.major ? 6 : 3.5, 0, 2 * Math.PI);
    pen.stroke();
    if (mark.frame === frame && (mark.run === "new" || mark.changed)) {
      const text = (mark.changed ? `${mark.run}: ` : "") + mark.what.replaceAll("`", "");
      const top = 10 + 22 * lines++;
      pen.fillStyle = "#0f111ae0";
      pen.fillRect(10, top, pen.measureText(text).width + 12, 20);
      pen.fillStyle = pen.strokeStyle;
      pen.fillText(text, 16, top + 14);
    }
  }
}
