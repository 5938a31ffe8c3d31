// A minimal unzip, so that the archives can be unpacked while Python is still starting. It relies on each entry's sizes
// being in its local header, which is true of the archives that the build writes.
const STORED = 0;
const ENTRY_SIGNATURE = 0x04034b50;

export async function unzip(buffer) {
  const view = new DataView(buffer);
  const entries = [];
  for (let at = 0; view.getUint32(at, true) === ENTRY_SIGNATURE; ) {
    const nameLength = view.getUint16(at + 26, true);
    const name = new TextDecoder().decode(new Uint8Array(buffer, at + 30, nameLength));
    const size = view.getUint32(at + 22, true);
    const start = at + 30 + nameLength + view.getUint16(at + 28, true);
    const isStored = view.getUint16(at + 8, true) === STORED;
    at = start + view.getUint32(at + 18, true);
    const data = new Uint8Array(buffer, start, at - start);
    entries.push(isStored ? [name, data] : inflate(data, size).then((bytes) => [name, bytes]));
  }
  return new Map(await Promise.all(entries));
}

// Piping through Response objects would take less code, but they cost more time than the inflating itself.
async function inflate(deflated, size) {
  const { readable, writable } = new DecompressionStream("deflate-raw");
  const writer = writable.getWriter();
  const reader = readable.getReader();
  const bytes = new Uint8Array(size);
  const collect = async () => {
    for (let at = 0, part; !(part = await reader.read()).done; at += part.value.length) bytes.set(part.value, at);
  };
  await Promise.all([writer.write(deflated), writer.close(), collect()]);
  return bytes;
}
