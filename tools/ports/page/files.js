// Files in and out: drops, pickers, downloads and the Files menu.

const MAX_IMPORT_FILES = 5000;
const MAX_IMPORT_BYTES = 200e6;
const MAP_FILE = /\.(tmx|tmj|ldtk)$/i;
// A map reads these itself.
const MAP_PART = /\.(png|jpe?g|tsx|tsj|tx|tj|ldtkl)$/i;

function downloadBytes(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// Adds pairs of a relative path and a File to `found`.
async function readDroppedEntry(entry, found) {
  if (entry.isFile) {
    found.push([entry.fullPath.slice(1), await new Promise((resolve, reject) => entry.file(resolve, reject))]);
    return;
  }
  const reader = entry.createReader();
  const readBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch; found.length <= MAX_IMPORT_FILES && (batch = await readBatch()).length > 0;) {
    for (const inner of batch.filter(({name}) => !name.startsWith("."))) await readDroppedEntry(inner, found);
  }
}

// The same for Chromium, which cannot read entries in a page that was opened from a file.
async function readDroppedHandle(handle, path, found) {
  if (handle.kind === "file") {
    found.push([path, await handle.getFile()]);
    return;
  }
  for await (const [name, inner] of handle) {
    if (found.length <= MAX_IMPORT_FILES && !name.startsWith(".")) await readDroppedHandle(inner, `${path}/${name}`, found);
  }
}

async function readDrop(transfer) {
  const found = [];
  // The items can be used only until the first wait.
  await Promise.all([...transfer.items].filter(item => item.kind === "file").map(async item => {
    const entry = item.webkitGetAsEntry(), file = item.getAsFile();
    if (!entry?.isDirectory) found.push([file.name, file]);
    else if (item.getAsFileSystemHandle) await readDroppedHandle(await item.getAsFileSystemHandle(), entry.name, found);
    else await readDroppedEntry(entry, found);
  }));
  return found;
}

class FileExchange {
  // A blind test takes no files, and lists only results, since other files may name the feels.
  constructor(game, saved, isBlind) {
    Object.assign(this, {game, saved, isBlind, FS: game.FS});
    const importFrom = reading => reading.then(files => this.import(files))
      .catch(error => showNotice(`The files could not be opened: ${error.message}`));
    addEventListener("dragover", event => event.preventDefault());
    addEventListener("drop", event => {
      event.preventDefault();
      if (!isBlind) importFrom(readDrop(event.dataTransfer));
    });
    for (const [button, picker] of [["pick-files", "file-picker"], ["pick-folder", "folder-picker"]]) {
      element(button).hidden = isBlind;
      element(button).onclick = () => element(picker).click();
      element(picker).onchange = ({target}) => {
        importFrom(Promise.resolve([...target.files].map(file => [file.webkitRelativePath || file.name, file])));
        target.value = "";
      };
    }
    element("show-files").onclick = element("notice-files").onclick = () => this.showMenu();
    element("close-files").onclick = () => element("files").close();
    element("files").onclose = () => element("canvas").focus();
    element("licenses").onclick = () => this.download("/LICENSES.txt");
  }

  // Copies the files to a new folder, keeping their layout, and hands them to the game as a drop.
  async import(files) {
    if (files.length > MAX_IMPORT_FILES || files.reduce((sum, [, file]) => sum + file.size, 0) > MAX_IMPORT_BYTES) {
      throw new Error(`the limit is ${MAX_IMPORT_FILES} files and ${MAX_IMPORT_BYTES / 1e6} MB at a time.`);
    }
    const contents = await Promise.all(files.map(([, file]) => file.arrayBuffer()));
    let number = 1;
    while (this.FS.analyzePath(`${USER_FOLDER}imports/${number}`).exists) number++;
    const folder = `${USER_FOLDER}imports/${number}/`, names = files.map(([name]) => name);
    names.forEach((name, i) => writeFile(this.FS, folder + name, new Uint8Array(contents[i])));
    const map = names.filter(name => MAP_FILE.test(name)).sort()[0];
    const outermost = new Set(names.filter(name => !MAP_PART.test(name)).map(name => name.split("/")[0]));
    if (names.length > 0 && outermost.size === 0) throw new Error("open images and tilesets together with their map.");
    for (const name of map ? [map] : outermost) this.open(folder + name);
  }

  open(path) {
    element("files").close();
    this.game.ccall("push_file", null, ["string"], [path]);
  }

  download(path) {
    if (!this.FS.analyzePath(path).exists || !this.FS.isFile(this.FS.stat(path).mode)) return false;
    downloadBytes(path.split("/").pop(), this.FS.readFile(path));
    this.saved.flush();
    this.saved.refused.delete(path);
    return true;
  }

  list(folder) {
    const names = this.FS.analyzePath(folder).exists ? this.FS.readdir(folder) : [];
    return names.filter(name => !name.startsWith(".")).sort().flatMap(name =>
      this.FS.isDir(this.FS.stat(folder + name).mode) ? this.list(`${folder}${name}/`) : [folder + name]);
  }

  createRow(path) {
    const row = document.createElement("li"), name = path.slice(USER_FOLDER.length);
    const add = (tag, textContent, onclick) => row.append(Object.assign(document.createElement(tag), {textContent, onclick}));
    add("span", name, null);
    if (!this.isBlind && /^(feels|levels|studies|imports)\//.test(name) && !MAP_PART.test(name)) {
      add("button", "Open", () => this.open(path));
    }
    add("button", "Download", () => this.download(path));
    if (!this.isBlind) {
      add("button", "Delete", () => {
        if (confirm(`Delete ${name} from this browser?`)) {
          this.FS.unlink(path);
          row.remove();
        }
      });
    }
    return row;
  }

  showMenu() {
    const paths = this.list(USER_FOLDER + (this.isBlind ? "results/" : ""));
    element("file-list").replaceChildren(...paths.map(path => this.createRow(path)));
    element("files").showModal();
  }
}
