// The application, as WebAssembly in a worker. Each call does at most one slice of work.
import { gunzipSync } from "fflate";
import load, { type Module } from "sandtable-module";
import type { AnswerHead } from "../types";
import { addFiles, pack } from "./archive";
import { type FileChange, FOLDER, Folder } from "./folder";

const SLICE_MS = 30;

/** `ccall` copies its arguments to the stack, so a body goes in pieces. */
const BODY_PIECE = 1 << 16;

export interface Request {
  method: string;
  path: string;
  query: [string, string][];
  body: Uint8Array;
}

export interface Answer extends Pick<AnswerHead, "status" | "type" | "file_name"> {
  body: Uint8Array<ArrayBuffer>;
}

let module: Module;
let folder: Folder;

/** Calls worker_NAME, of src/worker/worker.h. */
function call<T>(name: string, returns: "string" | "number" | null, ...values: unknown[]): T {
  const kinds = values.map((value) => (value instanceof Uint8Array ? "array" : typeof value));
  return module.ccall(`worker_${name}`, returns, kinds, values);
}

function insist(name: string, argument: string): void {
  const failure = call<string>(name, "string", argument);
  if (failure) throw new Error(failure);
}

const calls = {
  /** `program` is the module, as gzip in base 64. */
  async start(program: string, files: FileChange[]) {
    const text = atob(program);
    const packed = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    module = await load({ wasmBinary: gunzipSync(packed) });
    folder = new Folder(module.FS);
    for (const file of files) folder.apply(file);
    insist("open", FOLDER);
  },

  replaceFiles(files: FileChange[]) {
    for (const file of files) folder.apply(file);
    for (const { name } of files) insist("forget_file", name);
  },

  /** Returns a handle, to be advanced until it gives an answer. */
  begin({ method, path, query, body }: Request) {
    const handle = call<number>("begin", "number", method, path);
    for (const [name, value] of query) call("add_parameter", null, handle, name, value);
    for (let from = 0; from < body.length; from += BODY_PIECE) {
      const piece = body.subarray(from, from + BODY_PIECE);
      call("add_to_body", null, handle, piece, piece.length);
    }
    return handle;
  },

  advanceRequest(handle: number): Answer | undefined {
    const json = call<string>("advance_request", "string", handle, SLICE_MS);
    if (!json) return undefined;
    const { at, size, ...head }: AnswerHead = JSON.parse(json);
    const body = module.HEAPU8.slice(at, at + size);
    call("end", null, handle);
    return { ...head, body };
  },

  advanceJobs: () => call<void>("advance_jobs", null, SLICE_MS),

  pack: () => pack(folder),

  addFiles: (files: { name: string; bytes: Uint8Array }[]) => addFiles(folder, files),
};

export type Calls = typeof calls;

/** What a call gave, and what it left behind. */
export interface Outcome<T> {
  value: T;
  changes: FileChange[];
  jobs: number;
}

self.onmessage = async ({ data: [name, ...values] }: MessageEvent<[keyof Calls, ...never[]]>) => {
  try {
    const value = await (calls[name] as (...values: never[]) => unknown)(...values);
    postMessage({ value, changes: folder.takeChanges(), jobs: call("count_jobs", "number") });
  } catch (error) {
    postMessage({ failure: `${error}` });
  }
};
