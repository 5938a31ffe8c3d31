// Reads and writes localStorage under a prefix that belongs to this copy of the game. Storage may be denied or full, so
// every error is caught.
const { prefix } = window.shell;
// The page uses these two keys itself. They are left out of the keys and the changes that the game is told about.
export const PICTURE = "picture";
export const ASKED_TO_PERSIST = "asked-to-persist";

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

function gameKey(key) {
  const name = key?.startsWith(prefix) ? key.slice(prefix.length) : null;
  return [PICTURE, ASKED_TO_PERSIST].includes(name) ? null : name;
}

export const keys = () => attempt(() => Object.keys(localStorage).map(gameKey).filter(Boolean), []);
export const read = (key) => attempt(() => localStorage.getItem(prefix + key) ?? undefined);
export const remove = (key) => attempt(() => localStorage.removeItem(prefix + key));

export function write(key, text) {
  const put = () => attempt(() => !localStorage.setItem(prefix + key, text), false);
  if (put()) return true;
  // Storage is full. The start-up picture is the one thing that can be thrown away to make room.
  remove(PICTURE);
  return key !== PICTURE && put();
}

export function watchStorage(send) {
  addEventListener("storage", ({ key }) => gameKey(key) && send({ type: "stored", key: gameKey(key) }));
}
