// The games folder, in the worker's memory, and what has changed in it.
import type { Module } from "sandtable-module";

export const FOLDER = "/games/";

/** With no `bytes`, the file has been removed. */
export interface FileChange {
  name: string;
  bytes?: Uint8Array<ArrayBuffer>;
  time: number;
}

export class Folder {
  /** Each file's time, as the page last knew it. All are in the past, so a write changes them. */
  private readonly times = new Map<string, number>();

  constructor(private readonly system: Module["FS"]) {
    system.mkdir(FOLDER);
    // Emscripten 3.1.6 hides the file that a rename replaces, and it comes back after an unlink.
    const rename = system.rename;
    system.rename = (from, to) => {
      if (from !== to && system.analyzePath(from).exists && system.analyzePath(to).exists)
        system.unlink(to);
      rename(from, to);
    };
  }

  names = () => this.system.readdir(FOLDER).filter((name) => name !== "." && name !== "..");

  read = (name: string) => this.system.readFile(FOLDER + name);

  write = (name: string, bytes: Uint8Array) => this.system.writeFile(FOLDER + name, bytes);

  /** Makes a change that the page knows of. Whatever has the old file open keeps that one. */
  apply({ name, bytes, time }: FileChange): void {
    if (this.times.delete(name)) this.system.unlink(FOLDER + name);
    if (bytes) {
      this.write(name, bytes);
      this.stamp(name, time);
    }
  }

  /** All that has changed since the last call. */
  takeChanges(): FileChange[] {
    const names = this.names();
    const time = Date.now() - 1;
    const removed = [...this.times.keys()].filter((name) => !names.includes(name));
    const written = names.filter((name) => this.timeOf(name) !== this.times.get(name));
    for (const name of removed) this.times.delete(name);
    for (const name of written) this.stamp(name, time);
    return [
      ...removed.map((name) => ({ name, time })),
      ...written.map((name) => ({ name, time, bytes: this.read(name) })),
    ];
  }

  private timeOf = (name: string) => this.system.stat(FOLDER + name).mtime.getTime();

  private stamp(name: string, time: number): void {
    const past = Math.min(time, Date.now() - 1);
    this.system.utime(FOLDER + name, past, past);
    this.times.set(name, past);
  }
}
