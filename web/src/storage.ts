// JSON in the browser's own storage, which needs no server. `sessionStorage` is one tab's, and
// outlasts a reload. `localStorage` is every tab's, and outlasts the browser.

export function recall<T>(storage: Storage, key: string): T | undefined {
  try {
    return JSON.parse(storage.getItem(key) ?? "") as T;
  } catch {
    return undefined;
  }
}

/** `undefined` removes what was there. Returns false if there is no room. */
export function keep(storage: Storage, key: string, value: unknown): boolean {
  try {
    if (value === undefined) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Not `randomUUID`, which a page on a plain network does not have. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
