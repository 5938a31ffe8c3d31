// The table as real elements, for screen readers, the keyboard and tests alike.
const root = document.getElementById("mirror");
const status = document.getElementById("status");
const TAGS = { button: "button", switch: "button", heading: "h2", text: "p" };
const elements = new Map();
const groups = new Map();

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
  if (TAGS[role] !== "button") {
    element.tabIndex = -1;
    return;
  }
  element.setAttribute("aria-label", label);
  setAttribute(element, "aria-disabled", enabled ? null : "true");
  setAttribute(element, "role", role === "switch" ? role : null);
  setAttribute(element, role === "switch" ? "aria-checked" : "aria-pressed", pressed);
}

// Touches as few nodes as it can: moving one takes a screen reader's place away.
function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] === child) return;
    if (parent.children[index + 1] === child) parent.children[index].remove();
    else parent.insertBefore(child, parent.children[index] ?? null);
  });
}

// A real scrolling element, so that touch has its momentum and a screen reader can reach every row.
const scroller = Object.assign(document.createElement("div"), { className: "scroller" });
const scrolled = scroller.appendChild(document.createElement("div"));
let lastJump;

function arrangeScroller({ window, height, ids }, label) {
  place(scroller, window);
  scrolled.style.height = `${Math.floor(height)}px`;
  scroller.setAttribute("role", "group");
  scroller.setAttribute("aria-label", label);
  setAttribute(scroller, "tabindex", height > window[3] + 1 ? 0 : null);
  setChildren(scrolled, ids.map((id) => elements.get(id)));
  return scroller;
}

function followScroll({ label, scroll }) {
  const jump = `${label} ${scroll.jumps}`;
  if (jump !== lastJump) scroller.scrollTop = scroll.offset;
  lastJump = jump;
}

function arrange(layers) {
  const covered = layers.some((layer) => layer.modal);
  const containers = layers.filter(({ ids }) => ids.length).map(({ name, label, modal, ids, scroll }) => {
    if (!groups.has(name)) groups.set(name, document.createElement("div"));
    const group = groups.get(name);
    group.setAttribute("role", modal ? "dialog" : "group");
    group.setAttribute("aria-label", label);
    setAttribute(group, "aria-modal", modal ? "true" : null);
    group.inert = covered && !modal;
    const children = ids.map((id) => elements.get(id));
    setChildren(group, scroll ? [...children, arrangeScroller(scroll, label)] : children);
    return group;
  });
  setChildren(root, containers);
  layers.filter((layer) => layer.scroll).forEach(followScroll);
  const shown = new Set(layers.flatMap(({ ids, scroll }) => [...ids, ...(scroll?.ids ?? [])]));
  for (const id of elements.keys()) if (!shown.has(id)) elements.delete(id);
}

export function updateMirror({ phase, changed, layers, focus }) {
  // Putting an element in another place in the order takes its focus away.
  const focused = document.activeElement?.dataset?.id;
  changed.forEach(describe);
  if (layers) arrange(layers);
  document.documentElement.dataset.game = phase;
  const element = elements.get(focus ?? focused);
  if (element && element !== document.activeElement) element.focus({ preventScroll: true });
}

export function announce(text) {
  // A live region is silent when it is given the text that it already has.
  status.textContent = status.textContent === text ? `${text}\u00a0` : text;
}

export function setCursor(name) {
  root.style.cursor = name;
}
