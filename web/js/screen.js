// Measures the canvas, copies the game's frames to it, and takes the screenshot that the next start-up shows.
const canvas = document.getElementById("canvas");
const context = canvas.getContext("2d", { alpha: false });
const mirror = document.getElementById("mirror");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const mouse = matchMedia("(any-hover: hover)");
const textSize = document.getElementById("text-size");
const USUAL_TEXT_SIZE = 16;
const PICTURE_WIDTH = 1280;
let hasTyped = false;

export function measure() {
  const { width, height } = mirror.getBoundingClientRect();
  const style = getComputedStyle(mirror);
  const insets = ["Top", "Right", "Bottom", "Left"].map((side) => parseFloat(style[`padding${side}`]) || 0);
  return {
    type: "resize",
    width,
    height,
    scale: devicePixelRatio,
    insets,
    reducedMotion: reducedMotion.matches,
    textScale: Math.round((100 * textSize.getBoundingClientRect().width) / USUAL_TEXT_SIZE) / 100 || 1,
    // No browser tells whether there is a keyboard, but a device with a mouse nearly always has one.
    hasKeyboard: mouse.matches || hasTyped,
  };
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
  const sizes = new ResizeObserver(report);
  sizes.observe(mirror);
  sizes.observe(textSize);
  const onFirstKey = () => {
    hasTyped = true;
    if (!mouse.matches) report();
  };
  addEventListener("keydown", onFirstKey, { once: true, capture: true });
  mouse.addEventListener("change", report);
  // Turning a phone by 180 degrees moves the notch without a resize, so the insets must be measured again.
  screen.orientation?.addEventListener("change", report);
  reducedMotion.addEventListener("change", report);
  canvas.addEventListener("contextrestored", () => send({ type: "exposed" }));
}

// Copies one changed rectangle to the canvas straight from Python's memory, which holds the frame as RGBA.
export function present(memory, address, width, height, x, y, w, h) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const rows = new Uint8ClampedArray(memory, address + y * width * 4, h * width * 4);
  context.putImageData(new ImageData(rows, width), 0, y, x, 0, w, h);
}

export function picture() {
  const aspect = canvas.width / canvas.height;
  const small = document.createElement("canvas");
  small.width = Math.min(canvas.width, Math.round(PICTURE_WIDTH * Math.min(aspect, 1)));
  small.height = Math.round(small.width / aspect);
  small.getContext("2d").drawImage(canvas, 0, 0, small.width, small.height);
  return JSON.stringify({ link: location.search, aspect, image: small.toDataURL("image/jpeg", 0.7) });
}
