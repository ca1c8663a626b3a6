// Where a browser refuses storage, even to name `localStorage` is an error. Forms and drafts are
// then kept in memory.

function inMemory(): Storage {
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(items, { [key]: value }),
    removeItem: (key: string) => delete items[key],
  };
  const items = Object.create(methods);
  return items;
}

for (const name of ["localStorage", "sessionStorage"] as const) {
  try {
    window[name].getItem("");
  } catch {
    Object.defineProperty(window, name, { value: inMemory() });
  }
}

export {};
