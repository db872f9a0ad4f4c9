// Keeps the user's folder in IndexedDB. Each file is stored as it changes, and no other is touched,
// so two tabs cannot undo each other's saves. Emscripten's IDBFS would: it mirrors a whole folder.

const DATA_HOME = "/saved";
const USER_FOLDER = `${DATA_HOME}/feelkit/`;
// A closing page may not finish a transaction, so it leaves what is unfinished in localStorage.
const JOURNAL_KEY = "feelkit-journal";
// O_WRONLY and O_RDWR.
const WRITE_FLAGS = 3;

const resultOf = request => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

class SavedFiles {
  database = null;
  changed = new Set();  // paths that the game has changed since the last flush
  pending = new Map();  // path to bytes, or to null for a deleted file, until the browser has stored it
  refused = new Set();  // paths that the browser would not store, until they are downloaded
  otherTabs = new BroadcastChannel("feelkit");

  constructor(onRefusal) {
    this.onRefusal = onRefusal;
  }

  // Returns the stored files, as pairs of a path and its bytes.
  async load() {
    try {
      const opening = indexedDB.open("feelkit");
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      this.database = await resultOf(opening);
      this.replayJournal();
      const store = this.database.transaction("files").objectStore("files");
      const [paths, contents] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
      return paths.map((path, i) => [path, contents[i]]);
    } catch {
      // Files that could not be read must not be overwritten.
      this.database = null;
      this.onRefusal();
      return [];
    }
  }

  replayJournal() {
    for (const [path, text] of JSON.parse(localStorage.getItem(JOURNAL_KEY) ?? "[]")) {
      this.store(path, text === null ? null : fromBase64(text));
    }
    localStorage.removeItem(JOURNAL_KEY);
  }

  // Call it as the page closes.
  writeJournal() {
    this.flush();
    if (this.database && this.pending.size > 0) {
      const entries = [...this.pending].map(([path, bytes]) => [path, bytes && toBase64(bytes)]);
      const earlier = JSON.parse(localStorage.getItem(JOURNAL_KEY) ?? "[]");
      localStorage.setItem(JOURNAL_KEY, JSON.stringify([...earlier, ...entries]));
    }
  }

  // Starts following the changes that the game and other tabs make.
  watch(FS) {
    this.FS = FS;
    const follow = (name, pathsOf) => {
      const original = FS[name];
      FS[name] = (...parameters) => {
        const result = original(...parameters);
        for (const path of pathsOf(...parameters).filter(path => path.startsWith(USER_FOLDER))) {
          this.changed.add(path);
          queueMicrotask(() => this.flush());
        }
        return result;
      };
    };
    follow("rename", (from, to) => [from, to]);
    follow("unlink", path => [path]);
    follow("close", stream => stream.flags & WRITE_FLAGS ? [stream.path] : []);
    this.otherTabs.onmessage = ({data: [path, bytes]}) => {
      if (bytes) writeFile(FS, path, bytes);
      else if (FS.analyzePath(path).exists) FS.unlink(path);
      this.changed.delete(path);
    };
  }

  flush() {
    for (const path of this.changed) {
      const bytes = this.FS.analyzePath(path).exists ? this.FS.readFile(path) : null;
      this.store(path, bytes);
      this.otherTabs.postMessage([path, bytes]);
    }
    this.changed.clear();
  }

  store(path, bytes) {
    const refuse = () => {
      if (bytes) {
        this.refused.add(path);
        this.onRefusal();
      }
    };
    this.pending.set(path, bytes);
    this.refused.delete(path);
    try {
      const transaction = this.database.transaction("files", "readwrite");
      const files = transaction.objectStore("files");
      transaction.oncomplete = () => this.pending.get(path) === bytes && this.pending.delete(path);
      transaction.onabort = refuse;
      if (bytes) files.put(bytes, path);
      else files.delete(path);
      transaction.commit();
    } catch {
      refuse();
    }
  }
}
