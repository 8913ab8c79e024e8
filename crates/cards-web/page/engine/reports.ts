// The fields that the page reads in the JSON of cards-report's reports. Each type has the name of
// its report, whose docs describe the fields. Later releases keep these fields as they are.

/** A whole number in digits, since it may be past 2^53. Use `Number` on it only to draw. */
export type Whole = string;
/** An exact fraction, such as `38/3` or `2`. */
export type Fraction = string;
/** The names of the cards in each heap. */
type Heaps = string[][];

export type Replay = { deck: string[]; rounds: PlayedRound[]; heaps: Heaps | null };
type PlayedRound = { heaps: Heaps; answer: Whole; deck: string[]; candidates: string[] };
export type Ending = { card: string | null; counted_off: string[] | null };

export type Routine = { cards: Whole; rounds: { heaps: Whole; above: Whole }[] };
export type Verdict = { works: boolean; ranges: { start: Whole; end: Whole }[]; routine: Routine };

export type Simulation = { card: string; rounds: Step[]; heaps: Heaps[] | null };
type Step = { heap: Whole; position: Whole };

export type Calculation = {
  cards: Whole;
  start: Whole;
  position: Whole;
  rounds: { before: Whole; from_bottom: boolean; constant: Whole; heaps: Whole; position: Whole }[];
  formula: { from_bottom: boolean; base: Whole; rest: Whole; divisor: Whole };
};

export type Hand = { cards: [visible: number, hidden: number][]; visible: Whole };
export type Sums = { maximum: Whole; sure_sum: Whole };
export type Outcome = { sum: Whole; chance: Fraction };
export type Advised = {
  goal: "sure" | "mean" | "simple";
  flip: number[];
  mean: Fraction;
  sure: Whole;
  best_sure: Whole;
  odds: Outcome[] | null;
};

/** From club-report. It lists no courts if they are 1, 2, 3 and so on, and no scores if it has none. */
export type Round = {
  games: [string[], string[]][];
  court_names?: string[];
  scores?: (string | null)[];
  resting: string[];
  absent: string[];
};
