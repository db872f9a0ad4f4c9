// Reads the files that the page carries. make_page.py describes the payload, and
// src/playtest/pack/page_runtime.c the files that "feelkit pack" adds.

const element = id => document.getElementById(id);
const fromBase64 = text => Uint8Array.from(atob(text), character => character.charCodeAt(0));
const toBase64 = bytes => btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""));
const decodeText = bytes => new TextDecoder().decode(bytes);

function decodePayload() {
  const text = element("payload").textContent;
  const words = new DataView(new ArrayBuffer(text.length / 5 * 4));
  for (let i = 0; i < text.length / 5; i++) {
    let word = 0;
    for (let digit = 0; digit < 5; digit++) {
      const code = text.charCodeAt(i * 5 + digit);
      word = word * 85 + (code === 126 ? 60 : code) - 33;
    }
    words.setUint32(i * 4, word);
  }
  return new Uint8Array(words.buffer, 0, Number(element("payload").dataset.size));
}

// Returns a map from each file's name to its bytes.
async function unpackFiles() {
  const stream = new Response(decodePayload()).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let offset = bytes.indexOf(10) + 1;
  const index = JSON.parse(decodeText(bytes.subarray(0, offset)));
  const builtIn = index.map(([name, size]) => [name, bytes.subarray(offset, offset += size)]);
  const packed = new Map(element("packed").textContent.split("\n").filter(Boolean)
    .map(line => line.split(" ").map(fromBase64)).map(([name, content]) => [decodeText(name), content]));
  // A packed game has only the feels that were chosen for it.
  const isKept = ([name]) => !(packed.has("packed") && /^assets\/feels\/[^/]*$/.test(name));
  return new Map([...builtIn.filter(isKept), ...packed]);
}

function writeFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  // The game notices a changed file by its new inode number.
  if (FS.analyzePath(path).exists) FS.unlink(path);
  FS.writeFile(path, bytes);
}
