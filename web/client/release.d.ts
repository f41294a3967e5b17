import type { Languages } from "../common/languages.js";
import type { Runtime } from "../engine/types.js";
import type { ChoiceData, Deal, Grade, Level, Logic, View } from "./protocol.js";

/** What the build writes into the page. */
export interface Release extends Runtime {
  worker: string;
  laterStyles: string;
  licences: string;
  moreGames: string | null;
  /** Where shared links lead, if that is not the page's own address. */
  shareUrl: string | null;
  languages: Languages;
  levels: Partial<Record<Level, ChoiceData["custom"]>>;
  grades: Record<Grade, { deal: Deal; logic: Logic }>;
  /** The engine's own, made by the build: a fresh board's, and what differs from that. */
  views: { fresh: View; paused: Partial<View>; buoying: Partial<View> };
}
