// The whole interface of the board. A square is named by its place: y * width + x.

export type Gesture = "tap" | "open" | "buoy" | "chord";

export type MarkKind =
  | "number"
  | "broken"
  | "known"
  | "shared"
  | "group"
  | "safe"
  | "mine"
  | "if-safe"
  | "if-mine"
  | "wrong"
  | "odds"
  | "move";

export interface Picture {
  width: number;
  height: number;
  /** One character for each square. */
  squares: string;
  marks?: [place: number, kind: MarkKind, label: string][];
  odds?: [place: number, percent: number][];
  start?: number;
  /** Hidden, from the eye and from screen readers. */
  covered?: boolean;
  /** Neither turned nor zoomed. */
  fixed?: boolean;
  buoying: boolean;
  takesMoves: boolean;
}

export interface Options {
  /** How long a hold takes, in milliseconds. */
  hold: number;
  zoom: number;
}

export interface Insets {
  /** How much a panel has taken from the foot of the board's room. */
  bottom: number;
  /** How much one may take. The squares keep clear of it where they can. */
  reserved: number;
  /** Whether the panel is there to stay, so that the squares may shrink to fit beside it. */
  lasting: boolean;
}

export interface Listeners {
  /** The square keeps its pressed look until this settles. `held` is a finger that stayed down. */
  onGesture(gesture: Gesture, place: number, how?: { held: boolean }): Promise<unknown>;
  /** A square is down, and may be about to be opened. */
  onPress(place: number): void;
  /** Words for a screen reader. */
  onSay(text: string): void;
}

export type Cue = "flash" | "pulse" | "held" | "ripple";

export interface Board {
  draw(picture: Picture): void;
  configure(options: Options): void;
  setInsets(insets: Insets): void;
  /** Move as little as will show these squares. The last ones win if not all of them fit. */
  reveal(places: number[]): void;
  /** Put the keyboard's square here, and show it. */
  pointAt(place: number, how?: { centred: boolean }): void;
  focus(): void;
  cue(cue: Cue, places?: number[]): void;
  /** Show that a square's move waits for an answer, or that none does. */
  setWaiting(place: number | null): void;
  /** Where a square is on the screen, in words. */
  nameOf(place: number): string;
  contains(target: EventTarget | null): boolean;
  /** Whether a square is pressed or waiting. */
  readonly isBusy: boolean;
}
