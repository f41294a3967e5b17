import type { BoardWidget } from "../board/types.js";
import type { Client } from "../client/client.js";
import type { Release } from "../client/release.js";
import type { Settings } from "../client/settings.js";
import type { Messages } from "./messages.js";

/** The parts that main.js makes, and hands to the controls, the panels and the dialogs. */
export interface Page {
  release: Release;
  client: Client;
  settings: Settings;
  board: BoardWidget;
  messages: Messages;
  /** Focus the board or, while that is covered, the button that brings it back. */
  focusBoard(): void;
}
