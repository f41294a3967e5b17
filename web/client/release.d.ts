import type { Languages } from "../common/languages.js";
import type { Runtime } from "../engine/types.js";
import type { Ability, Choice, Level, Logic } from "./protocol.js";

/** What the build writes into the page. */
export interface Release extends Runtime {
  worker: string;
  laterStyles: string;
  licences: string;
  moreGames: string | null;
  /** Where shared links lead, if that is not the page's own address. */
  shareUrl: string | null;
  languages: Languages;
  levels: Partial<Record<Level, Choice["custom"]>>;
  logics: Logic[];
  choice: Choice;
  abilities: Record<"ready" | "paused", Ability[]>;
}
