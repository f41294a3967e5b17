// What passes between the page and the worker, apart from the engine's own protocol.

export interface Download {
  url: string;
  /** Bytes as packed, of the first part and of the rest, and of either as unpacked. */
  packed: number;
  rest: number;
  size: number;
}

/** What the worker needs to know of a release. */
export interface Runtime {
  id: string;
  runtime: { wasm: Download; stdlib: Download; engine: Download; glue: string; loader: string };
}

export interface Boot {
  release: Runtime;
  /** The address of the site's folder. */
  base: string;
  onlySnapshot: boolean;
}

/** The large files of the game in one file, in base64. */
export type Embedded = Record<"wasm" | "stdlib" | "engine", string>;

export type WorkerMessage =
  | { progress: number }
  | { ready: true }
  | { cached: true; wantsSnapshot: boolean }
  | { reply: string }
  | { awaitsRest: boolean }
  | { failure: "download" | "browser" | "crash"; detail: string };
