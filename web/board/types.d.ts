// The whole interface of the board. A square is named by its place: y * width + x.

import type { Message } from "../common/types.js";

export type Gesture = "tap" | "hold" | "open" | "buoy" | "chord";

export type Side = "left" | "right" | "top" | "bottom";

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
  | "faint"
  | "doubt"
  | "wrong"
  | "odds"
  | "move";

export interface Clue {
  id: number;
  kind: "number" | "line" | "zone" | "lighthouse";
  count: number;
  /** The squares that it counts. */
  places: number[];
  /** The square that shows it or, for a line, its spot in the margin. */
  place: number | null;
  margin: [x: number, y: number] | null;
  name: Message | null;
  finished: boolean;
  lit: boolean;
  mark: [kind: MarkKind, label: string] | null;
}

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
  /** Never turned. */
  fixed?: boolean;
  clues?: Clue[];
  /** 1 for a square's room above and to the left, 2 for all round. */
  margin?: number;
  /** The sides past which the board goes on, and the marks out there. */
  cut?: Side[];
  beyond?: [square: [x: number, y: number], kind: MarkKind, label: string][];
  /** Where the first square lies in the photo, and the squares' width and height there. */
  photo?: [x: number, y: number, across: number, down: number];
  buoying: boolean;
  takesMoves: boolean;
  /** The character that a hold would give a square, by its character now. It shows until release. */
  holdShows: Record<string, string | undefined>;
  holdOpens: boolean;
}

export interface Options {
  /** How long a hold takes, in milliseconds. */
  hold: number;
  /** A size in pixels for the squares of every board, or 0 to go by the screen. */
  squareSize: number;
  /** Which buttons of a mouse chord, and whether its left one opens as it goes down. */
  chording: "click" | "both" | "off";
  onPress: boolean;
}

/** How far panels lie over each edge of the board's room. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  /** Whether a board that has room to spare keeps to the top, by its controls. */
  isRaised?: boolean;
}

/** A zoom is a multiple of the size that a board starts at, or 0 for the whole board. */
export interface Zooms {
  get(width: number, height: number): number;
  set(width: number, height: number, zoom: number): void;
}

export interface Listeners {
  /** The square keeps its pressed look until this settles. */
  onGesture(gesture: Gesture, place: number, byMouse?: boolean): Promise<unknown>;
  /** A square is down, and may be about to be opened. */
  onPress(place: number): void;
  /** A total in the margin has been chosen. */
  onClue(id: number): void;
  /** A photo's edge has been dragged outwards by so many squares. */
  onEdge(side: Side, by: number): void;
  /** A finger has been down for long enough that lifting it will be a hold. */
  onHeld(): void;
  /** Whether a "toggle" would now zoom in, or else show the whole board. */
  onToggle(zoomsIn: boolean): void;
  /** Words for a screen reader. */
  onSay(text: string): void;
}

/** In squares from the top left corner of the unturned board, with the buttons that are down. */
export interface Pointer {
  x: number;
  y: number;
  left: boolean;
  right: boolean;
}

export type Cue = "flash" | "pulse" | "drop" | "spread" | "ripple";

/** Squares move only when one of the camera's methods is called, or the board or its room changes. */
export interface BoardWidget {
  /** Add the map, the effects and pinching, which the first screen does without. */
  extend(addExtras: typeof import("./extras.js").addExtras): void;
  draw(picture: Picture): void;
  /** Also names every square again. */
  configure(options: Options): void;
  /** `reserved` is where a fresh board's controls will be, and a whole board keeps clear of it. */
  setInsets(insets: Insets, reserved: Insets): void;
  /** How large the squares would be, with the whole board clear of these edges. */
  sizeClearOf(edges: Insets): number;
  focus(): void;
  /** Put the keyboard's square here. */
  pointAt(place: number): void;
  cue(cue: Cue, places: number[]): void;
  /** Show where a recorded player's pointer was, or none. */
  showPointer(pointer: Pointer | null): void;
  /** Light a clue's squares for as long as the pointer is on something that stands for it. */
  hoverClue(id: number | null): void;
  /** Keep this, to lie under the squares of any picture that has a `photo`. */
  usePhoto(photo: HTMLCanvasElement): void;
  /** The keyboard's square. */
  readonly cursor: number;
  /** Show that a square's move waits for an answer, or that none does. */
  setWaiting(place: number | null): void;
  /** Where a square is on the screen, in words. */
  nameOf(place: number): string;
  contains(target: EventTarget | null): boolean;
  /** Whether a square is pressed or waiting. */
  readonly isBusy: boolean;
  /** Where the squares are on the screen. */
  readonly box: DOMRect;
  /** Be told whenever that may have changed. */
  onMoved(listener: () => void): void;
  /** The room above the board, in pixels. */
  readonly headroom: number;

  // The camera

  /** Move as little as will show these squares clear of the panels, at `legible` size if asked. */
  reveal(places: number[], how?: { legible?: boolean; instant?: boolean }): void;
  /** Zoom in on the marked or last played square, if figures would be too small to read. */
  makeLegible(): void;
  /** Show the whole board clear of the panels or, if that is too small to read, these squares. */
  lookOver(places: number[], how?: { instant?: boolean }): void;
  /** After `lookOver`, go back to how the player had it. */
  lookBack(): void;
  /** Gives the way back to the part of the board that is in sight now. */
  bookmark(): () => void;
  /** Frame the board as for a new game. */
  startOver(): void;
  zoom(step: "in" | "out" | "whole" | "toggle"): void;
}
