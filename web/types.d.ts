// The shapes that pass between the build, the page, the worker and the Python engine.

type Size = [width: number, height: number, mines: number];
type Gesture = "tap-open" | "tap-buoy" | "buoy" | "chord";
type Stored = Record<string, string | null>;
type Command = { type: string } & Record<string, unknown>;

interface Choice {
  level: string;
  deal: string;
  logic: string;
  custom: Size;
}

interface Catalogue {
  words: Record<string, Record<string, string>>;
  first: Record<string, string>;
  later?: Record<string, string>;
}

interface Download {
  url: string;
  /** Bytes as gzipped, and as unpacked. */
  packed: number;
  size: number;
}

interface Release {
  id: string;
  runtime: { wasm: Download; stdlib: Download; engine: Download; glue: string; loader: string };
  worker: string;
  laterStyles: string;
  licences: string;
  catalogues: Record<string, string>;
  texts: Catalogue;
  levels: Record<string, Size>;
  logics: string[];
  choice: Choice;
  moreGames: string | null;
}

interface View {
  scene: "game" | "review" | "lesson" | "position";
  phase: "ready" | "playing" | "paused" | "won" | "lost";
  clock: number;
  choice: Choice;
  origin: "dealt" | "again" | "daily" | "shared";
  locked: boolean;
  laid: boolean;
  undo: boolean;
  width: number;
  height: number;
  mines: number;
  buoys: number;
  unmarked: number;
  /** One character for each square. A square's `place` is its position in this string. */
  squares: string;
  caption?: string;
  start?: number;
  /** Where a paused game was last played. */
  last?: number;
  marks?: [place: number, kind: string, label: string][] | null;
  odds?: [place: number, percent: number][];
  coach?: { text: string; frame: number; frames: number; next: "explain" | "play" | null } | null;
  result?: { title: string; text: string; best: boolean; statistics: string; daily: string | null };
  lesson?: { title: string; text: string; done: boolean; next: string | null };
  review?: {
    step: number;
    steps: number;
    text: string;
    wait: number;
    timeline: [step: number, kind: string][];
  };
}

interface Reply {
  view: View;
  /** Keys with damaged text, each with the key to move it to. */
  aside: Record<string, string>;
  store: Stored;
  /** Set by the page. */
  wasStored?: boolean;
  save: string | null;
  saving: "store" | "clear" | "leave";
  announce?: string;
  notice?: string;
  error?: string;
  ask?: string;
  dealFailed?: string;
  offerUndo?: boolean;
  explain?: boolean;
  pulse?: boolean;
  cue?: number;
  flash?: number[];
  data?: unknown;
}

interface Boot {
  release: Release;
  /** The address of the site's folder. */
  base: string;
  onlySnapshot: boolean;
}

type WorkerMessage =
  | { progress: number }
  | { ready: true }
  | { cached: true; wantsSnapshot: boolean }
  | { reply: string }
  | { failure: "download" | "browser" | "crash"; detail: string };
