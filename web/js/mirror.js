// The mirror: invisible elements that lie over the canvas and describe it to screen readers, the keyboard and tests.
import { keepStatusIn, status } from "./status.js";

const root = document.getElementById("mirror");
const TAGS = { button: "button", switch: "button", slider: "div", heading: "h2", text: "p" };
const elements = new Map();
const groups = new Map();
const scrollers = new Map();

function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

function place(element, [x, y, width, height]) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

function describe({ id, role, label, box, enabled, pressed, data }) {
  let element = elements.get(id);
  if (element?.localName !== TAGS[role]) {
    const replaced = element;
    element = document.createElement(TAGS[role]);
    replaced?.replaceWith(element);
    elements.set(id, element);
  }
  for (const name of Object.keys(element.dataset)) if (name !== "id" && !(name in data)) delete element.dataset[name];
  Object.assign(element.dataset, data, { id });
  place(element, box);
  if (element.textContent !== label) element.textContent = label;
  if (role === "heading" || role === "text") {
    element.tabIndex = -1;
    return;
  }
  const states = {
    button: { role: null, "aria-checked": null, "aria-pressed": pressed },
    switch: { role, "aria-checked": pressed, "aria-pressed": null },
    slider: { role, tabindex: 0, "aria-valuemin": 0, "aria-valuemax": data.max, "aria-valuenow": data.now, "aria-valuetext": data.text },
  };
  const attributes = { "aria-label": label, "aria-disabled": enabled ? null : "true", ...states[role] };
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value ?? null);
}

// Changes as few nodes as possible, because a screen reader loses its place when the node that it is on is moved.
function setChildren(parent, children) {
  const wanted = new Set([...children, status]);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] === child) return;
    if (parent.children[index + 1] === child) parent.children[index].remove();
    else parent.insertBefore(child, parent.children[index] ?? null);
  });
}

// A real scrolling element, so that touch has its momentum and a screen reader can reach every row.
function scrollerOf(name) {
  if (!scrollers.has(name)) {
    const element = Object.assign(document.createElement("div"), { className: "scroller" });
    element.dataset.layer = name;
    element.setAttribute("role", "group");
    element.append(document.createElement("div"));
    scrollers.set(name, { element });
  }
  return scrollers.get(name);
}

function arrangeScroller({ name, label, scroll: { window, height, ids } }) {
  const { element } = scrollerOf(name);
  place(element, window);
  element.firstChild.style.height = `${Math.floor(height)}px`;
  element.setAttribute("aria-label", label);
  setAttribute(element, "tabindex", height > window[3] + 1 ? 0 : null);
  setChildren(element.firstChild, ids.map((id) => elements.get(id)));
  return element;
}

// Scroll to the game's offset only when the game itself has changed it. Doing so on every update would undo the
// scrolling that the player is in the middle of.
function followScroll({ name, label, scroll }) {
  const scroller = scrollerOf(name);
  const jump = `${label} ${scroll.jumps} ${scroll.zoom}`;
  if (jump !== scroller.lastJump) scroller.element.scrollTop = scroll.offset;
  scroller.lastJump = jump;
}

function arrangeGroup(layer, dialog) {
  if (!groups.has(layer.name)) groups.set(layer.name, document.createElement("div"));
  const group = groups.get(layer.name);
  group.setAttribute("role", layer.modal ? "dialog" : "group");
  group.setAttribute("aria-label", layer.label);
  setAttribute(group, "aria-modal", layer.modal ? "true" : null);
  group.inert = Boolean(dialog) && layer !== dialog;
  const children = layer.ids.map((id) => elements.get(id));
  setChildren(group, layer.scroll ? [...children, arrangeScroller(layer)] : children);
  return group;
}

function arrange(layers) {
  const filled = layers.filter(({ ids, scroll }) => ids.length || scroll);
  const dialog = filled.filter((layer) => layer.modal).at(-1);
  setChildren(root, filled.map((layer) => arrangeGroup(layer, dialog)));
  keepStatusIn(groups.get(dialog?.name));
  // An element that leaves the page forgets how far it was scrolled.
  for (const [name, { element }] of scrollers) if (!element.isConnected) scrollers.delete(name);
  filled.filter((layer) => layer.scroll).forEach(followScroll);
  const shown = new Set(layers.flatMap(({ ids, scroll }) => [...ids, ...(scroll?.ids ?? [])]));
  for (const id of elements.keys()) if (!shown.has(id)) elements.delete(id);
}

export function updateMirror({ phase, changed, layers, focus }) {
  // Moving an element in the DOM makes it lose the focus, so note which has it, and restore it afterwards.
  const focused = document.activeElement?.dataset?.id;
  changed.forEach(describe);
  if (layers) arrange(layers);
  document.documentElement.dataset.game = phase;
  const element = elements.get(focus ?? focused);
  if (element && element !== document.activeElement) element.focus({ preventScroll: true });
}

export function setCursor(name) {
  root.style.cursor = name;
}
