// What page.mjs bundles under this name: Emscripten's loader for src/worker.
declare module "sandtable-module" {
  export interface Module {
    HEAPU8: Uint8Array;
    ccall<T>(name: string, returns: string | null, kinds: string[], values: unknown[]): T;
    FS: {
      mkdir(path: string): void;
      readdir(path: string): string[];
      readFile(path: string): Uint8Array<ArrayBuffer>;
      writeFile(path: string, bytes: Uint8Array): void;
      analyzePath(path: string): { exists: boolean };
      rename(from: string, to: string): void;
      unlink(path: string): void;
      stat(path: string): { mtime: Date };
      utime(path: string, accessed: number, changed: number): void;
    };
  }
  export default function load(options: { wasmBinary: Uint8Array }): Promise<Module>;
}
