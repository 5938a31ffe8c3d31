// Forwards the page's pointer, click and key events. SDL's own input cannot share a page with the mirror.
const mirror = document.getElementById("mirror");
const CLICK_AFTER_POINTER_MS = 700;
const SCROLLING_KEYS = /^(Arrow|Page|Home$|End$|Backspace$)/;
const CLICKING_KEYS = [" ", "Enter"];
const idOf = (event) => event.target.closest?.("#mirror [data-id]")?.dataset.id;

// Screen readers fake pointer events before their click; these marks give them away.
const isFaked = (event) =>
  (event.width === 0 && event.height === 0) ||
  (/Android/.test(navigator.userAgent) && event.pointerType === "mouse" && event.pressure === 0);

function forwardPointer(send) {
  const down = new Set();
  let releasedAt = -Infinity;
  const forward = (phase, event) =>
    send({ type: "pointer", phase, x: event.clientX, y: event.clientY, id: event.pointerId, time: event.timeStamp / 1000 });

  mirror.addEventListener("pointerdown", (event) => {
    if (isFaked(event) || ![0, 2].includes(event.button)) return;
    down.add(event.pointerId);
    forward("down", event);
  });
  addEventListener("pointermove", (event) => {
    // A button released outside the window may never be reported.
    if (event.pointerType === "mouse" && !event.buttons && down.delete(event.pointerId)) forward("cancel", event);
    forward("move", event);
  });
  addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId)) return;
    releasedAt = event.timeStamp;
    forward("up", event);
  });
  addEventListener("pointercancel", (event) => down.delete(event.pointerId) && forward("cancel", event));
  mirror.addEventListener("click", (event) => {
    const fromPointer = event.detail > 0 && event.timeStamp - releasedAt < CLICK_AFTER_POINTER_MS;
    if (!fromPointer && idOf(event)) send({ type: "activate", id: idOf(event) });
  });
  mirror.addEventListener("contextmenu", (event) => event.preventDefault());
  const onScroll = ({ target }) => target.className === "scroller" && send({ type: "scrolled", offset: target.scrollTop });
  mirror.addEventListener("scroll", onScroll, { capture: true });
}

function forwardKeys(send) {
  addEventListener("keydown", (event) => {
    if (document.documentElement.dataset.state !== "ready" || event.altKey) return;
    const name = event.key;
    const ctrl = event.ctrlKey || event.metaKey;
    // The browser keeps its own shortcuts, its Tab order, and the keys that click a button.
    if (ctrl ? !/^[zy]$/i.test(name) : /^(Tab|F\d+|Shift|Control|Meta|CapsLock)$/.test(name)) return;
    const clicks = CLICKING_KEYS.includes(name);
    if (clicks && event.target.localName === "button") return;
    const repeats = ctrl || SCROLLING_KEYS.test(name);
    // Left alone, a clicking key would go on to click whichever button the game focuses in answer.
    if (repeats || clicks) event.preventDefault();
    if (event.repeat && !repeats) return;
    send({ type: "key", name, ctrl, shift: event.shiftKey });
  });
  mirror.addEventListener("focusin", (event) => {
    if (idOf(event)) send({ type: "focus", id: idOf(event), visible: event.target.matches(":focus-visible") });
  });
}

export function forwardInput(send) {
  forwardPointer(send);
  forwardKeys(send);
}
