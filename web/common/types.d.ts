import type english from "../../minesweeper/texts/en.json";

type WithoutSuffix<Entry> = Entry extends `${infer Key}_${string}` ? Key : Entry;

/** The key of a sentence in the catalogue. Any other string is a type error. */
export type TextKey = WithoutSuffix<keyof typeof english>;

/** A sentence from the engine, not yet in any language. */
export interface Message {
  key: string;
  values: Values;
}

export type Values = Record<string, string | number | Message>;
