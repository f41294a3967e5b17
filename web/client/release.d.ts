import type { Runtime } from "../engine/types.js";
import type { Ability, Choice, Level, Logic } from "./protocol.js";

/** What the build writes into the page. */
export interface Release extends Runtime {
  worker: string;
  laterStyles: string;
  licences: string;
  moreGames: string | null;
  /** The address of each language's catalogue. */
  catalogues: Record<string, string>;
  /** The English that the first screen needs. */
  texts: Record<string, string>;
  levels: Partial<Record<Level, Choice["custom"]>>;
  logics: Logic[];
  choice: Choice;
  abilities: Record<"ready" | "paused", Ability[]>;
}
