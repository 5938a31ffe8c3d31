// This copy's part of localStorage. Nothing here throws: storage may be denied or full.
const { prefix } = window.shell;
export const PICTURE = "picture";

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const ownKey = (key) => (key?.startsWith(prefix) && key !== prefix + PICTURE ? key.slice(prefix.length) : null);

export const keys = () => attempt(() => Object.keys(localStorage).map(ownKey).filter(Boolean), []);
export const read = (key) => attempt(() => localStorage.getItem(prefix + key) ?? undefined);
export const remove = (key) => attempt(() => localStorage.removeItem(prefix + key));

export function write(key, text) {
  const put = () => attempt(() => !localStorage.setItem(prefix + key, text), false);
  if (put()) return true;
  // The start-up picture gives way to anything else.
  remove(PICTURE);
  return key !== PICTURE && put();
}

export function watchStorage(send) {
  addEventListener("storage", ({ key }) => ownKey(key) && send({ type: "stored", key: ownKey(key) }));
}
