// A small canvas over the large one, for the tick of a clock. After any change to an ordinary canvas Chromium copies
// every canvas on the page whole, so this is an OffscreenCanvas. Other engines do without.
const isChromium = "userAgentData" in navigator;
const element = document.getElementById("patch");
const context = isChromium && element.transferControlToOffscreen().getContext("2d");
const SIZE = [160, 64];
// Multiples of this many CSS pixels are whole device pixels at the usual densities, so the patch lies exactly in place.
const GRID = 8;
// The patch is not painted in step with the page, so it must not come and go in the middle of an animation.
const REST_MS = 500;
let area = null;
let changedAt = Infinity;

const covers = ([left, top, width, height], [x, y, w, h]) =>
  left <= x && top <= y && x + w <= left + width && y + h <= top + height;

function areaAround([x, y, w], frame) {
  const step = GRID * devicePixelRatio;
  if (!Number.isInteger(step) || Math.abs(frame.width - innerWidth * devicePixelRatio) > 0.5) return null;
  const [width, height] = SIZE.map((length) => length * devicePixelRatio);
  const [left, top] = [x + w / 2 - width / 2, y - step].map((at) => Math.max(0, Math.floor(at / step) * step));
  return [left, top, Math.min(width, frame.width - left), Math.min(height, frame.height - top)];
}

function show(wanted) {
  area = wanted;
  const [left, top, width, height] = area.map((length) => `${length / devicePixelRatio}px`);
  Object.assign(element.style, { left, top, width, height });
  Object.assign(context.canvas, { width: area[2], height: area[3] });
  element.hidden = false;
}

// Whether the patch takes this change to the frame. `put` paints an area of the frame at a context's corner.
export function patch(rects, frame, put) {
  const rested = performance.now() - changedAt > REST_MS;
  changedAt = performance.now();
  const wanted = area ?? (context && rested && areaAround(rects[0], frame));
  if (!wanted || !rects.every((rect) => covers(wanted, rect))) return false;
  if (!area) show(wanted);
  put(context, area);
  return true;
}

// Takes the patch away, and leaves what it showed on the canvas beneath.
export function mergePatch(beneath) {
  if (!area) return;
  beneath.drawImage(context.canvas, area[0], area[1]);
  context.clearRect(0, 0, area[2], area[3]);
  element.hidden = true;
  area = null;
}
