// Forwards the page's pointer, click, key and paste events to the game. SDL's own input handling is not used, because
// it cannot work together with the invisible elements that lie over the canvas (see mirror.js).
import { keyName } from "./keys.js";

const mirror = document.getElementById("mirror");
const CLICK_AFTER_POINTER_MS = 700;
const DOUBLE_TAP_MS = 600;
const PINCH_MS = 200;
const EDGE_PIXELS = 20;
const SCROLLING_KEYS = /^(Arrow|Page|Home$|End$|Backspace$)/;
const CLICKING_KEYS = [" ", "Enter"];
const RIGHT_BUTTON = 2;
const idOf = (event) => event.target.closest?.("#mirror [data-id]")?.dataset.id;
let hover;

// A screen reader sends made-up pointer events before its click. They must not count as a tap on the table.
function isFromScreenReader({ width, height, pressure, pointerType, isTrusted, clientX, clientY }) {
  // A real finger has a pressure or a size. Some Android phones report no size, and iPhones report no pressure.
  if (pressure > 0) return false;
  // Android's screen reader poses as a mouse, so a touch there is always a finger.
  if (pointerType === "touch") return width < 1 && height < 1 && !/Android/.test(navigator.userAgent);
  if (width === 0 && height === 0) return true;
  // A real mouse has no pressure in Safari or on a remote desktop, but it moves to a place before it presses there.
  const cameHere = isTrusted && hover?.clientX === clientX && hover.clientY === clientY;
  return pointerType === "mouse" && /Chrome\//.test(navigator.userAgent) && !cameHere;
}

function forwardPointer(send) {
  const pressedButtons = new Map();
  let releasedAt = -Infinity;
  const forward = (phase, { clientX: x, clientY: y, pointerId: id, timeStamp }) => {
    const secondary = pressedButtons.get(id) === RIGHT_BUTTON;
    if (phase === "up" || phase === "cancel") pressedButtons.delete(id);
    send({ type: "pointer", phase, x, y, id, time: timeStamp / 1000, secondary });
  };
  const isPressed = (event) => pressedButtons.has(event.pointerId);

  const forwardScroll = ({ dataset, scrollTop }) =>
    dataset.layer && send({ type: "scrolled", offset: scrollTop, layer: dataset.layer });

  mirror.addEventListener("pointerdown", (event) => {
    if (isFromScreenReader(event)) {
      releasedAt = -Infinity;
    } else if ([0, RIGHT_BUTTON].includes(event.button)) {
      pressedButtons.set(event.pointerId, event.button);
      // The browser reports a scroll only at the next frame. Send the offset now, so that the press hits the right row.
      forwardScroll(event.target.closest(".scroller") ?? mirror);
      forward("down", event);
    }
  });
  addEventListener("pointerover", (event) => (hover = event));
  addEventListener("pointermove", (event) => {
    hover = event;
    // A button released outside the window may never be reported.
    if (event.pointerType === "mouse" && !event.buttons && isPressed(event)) forward("cancel", event);
    forward("move", event);
  });
  addEventListener("pointerup", (event) => {
    if (!isPressed(event)) return;
    releasedAt = event.timeStamp;
    forward("up", event);
  });
  addEventListener("pointercancel", (event) => isPressed(event) && forward("cancel", event));
  mirror.addEventListener("click", (event) => {
    const fromPointer = event.detail > 0 && event.timeStamp - releasedAt < CLICK_AFTER_POINTER_MS;
    if (!fromPointer && idOf(event)) send({ type: "activate", id: idOf(event) });
  });
  mirror.addEventListener("contextmenu", (event) => event.preventDefault());
  mirror.addEventListener("scroll", ({ target }) => forwardScroll(target), { capture: true });
}

// An iPhone zooms on a double tap. The only touch-action that stops it would also let a drag pan the page.
function preventDoubleTapZoom() {
  let liftedAt = -Infinity;
  const onLift = (event) => {
    if (event.touches.length) return;
    if (event.cancelable && event.timeStamp - liftedAt < DOUBLE_TAP_MS) event.preventDefault();
    liftedAt = event.timeStamp;
  };
  mirror.addEventListener("touchend", onLift, { passive: false });
  mirror.addEventListener("dblclick", (event) => event.preventDefault());
}

// The browser takes any two fingers for a pinch, and cancels both as soon as one moves. A real pinch lands with both
// fingers at once, away from the edges. Any other pair is a resting thumb and a finger that is playing.
function preventPinchWithRestingThumb() {
  let firstLandedAt = -Infinity;
  const isAtEdge = ({ clientX: x, clientY: y }) => Math.min(x, y, innerWidth - x, innerHeight - y) < EDGE_PIXELS;
  const onLanding = (event) => {
    const touches = [...event.touches];
    if (touches.length === event.changedTouches.length) firstLandedAt = event.timeStamp;
    // In a scrolling list the browser must keep the touch, or the list could not scroll.
    if (touches.length < 2 || !event.cancelable || event.target.closest(".scroller")) return;
    if (event.timeStamp - firstLandedAt > PINCH_MS || touches.some(isAtEdge)) event.preventDefault();
  };
  mirror.addEventListener("touchstart", onLanding, { passive: false });
}

function forwardKeys(send) {
  const isReady = () => document.documentElement.dataset.state === "ready";
  addEventListener("keydown", (event) => {
    // Autofill sends key events that name no key.
    if (!isReady() || event.altKey || !event.key) return;
    const name = keyName(event);
    const ctrl = event.ctrlKey || event.metaKey;
    // Leave to the browser its shortcuts (except undo and redo), Tab, and the keys that click a focused button.
    if (ctrl ? !/^[zy]$/i.test(name) : /^(Tab|F\d+|Shift|Control|Meta|CapsLock)$/.test(name)) return;
    const clicks = CLICKING_KEYS.includes(name);
    if (clicks && event.target.localName === "button") return;
    const repeats = ctrl || SCROLLING_KEYS.test(name);
    // Without preventDefault, Enter or Space would also click whichever button the game focuses in response,
    // and the 4 key of a French keyboard would open Firefox's quick find.
    if (repeats || clicks || name !== event.key) event.preventDefault();
    if (event.repeat && !repeats) return;
    send({ type: "key", name, ctrl, shift: event.shiftKey });
  });
  addEventListener("paste", (event) => {
    if (isReady()) send({ type: "paste", text: event.clipboardData.getData("text/plain") });
  });
  // When a script moves the focus during the first tap, browsers treat it as keyboard focus. It should get no ring.
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true), { capture: true });
  addEventListener("keydown", () => (isPointing = false), { capture: true });
  mirror.addEventListener("focusin", (event) => {
    const visible = !isPointing && event.target.matches(":focus-visible");
    if (idOf(event)) send({ type: "focus", id: idOf(event), visible });
  });
}

export function forwardInput(send) {
  forwardPointer(send);
  preventDoubleTapZoom();
  preventPinchWithRestingThumb();
  forwardKeys(send);
}
