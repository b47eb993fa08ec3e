// The flash's blocks, and the page's few notes, in IndexedDB. Unlike localStorage, it says when a write would
// outlive the browser, and writes several blocks as one.
//
// The open database is also the lock. Each tab raises its version, which must wait until every other tab has
// closed it. Unlike Web Locks, that works on a plain-HTTP address too.

const NAME = "haedal";
const STORE = "saves";
const QUEUED_MS = 3000; // a tab that waits behind another waiting tab is not told so

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {number} [version]
 * @param {() => void} [onBlocked]
 */
async function open(version, onBlocked) {
  const request = indexedDB.open(NAME, version);
  let raised = false;
  request.onblocked = onBlocked ?? null;
  request.onupgradeneeded = ({ oldVersion }) => {
    raised = true;
    if (!oldVersion) request.result.createObjectStore(STORE);
  };
  return { database: await resultOf(request), raised };
}

export class Saves {
  /** @type {import("./firmware.js").Blocks} as they were when the page opened */
  blocks = {};
  /** @type {{ turns?: number, toldOfHttp?: boolean }} */
  notes = {};
  /** @type {IDBDatabase | undefined} */
  #database;
  #version = 0; // this tab's, or 0 if it could claim none
  /** @type {Record<string, unknown>} */
  #unwritten = {};

  get works() {
    return this.#version > 0 && !Object.keys(this.#unwritten).length;
  }

  /** @param {() => void} onBusy called if another tab has the saves. This one goes on once that is closed */
  async load(onBusy) {
    const timer = setTimeout(onBusy, QUEUED_MS);
    try {
      await this.#claim(onBusy).catch(console.warn); // a full disk can still be read
      const database = this.#database ?? (await open()).database;
      const store = database.transaction(STORE).objectStore(STORE);
      const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      const { notes = {}, ...blocks } = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
      Object.assign(this, { notes, blocks });
    } catch (error) {
      console.warn(error);
      this.#version = 0; // what could not be read is never written over
    }
    clearTimeout(timer);
  }

  /**
   * What fails is kept, and tried again with the next write.
   * @param {Record<string, unknown>} changes
   */
  async write(changes) {
    const batch = { ...this.#unwritten, ...changes };
    this.#unwritten = batch;
    if (!this.#version) return;
    try {
      await this.#commit(batch).catch(() => this.#reopen().then(() => this.#commit(batch)));
      this.#unwritten = {};
    } catch (error) {
      console.warn(error);
    }
  }

  /** @param {() => void} onBusy */
  async #claim(onBusy) {
    while (!this.#version) {
      const found = await open();
      found.database.close();
      const { database, raised } = await open(found.database.version + 1, onBusy);
      if (raised) [this.#database, this.#version] = [database, database.version];
      else database.close(); // another tab, opened in the same instant, was first
    }
  }

  /** A browser may close a sleeping tab's database. If another tab has had it since, this one is out of date. */
  async #reopen() {
    this.#database?.close();
    this.#database = (await open()).database;
    if (this.#database.version > this.#version) {
      this.#database.close();
      this.#version = 0;
      location.reload();
    }
  }

  /** @param {Record<string, unknown>} batch */
  #commit(batch) {
    return new Promise((resolve, reject) => {
      const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(STORE, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      for (const [key, value] of Object.entries(batch)) transaction.objectStore(STORE).put(value, key);
      transaction.commit();
    });
  }
}
