// All that a person keeps in the page, as one zip file: the same files as in a games folder.
import { unzipSync, zipSync } from "fflate";
import type { Folder } from "./folder";

const LARGEST_UNPACKED = 512 << 20;

/** The seats' tokens are in a hidden file, and stay behind. */
const isHidden = (name: string) => name.startsWith(".");

export function pack(folder: Folder): Uint8Array<ArrayBuffer> {
  const names = folder.names().filter((name) => !isHidden(name));
  const files = Object.fromEntries(names.map((name) => [name, folder.read(name)]));
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}

function unpack(bytes: Uint8Array): [string, Uint8Array][] {
  let size = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    if (size > LARGEST_UNPACKED) throw new Error("it holds more than the limit of 512 MB");
    return true;
  };
  return Object.entries(unzipSync(bytes, { filter }));
}

const areEqual = (one: Uint8Array, other: Uint8Array) =>
  one.length === other.length && one.every((byte, i) => byte === other[i]);

/** Never over another file. Returns false if it is there already. */
function add(folder: Folder, name: string, bytes: Uint8Array): boolean {
  const taken = folder.names();
  for (let copy = 1; ; copy++) {
    const fresh = copy === 1 ? name : name.replace(/(\.[^.]*)?$/, `-${copy}$1`);
    if (!taken.includes(fresh)) {
      folder.write(fresh, bytes);
      return true;
    }
    if (areEqual(folder.read(fresh), bytes)) return false;
  }
}

export interface Added {
  added: number;
  alreadyHere: number;
  refusal?: string;
}

/** Adds these files, or what they hold if they are zip files. If one cannot be read, adds none. */
export function addFiles(folder: Folder, files: { name: string; bytes: Uint8Array }[]): Added {
  const entries: [string, Uint8Array][] = [];
  for (const { name, bytes } of files) {
    try {
      if (/\.zip$/i.test(name)) entries.push(...unpack(bytes));
      else entries.push([name, bytes]);
    } catch (error) {
      const refusal = `${name} cannot be read as a zip file: ${(error as Error).message}.`;
      return { added: 0, alreadyHere: 0, refusal };
    }
  }
  const wereNew = entries
    .map(([path, bytes]) => ({ name: path.replace(/.*[/\\]/, ""), bytes }))
    .filter(({ name }) => name !== "" && !isHidden(name))
    .map(({ name, bytes }) => add(folder, name, bytes));
  const added = wereNew.filter(Boolean).length;
  return { added, alreadyHere: wereNew.length - added };
}
