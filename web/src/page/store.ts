// The games folder in IndexedDB, which every tab shares. Each write gives its file a new revision,
// and is refused unless this tab had read the last one. So no tab can write over another's step.
import { randomId } from "../storage";
import type { FileChange } from "./folder";

const FILES = "files";
const REVISIONS = "revisions"; // apart, so that they can be read without the bytes

/** Some browsers never answer when they refuse. */
const OPENING_MS = 10_000;

/** In place of a revision, for a change that the store has not taken. */
const UNWRITTEN = "unwritten";

interface Revision {
  name: string;
  id: string;
}

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("sandtable", 1);
  request.onupgradeneeded = () => {
    for (const name of [FILES, REVISIONS]) {
      request.result.createObjectStore(name, { keyPath: "name" });
    }
  };
  const lateness = new Promise<never>((_, reject) => setTimeout(reject, OPENING_MS));
  return Promise.race([resultOf(request), lateness]);
}

async function revisionsIn(transaction: IDBTransaction): Promise<Map<string, string>> {
  const all = await resultOf<Revision[]>(transaction.objectStore(REVISIONS).getAll());
  return new Map(all.map(({ name, id }) => [name, id]));
}

export class Store {
  /** The revision of each file that the worker has. */
  private readonly known = new Map<string, string>();

  private constructor(private database: IDBDatabase) {}

  /** There is none if the browser refuses. */
  static async open(): Promise<Store | undefined> {
    try {
      return new Store(await openDatabase());
    } catch {
      return undefined;
    }
  }

  /** So that the next read gives every file. */
  forgetAll(): void {
    this.known.clear();
  }

  hasChangesToTakeBack = () => [...this.known.values()].includes(UNWRITTEN);

  /** The files that the worker does not have as they are stored. */
  async readChanges(): Promise<FileChange[]> {
    const transaction = await this.begin("readonly");
    const stored = await revisionsIn(transaction);
    const names = [...new Set([...stored.keys(), ...this.known.keys()])].filter(
      (name) => stored.get(name) !== this.known.get(name),
    );
    const files = transaction.objectStore(FILES);
    const read = async (name: string): Promise<FileChange> =>
      (await resultOf(files.get(name))) ?? { name, time: 0 };
    const changes = await Promise.all(names.map(read));
    this.known.clear();
    for (const [name, id] of stored) this.known.set(name, id);
    return changes;
  }

  /**
   * Returns once the changes are on the disk, or false if another tab was first. Unless they were
   * written, the next read takes them back.
   */
  async write(changes: FileChange[]): Promise<boolean> {
    const expected = new Map(this.known);
    for (const { name } of changes) this.known.set(name, UNWRITTEN);
    // Removals go first, by themselves, since a full store refuses all that comes with a write.
    for (const part of [
      changes.filter(({ bytes }) => !bytes),
      changes.filter(({ bytes }) => bytes),
    ]) {
      if (part.length > 0 && !(await this.writeAtOnce(part, expected))) return false;
    }
    return true;
  }

  private async writeAtOnce(changes: FileChange[], expected: Map<string, string>) {
    const transaction = await this.begin("readwrite");
    const stored = await revisionsIn(transaction);
    if (changes.some(({ name }) => stored.get(name) !== expected.get(name))) return false;
    const id = randomId();
    for (const change of changes) {
      if (change.bytes) {
        transaction.objectStore(FILES).put(change);
        transaction.objectStore(REVISIONS).put({ name: change.name, id });
      } else {
        transaction.objectStore(FILES).delete(change.name);
        transaction.objectStore(REVISIONS).delete(change.name);
      }
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    for (const { name, bytes } of changes) {
      if (bytes) this.known.set(name, id);
      else this.known.delete(name);
    }
    return true;
  }

  /** A browser may close the connection of a tab that has been out of sight. */
  private async begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
    const begin = () =>
      this.database.transaction([FILES, REVISIONS], mode, { durability: "strict" });
    try {
      return begin();
    } catch {
      this.database = await openDatabase();
      return begin();
    }
  }
}
