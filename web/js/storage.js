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
  return attempt(() => {
    localStorage.setItem(prefix + key, text);
    return true;
  }, false);
}

export function watchStorage(send) {
  addEventListener("storage", ({ key }) => ownKey(key) && send({ type: "stored", key: ownKey(key) }));
}
