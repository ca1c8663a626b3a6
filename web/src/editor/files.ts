// Pictures that come into the editor, and files that leave it.
import { post } from "../api";
import type { SheetAnswer, Value } from "../types";
import { lengthIn, valueAt } from "./draft";
import type { Drafting } from "./useDraft";

/** Small enough for a browser to keep with the draft. */
const LONGEST_SIDE = 1800;

export const endsWith = (file: File, endings: string) =>
  endings.split(",").some((ending) => file.name.toLowerCase().endsWith(ending));

export async function shrunk(address: string): Promise<{ picture: string; aspect: number }> {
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

export async function takePicture(drafting: Drafting, file: File): Promise<string[]> {
  const address = URL.createObjectURL(file);
  const { picture, aspect } = await shrunk(address).finally(() => URL.revokeObjectURL(address));
  if (drafting.draft?.backdrop && !confirm("Replace the picture? Undo will bring it back."))
    return [];
  const width = lengthIn(valueAt(drafting.draft, ["table", "width"]), 48);
  drafting.set(["backdrop"], {
    at: [0, 0],
    size: [width, Math.round(width * aspect * 10) / 10],
    picture,
  });
  return [];
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks the person first, and reads it only then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function exportRoster(
  rules: string,
  list: string,
  entries: Value | undefined,
  name: string,
): Promise<void> {
  download(`${name}.csv`, (await post<SheetAnswer>("sheets", { entries }, { rules, list })).csv);
}
