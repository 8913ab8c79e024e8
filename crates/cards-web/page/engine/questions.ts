// What the page can ask, and what it gets back. The types themselves are generated, in types.ts.
// A question holds the fields' text as it was typed: all parsing is done by the libraries.

import type { Answer, Question, Refusal } from "./types";

/** The text of some fields, by their names. */
export type Fields = Record<string, string>;

/** Rust writes an enum's variant as an object with one key, which is the variant's name. */
type VariantName<Enum> = Enum extends unknown ? keyof Enum : never;
type Contents<Enum, Name extends string> = Extract<Enum, Record<Name, unknown>>[Name];

export type QuestionName = VariantName<Question>;
export type QuestionFor<Name extends QuestionName> = Contents<Question, Name>;
export type AnswerTo<Name extends QuestionName> = Contents<Answer, Name>;

export type Outcome<Name extends QuestionName> =
  { Ok: Record<Name, AnswerTo<Name>> } | { Err: Refusal };
