// Generated from the Rust types in ../../src by `UPDATE_TYPES=1 cargo test -p cards-web`.

import type * as reports from "./reports";

export type Whole = reports.Whole;

export type Answer = { "trick": Table } | { "check": Checked } | { "follow": Followed } | { "steer": Steered } | { "deal": Array<number> } | { "flip": Flipped } | { "gibonacci": Found } | { "names": Listed } | { "plan": Night } | { "tonight": Night } | { "open": Night | null } | { "earlier": Earlier } | { "file": Read } | { "complete": Games };

/**
 * A field that is blank changes nothing. If all are, the rounds to come are just planned again.
 */
export type Changes = { people: Array<Person>,
/**
 * Those who join.
 */
names: string, courts: string, rounds: string, seed: string, };

export type Checked = { verdict: reports.Verdict,
/**
 * Each card's position, at the start and after each round.
 */
paths: Array<Array<Whole>>, prose: Prose, };

export type Choices = {
/**
 * A line for each side, with its columns joined by commas.
 */
sides: string, sheet: string, encoding: string, names: string, no_header: boolean, skip_invalid: boolean, counted: string, limit: string, };

export type Column = { number: Whole, heading: string, samples: Array<string>,
/**
 * The side that the reader takes it for, or would suggest.
 */
side: number | null, };

export type Deal = { seed: string, cards: string, goal: string, };

/**
 * An earlier night, as the page keeps it.
 */
export type Earlier = {
/**
 * The games that were played, as JSON.
 */
games: string, doubts: Array<Line>, };

/**
 * What has been entered, and is not in the sheet yet.
 */
export type Entered = { typed: Array<Typed>,
/**
 * How many rounds are over. A round with a score is played whatever this says.
 */
played?: number, by_points?: boolean, };

export type Flip = { deal: Deal,
/**
 * The numbers on top of the cards to flip.
 */
chosen: Array<number>, };

export type Flipped = {
/**
 * The hand after the player's flip.
 */
yours: reports.Hand,
/**
 * The sum after the advised flip.
 */
advised_sum: Whole, sums: reports.Sums, advice: reports.Advised, };

export type Follow = { settings: Settings, position: string, };

export type Followed = { calculation: reports.Calculation, simulation: reports.Simulation | null, };

export type Found = { term: string,
/**
 * Twice round the cycle.
 */
first_terms: Array<string>,
/**
 * Which of the first six terms it equals.
 */
place: string,
/**
 * How the three fields were read.
 */
understood: string, };

export type Game = { seed: string,
/**
 * The number that the spectator has named, if any.
 */
nth: string, answers: Array<string>, };

export type Games = { drawn: Array<[Array<string>, Array<string>]>, count: number, is_shortest: boolean, csv: string, wall: string, };

export type Line = Array<Piece>;

export type List = {
/**
 * What was typed or pasted. It is `None` if the list is a file.
 */
text: string | null, column: string, sheet: string, encoding: string, names: string, };

/**
 * A list that cannot be read is an answer too, since it comes with choices.
 */
export type Listed = { fault: Line | null,
/**
 * There are none if the text is only a number of players.
 */
names: Array<string>,
/**
 * The names as they would be typed.
 */
list: string, guesses: Array<Line>,
/**
 * Whether the fault is that `A & B` may be one name or two.
 */
asks_about_names: boolean, offer: Offer, };

export type Missing = { choices: Choices, team_size: string, seed: string, };

export type Night = { rounds: Array<reports.Round>,
/**
 * How many rounds are over or under way. No change touches them.
 */
played: number,
/**
 * The last round with anything in its boxes, or 0.
 */
last_typed: number, faults: Array<ScoreFault>, players: Array<string>,
/**
 * The players, as they would be typed for another night.
 */
list: string,
/**
 * The courts as they were declared. It is empty if they were not.
 */
declared_courts: string,
/**
 * Each of the club's courts, and whether it is in use.
 */
courts: Array<[string, boolean]>, prose: Prose, headings: Array<string>,
/**
 * Each player's place and name, and their figures under the headings.
 */
standings: Array<[number, string, Array<string>]>,
/**
 * How the standings are ranked, and what they leave out.
 */
ranking: Prose, by_points: boolean, sheet: string, csv: string, wall: string, };

/**
 * The sheets and the columns that a file has to choose from.
 */
export type Offer = { sheets: Array<string>, columns: Array<Column>, };

/**
 * What the organiser now says of one player, in place of whatever the sheet says.
 */
export type Person = { name: string,
/**
 * Their fields are named for it, as `first-3`, `last-3` and `rename-3`.
 */
row: number, new_name: string, status: Status,
/**
 * Their first round, if they are late.
 */
first: string,
/**
 * Their last round, if they leave early.
 */
last: string, };

export type Piece = { style: string, text: string, } | { quote: string, } | { fill: Array<[string, string]>, };

export type Plan = { names: string, team_size: string, courts: string, rounds: string,
/**
 * The JSON of each earlier night.
 */
history: Array<string>, seed: string, };

export type Player = { name: string, played: Whole,
/**
 * For each player in turn, whether they have played against them.
 */
met: Array<boolean>, };

/**
 * The lines in each part of a report. A part may have none.
 */
export type Prose = { answer: Array<Line>, summary: Array<Line>, remedies: Array<Line>, notes: Array<Line>, doubts: Array<Line>, reading: Array<Line>, };

export type Question = { "trick": Game } | { "check": Settings } | { "follow": Follow } | { "steer": Steer } | { "deal": Deal } | { "flip": Flip } | { "gibonacci": Term } | { "names": List } | { "plan": Plan } | { "tonight": Tonight } | { "open": null } | { "earlier": null } | { "file": Choices } | { "complete": Missing };

/**
 * A file that cannot be read is an answer too, since it comes with choices.
 */
export type Read = { fault: Line | null,
/**
 * The ways to answer the fault, if it is a question.
 */
replies: Array<Reply>, prose: Prose, players: Array<Player> | null, skipped: Array<Line>,
/**
 * Whether choosing the sides would settle a doubt or the fault.
 */
asks_for_sides: boolean,
/**
 * Whether there are games to plan.
 */
is_incomplete: boolean, offer: Offer, };

export type Refusal = {
/**
 * The `name` of the field, if one is at fault.
 */
field: string | null, sentence: Line, };

/**
 * A button that answers a question, by giving a value to one of the [`Choices`].
 */
export type Reply = { label: string, choice: string, value: string, };

/**
 * Why what was typed for a game is no score.
 */
export type ScoreFault = { typed: Typed, sentence: Line, };

export type Settings = { cards: string, heaps: string, rounds: string, gather: string, deal: string, };

export type Status = "unchanged" | "here" | "left" | "removed";

export type Steer = { settings: Settings,
/**
 * Blank for the crib.
 */
nth: string, };

/**
 * The routine for one target, or a crib with the initials of the gathers for each position. A
 * place that cannot be reached has neither.
 */
export type Steered = { routine: reports.Routine | null, prose: Prose, } | { crib: Array<string | null>, prose: Prose, };

export type Table = { replay: reports.Replay, ending: reports.Ending,
/**
 * How many rounds the game has in all.
 */
rounds: number, prose: Prose, };

export type Term = { n: string, x: string, y: string, };

/**
 * The one question about a night in play: what it is with these entries and changes.
 */
export type Tonight = { sheet: string, entered: Entered, changes: Changes | null, history: Array<string>, };

/**
 * The text in the boxes of one game. The round and the game count from 1.
 */
export type Typed = { round: number, game: number, boxes: Array<string>, };
