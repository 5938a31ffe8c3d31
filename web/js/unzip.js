// Unpacks the build's own archives (every entry deflated, sizes in its header) while Python is still starting.
const ENTRY_SIGNATURE = 0x04034b50;

export async function unzip(buffer) {
  const view = new DataView(buffer);
  const entries = [];
  for (let at = 0; view.getUint32(at, true) === ENTRY_SIGNATURE; ) {
    const nameLength = view.getUint16(at + 26, true);
    const name = new TextDecoder().decode(new Uint8Array(buffer, at + 30, nameLength));
    const start = at + 30 + nameLength + view.getUint16(at + 28, true);
    at = start + view.getUint32(at + 18, true);
    entries.push(inflate(buffer.slice(start, at)).then((bytes) => [name, bytes]));
  }
  return new Map(await Promise.all(entries));
}

async function inflate(deflated) {
  const stream = new Response(deflated).body.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
