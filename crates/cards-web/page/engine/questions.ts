// What the page can ask, and what it gets back. The Rust in ../../src has the same types.
// A question holds the fields' text as it was typed: all parsing is done by the libraries.

/** A whole number in digits, since it may be past 2^53. Use `Number` on it only to draw. */
export type Whole = string;
/** Exact, as `38/3` or `2`. */
export type Fraction = string;
export type Fields = Record<string, string>;

export interface Questions {
  trick: [{ seed: string; nth: string; answers: string[] }, Table];
  check: [Fields, Checked];
  follow: [{ settings: Fields; position: string }, Followed];
  steer: [{ settings: Fields; nth: string }, Steered];
  deal: [Deal, number[]];
  flip: [{ deal: Deal; chosen: number[] }, Flipped];
  gibonacci: [Fields, Found];
  plan: [Fields, Night];
  replan: [{ sheet: string; current: number; changes: Change[]; seed: string }, Night];
  reopen: [{ sheet: string }, Night];
  file: [Choices, Read];
}

export type Outcome<Answer> = { Ok: Answer } | { Err: { field: string | null; message: string } };

// A report's own sentences.

export type Piece = { style: string; text: string } | { fill: [string, string][] };
export type Line = Piece[];
type Part = "answer" | "summary" | "remedies" | "notes" | "doubts" | "reading" | "fairness";
export type Prose = Partial<Record<Part, Line[]>>;

// The trick.

export interface Table {
  replay: { deck: string[]; rounds: PlayedRound[]; heaps: string[][] | null };
  prose: Prose;
  ending: { card: string | null; position: Whole | null; counted_off: string[] | null };
}

export interface PlayedRound {
  heaps: string[][];
  answer: Whole;
  deck: string[];
  candidates: string[];
}

// Why it works.

export interface Routine {
  cards: Whole;
  rounds: { heaps: Whole; above: Whole }[];
}

interface Step {
  heap: Whole;
  position: Whole;
}

export interface Checked {
  verdict: { works: boolean; ranges: { start: Whole; end: Whole }[]; routine: Routine };
  prose: Prose;
  paths: { start: Whole; steps: Step[] }[];
}

export interface Followed {
  calculation: Calculation;
  simulation: { card: string; rounds: Step[]; heaps: string[][][] | null } | null;
}

export interface Calculation {
  cards: Whole;
  start: Whole;
  position: Whole;
  rounds: { before: Whole; from_bottom: boolean; constant: Whole; heaps: Whole; position: Whole }[];
  formula: { from_bottom: boolean; base: Whole; rest: Whole; divisor: Whole };
}

export type Steered =
  | { prose: Prose; instructions: { routine: Routine | null } }
  | { prose: Prose; crib: { plans: { initials: string | null }[] } };

// Two-sided cards.

export interface Deal {
  seed: string;
  cards: string;
  goal: string;
}

interface Hand {
  cards: [visible: number, hidden: number][];
  visible: Whole;
}

export interface Odds {
  sum: Whole;
  chance: Fraction;
}

export interface Flipped {
  before: { sure_sum: Whole; maximum: Whole };
  yours: Hand;
  advice: { flip: number[]; sure: Whole; mean: Fraction; odds: Odds[] };
  /** What the advice is best at, and what it risks. */
  explanation: string;
  advised: Hand;
}

// Gibonacci.

export interface Found {
  term: { value: Whole };
  first_terms: { terms: Whole[] };
  place: Whole;
  /** How the three fields were read. */
  understood: string;
}

// A club night.

export interface Round {
  games: [string[], string[]][];
  resting: string[];
  absent: string[];
}

export interface Night {
  plan: { rounds: Round[]; fairness: { players: { name: string }[] } };
  prose: Prose;
  sheet: string;
  csv: string;
  wall: string;
}

export interface Change {
  name: string;
  row: number;
  has_left: boolean;
  first: string;
  last: string;
}

// A club's file.

export interface Choices {
  sides: string[];
  sheet: string;
  names: string;
  no_header: boolean;
  skip_invalid: boolean;
  limit: string;
}

export interface Column {
  number: Whole;
  heading: string;
  samples: string[];
}

export interface Player {
  name: string;
  played: Whole;
  met: boolean[];
}

export interface Read {
  fault: string | null;
  advice: string[];
  prose: Prose;
  report: { roster: Player[] } | null;
  skipped: string[];
  sheets: string[];
  columns: Column[];
}
