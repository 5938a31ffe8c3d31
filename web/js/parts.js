// The parts of the game that are fetched when they are wanted: each language, Klondike's coach, the puzzles and FreeCell.
import { unzip } from "./unzip.js";

const { build } = window.shell;
const ASSETS = "/app/assets/assets";
const PATIENCE_MS = 120_000;

export function install(pyodide, folder, files) {
  for (const [name, bytes] of files) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
}

// A part's files, or null if they cannot be had.
export async function fetchPart(name) {
  const path = build.parts[name];
  // A copy of the wrong length may have come from the browser's cache.
  for (const cache of path ? ["default", "reload"] : []) {
    try {
      const reply = await fetch(path, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
      const buffer = await reply.arrayBuffer();
      if (buffer.byteLength === build.sizes[path]) return await unzip(buffer);
    } catch {
      break;
    }
  }
  return null;
}

export function createParts(pyodide, importer) {
  const present = new Set();
  const onTheWay = new Map();
  const add = (name, files) => {
    onTheWay.delete(name);
    if (!files) return false;
    install(pyodide, ASSETS, files);
    if (files.has(`${name}/modules.marshal`)) importer.add_bundle(`${ASSETS}/${name}`);
    present.add(name);
    return true;
  };
  return {
    add,
    has: (name) => present.has(name),
    // Fetches the part if need be, and tells whether it is now here.
    async obtain(name) {
      if (present.has(name)) return true;
      if (!onTheWay.has(name)) onTheWay.set(name, fetchPart(name).then((files) => add(name, files)));
      return onTheWay.get(name);
    },
  };
}
