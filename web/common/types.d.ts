import type english from "../../minesweeper/texts/en.json";

type WithoutSuffix<Entry> = Entry extends `${infer Key}_${string}` ? Key : Entry;

/** The key of a sentence in the catalogue. Any other string is a type error. */
export type TextKey = WithoutSuffix<keyof typeof english>;

/** A sentence from the engine, not yet in any language. */
export interface Message {
  key: string;
  values: Values;
}

/** A number or a date as English writes it, to be written as the language does. */
export type Figure = [kind: "decimal" | "whole" | "date" | "square", text: string];

export type Values = Record<string, string | number | Figure | Message>;

/** One language's sentences, as the build writes them. */
export interface Catalogue {
  language: string;
  entries: Record<string, string>;
  /** For the sentences that it lacks. */
  english: Record<string, string>;
  /** Each language's name for itself. The first screen's part has none. */
  names?: Record<string, string>;
}

export interface Formats {
  /** The day of the week that a calendar starts with: 1 for Monday, 7 for Sunday. */
  firstWeekday(): number;
  date(text: string, parts: Intl.DateTimeFormatOptions): string;
  plural(count: number): string;
  figure(value: number | Figure): string;
}
