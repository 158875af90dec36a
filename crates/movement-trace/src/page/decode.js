// Reads the data that data.rs wrote, and looks up any frame in it.

const data = JSON.parse(document.getElementById("data").textContent);
const isComparison = data.summary !== null;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const digitOf = new Uint8Array(128);
[...DIGITS].forEach((digit, value) => (digitOf[digit.charCodeAt(0)] = value));

/** The integers in a string of `Numbers`. They can pass 32 bits, so there are no shifts. */
function numbers(text) {
  const all = [];
  for (let at = 0, value = 0, unit = 1; at < text.length; at++) {
    const digit = digitOf[text.charCodeAt(at)];
    value += (digit % 32) * unit;
    unit *= 32;
    if (digit < 32) {
      all.push(value % 2 ? -(value + 1) / 2 : value / 2);
      value = 0;
      unit = 1;
    }
  }
  return all;
}

/** The index of the last item of a sorted list that is at most `value`, or -1. */
function lastUpTo(sorted, value) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The value on `frame` in a list of [frame, value] pairs. */
function lookup(pairs) {
  const frames = pairs.map(([frame]) => frame);
  return (frame) => pairs[lastUpTo(frames, frame)]?.[1];
}

/** The state of a row. An enabled body has 1. */
const [GONE, DISABLED] = [0, 2];
/** The size at which a body is drawn if its text has none. */
const UNKNOWN_SIZE = 4;

/** One body in one run. A row is a stretch of frames that are alike. */
class Run {
  constructor({ anchor, rows, fields }) {
    const all = numbers(rows);
    const column = (offset, isSum) => {
      const values = new Float64Array(all.length / 7);
      for (let row = 0, sum = 0; row < values.length; row++) {
        sum += all[row * 7 + offset];
        values[row] = isSum ? sum : all[row * 7 + offset];
      }
      return values;
    };
    this.anchor = anchor;
    this.state = column(0, false);
    [this.from, this.to, this.x, this.y, this.w, this.h] = [1, 2, 3, 4, 5, 6].map((at) => column(at, true));
    this.fields = new Map();
    for (const { name, rows, values } of fields) {
      let sum = 0;
      this.fields.set(name, { rows: numbers(rows).map((step) => (sum += step)), values });
    }
  }

  /** The row that has this frame, or -1. */
  row(frame) {
    const row = lastUpTo(this.from, frame);
    return row >= 0 && frame <= this.to[row] ? row : -1;
  }

  box(row) {
    const [w, h] = [this.w[row] || UNKNOWN_SIZE, this.h[row] || UNKNOWN_SIZE];
    const x = this.x[row] - Math.floor((w * this.anchor[0]) / 2);
    const y = this.y[row] - Math.floor((h * this.anchor[1]) / 2);
    return { x, y, w, h };
  }

  /** The box on this frame. Between two lines of a short form, it is a faint guess. */
  boxAt(frame) {
    const row = lastUpTo(this.from, frame);
    if (row < 0 || this.state[row] === GONE) return null;
    const box = { ...this.box(row), isFaint: frame > this.to[row] || this.state[row] === DISABLED };
    if (frame <= this.to[row] || !this.state[row + 1]) return box;
    const [next, part] = [this.box(row + 1), (frame - this.to[row]) / (this.from[row + 1] - this.to[row])];
    return { ...box, x: box.x + (next.x - box.x) * part, y: box.y + (next.y - box.y) * part };
  }

  /** The box on this frame, or else the nearest place where the body was seen. */
  lastSeen(frame) {
    let row = lastUpTo(this.from, frame);
    while (row >= 0 && this.state[row] === GONE) row--;
    if (row < 0) row = this.state.findIndex((state) => state !== GONE);
    return row < 0 ? null : this.box(row);
  }

  value(name, row) {
    const field = this.fields.get(name);
    return field?.values[lastUpTo(field.rows, row)] ?? null;
  }
}

const bodies = data.bodies.map((body) => {
  const gaps = numbers(body.gaps);
  return {
    ...body,
    old: body.old && new Run(body.old),
    new: body.new && new Run(body.new),
    gapFrames: gaps.filter((_, at) => at % 2 === 0),
    gaps: gaps.filter((_, at) => at % 2 === 1),
    marks: body.marks.sort((one, other) => one.frame - other.frame),
  };
});

const cameraAt = lookup(data.cameras);
/** The period of x and of y, or 0 where the world does not wrap. */
const periodsAt = lookup(data.wrapping);

const chunkStarts = data.chunks.map(([start]) => start);
let openChunk = { index: -1 };

/** The scenery on a frame. The chunk stays open, so that the next frame costs only its changes. */
function roomAt(frame) {
  const index = lastUpTo(chunkStarts, frame);
  if (index < 0) return [];
  if (openChunk.index !== index || openChunk.frame > frame) {
    const all = openChunk.index === index ? openChunk.all : numbers(data.chunks[index][1]);
    openChunk = { index, all, at: 0, frame: chunkStarts[index], slot: 0, props: new Map() };
  }
  const chunk = openChunk;
  const take = (count) => chunk.all.slice(chunk.at, (chunk.at += count));
  while (chunk.at < chunk.all.length) {
    const code = chunk.all[chunk.at];
    if (code === 3) {
      if (chunk.frame + chunk.all[chunk.at + 1] > frame) break;
      chunk.frame += take(2)[1];
      continue;
    }
    const step = Math.floor(code / 4);
    chunk.slot += step;
    chunk.at++;
    if (code - step * 4 === 0) {
      const [prop, [x, y]] = [chunk.props.get(chunk.slot), take(2)];
      prop.x += x;
      prop.y += y;
    } else if (code - step * 4 === 1) {
      chunk.props.delete(chunk.slot);
    } else {
      const [x, y, w, h, shape, color, track] = take(7);
      chunk.props.set(chunk.slot, { x, y, w, h, shape, body: bodies[track], color: bodies[track]?.color ?? data.tagColors[color] });
    }
  }
  return [...chunk.props.values()];
}

const outlines = new Map(data.outlines.map(([id, base, removed, added]) => [id, { base, removed, added }]));
const knownPieces = new Map();
const MOST_KNOWN_OUTLINES = 256;

/** The rectangles of a prop, measured from its top left. */
function piecesOf({ w, h, shape }) {
  if (shape < 0) return [{ x: 0, y: 0, w, h, role: -1 - shape }];
  if (!knownPieces.has(shape)) {
    const edits = [];
    for (let id = shape; id !== null; id = outlines.get(id).base) edits.push(outlines.get(id));
    const pieces = new Map();
    for (const { removed, added } of edits.reverse()) {
      eachPiece(removed, (key) => pieces.delete(key));
      eachPiece(added, (key, piece) => pieces.set(key, piece));
    }
    if (knownPieces.size === MOST_KNOWN_OUTLINES) knownPieces.clear();
    knownPieces.set(shape, [...pieces.values()]);
  }
  return knownPieces.get(shape);
}

function eachPiece(text, visit) {
  const all = numbers(text);
  for (let at = 0; at < all.length; at += 5) {
    const [x, y, w, h, code] = all.slice(at, at + 5);
    visit(`${x} ${y} ${w} ${h} ${code}`, { x, y, w, h, role: code % 8, isPixels: code >= 8 });
  }
}
