// Files that are picked, or dropped on the editor: maps, pictures, rosters and scenarios.
import { post } from "../api";
import type { Fault, MapAnswer, RosterAnswer, SheetAnswer, Value } from "../types";
import { recordOf } from "../ui/Fields";
import { spell } from "../words";
import { lengthIn, recordsIn, valueAt, withGround, withValue } from "./draft";
import type { Drafting } from "./useDraft";

/** Small enough for a browser to keep with the draft. */
const LONGEST_SIDE = 1800;

export const MAP_FILES = ".dd2vtt,.uvtt,.df2vtt,.tmx,.tmj,.json,.tx,.tj";

const endsWith = (file: File, endings: string) =>
  endings.split(",").some((ending) => file.name.toLowerCase().endsWith(ending));

const messagesOf = (warnings: Fault[]) => warnings.map(({ message }) => message);

async function shrunk(address: string): Promise<{ picture: string; aspect: number }> {
  const image = new Image();
  image.src = address;
  await image.decode().catch(() => {
    throw new Error("That picture cannot be read. Try PNG, JPEG or WebP.");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const picture = canvas.toDataURL("image/webp", 0.8);
  return {
    picture: picture.startsWith("data:image/webp") ? picture : canvas.toDataURL("image/jpeg", 0.8),
    aspect: image.height / image.width,
  };
}

// Each returns its warnings.

export async function takePicture(drafting: Drafting, file: File): Promise<string[]> {
  const address = URL.createObjectURL(file);
  const { picture, aspect } = await shrunk(address).finally(() => URL.revokeObjectURL(address));
  const width = lengthIn(valueAt(drafting.draft, ["table", "width"]), 48);
  drafting.set(["backdrop"], {
    at: [0, 0],
    size: [width, Math.round(width * aspect * 10) / 10],
    picture,
  });
  return [];
}

/** Any templates that the map needs may come with it. */
export async function takeMap(drafting: Drafting, files: File[], scale = "1"): Promise<string[]> {
  const map = files.find((file) => !endsWith(file, ".tx,.tj"));
  if (!map) throw new Error("That is only a template. Choose its map together with it.");
  const templates = await Promise.all(
    files.filter((file) => file !== map).map(async (file) => [file.name, await file.text()]),
  );
  const { ground, warnings } = await post<MapAnswer>(
    "maps",
    { text: await map.text(), templates: Object.fromEntries(templates) },
    { rules: spell(drafting.draft?.rules), scale },
  );
  const backdrop = recordOf(ground.backdrop);
  const notes = messagesOf(warnings);
  if (backdrop.picture) {
    ground.backdrop = await shrunk(spell(backdrop.picture)).then(
      ({ picture }) => ({ ...backdrop, picture }),
      () => void notes.push("its picture cannot be read, and is left out"),
    );
  }
  drafting.change((draft) => withGround(draft, ground));
  return notes;
}

/** Those already in the list stay, unless the roster has their names. */
export async function takeRoster(
  drafting: Drafting,
  bytes: Blob,
  side: number,
  list: string,
): Promise<string[]> {
  const { entries, warnings } = await post<RosterAnswer>("rosters", bytes, {
    rules: spell(drafting.draft?.rules),
    list,
  });
  drafting.change((draft) => {
    const path = ["sides", side, list];
    const kept = recordsIn(valueAt(draft, path)).filter(
      ({ name }) => !entries.some((entry) => entry.name === name),
    );
    return withValue(draft, path, [...kept, ...entries]);
  });
  return messagesOf(warnings);
}

export function takeDropped(
  drafting: Drafting,
  files: File[],
  side: number,
  list: string,
): Promise<string[]> {
  const [file] = files;
  if (!file) return Promise.resolve([]);
  if (file.type.startsWith("image/")) return takePicture(drafting, file);
  if (endsWith(file, MAP_FILES)) return takeMap(drafting, files);
  return endsWith(file, ".yaml,.yml")
    ? drafting.readFile(file).then(() => [])
    : takeRoster(drafting, file, side, list);
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

export async function exportRoster(
  rules: string,
  list: string,
  entries: Value | undefined,
  name: string,
): Promise<void> {
  download(`${name}.csv`, (await post<SheetAnswer>("sheets", { entries }, { rules, list })).csv);
}
