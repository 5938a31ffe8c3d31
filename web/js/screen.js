// The canvas: its size, the rectangles that changed, and the picture shown at the next start.
const canvas = document.getElementById("canvas");
const context = canvas.getContext("2d", { alpha: false });
const mirror = document.getElementById("mirror");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const BAND_PIXELS = 1 << 19;
const PICTURE_WIDTH = 1280;
const band = new Int32Array(BAND_PIXELS);

export function measure() {
  const { width, height } = mirror.getBoundingClientRect();
  const style = getComputedStyle(mirror);
  const insets = ["Top", "Right", "Bottom", "Left"].map((side) => parseFloat(style[`padding${side}`]) || 0);
  return { type: "resize", width, height, scale: devicePixelRatio, insets, calm: reducedMotion.matches };
}

export function watchScreen(send) {
  const report = () => send(measure());
  const watchDensity = () => {
    const changed = () => {
      report();
      watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  };
  watchDensity();
  new ResizeObserver(report).observe(mirror);
  // Turning a phone end for end moves the notch and changes no size.
  screen.orientation?.addEventListener("change", report);
  reducedMotion.addEventListener("change", report);
  canvas.addEventListener("contextrestored", () => send({ type: "exposed" }));
}

// Reads pygame's XRGB pixels straight from Python's memory.
export function present(heap, address, width, height, rects) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  for (const [x, y, w, h] of rects) {
    const rowsAtOnce = Math.floor(BAND_PIXELS / w);
    for (let top = y; top < y + h; top += rowsAtOnce) {
      const rows = Math.min(rowsAtOnce, y + h - top);
      toRgba(heap, (address >>> 2) + top * width + x, width, w, rows);
      context.putImageData(new ImageData(new Uint8ClampedArray(band.buffer, 0, w * rows * 4), w), x, top);
    }
  }
}

function toRgba(heap, first, stride, width, rows) {
  for (let row = 0, to = 0; row < rows; row++) {
    for (let from = first + row * stride, end = from + width; from < end; from++) {
      const pixel = heap[from];
      band[to++] = 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
    }
  }
}

export function picture() {
  const aspect = canvas.width / canvas.height;
  const small = document.createElement("canvas");
  small.width = Math.min(canvas.width, Math.round(PICTURE_WIDTH * Math.min(aspect, 1)));
  small.height = Math.round(small.width / aspect);
  small.getContext("2d").drawImage(canvas, 0, 0, small.width, small.height);
  return JSON.stringify({ link: location.search, aspect, image: small.toDataURL("image/jpeg", 0.7) });
}
