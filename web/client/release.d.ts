import type { Languages } from "../common/languages.js";
import type { Runtime } from "../engine/types.js";
import type { Ability, ChoiceData, Level, Logic } from "./protocol.js";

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
  choice: ChoiceData;
  abilities: Record<"ready" | "paused", Ability[]>;
}
