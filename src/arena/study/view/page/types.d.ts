// The game as `pacarena view` writes it into the page. A place is `y * width + x`.

interface Replay<T extends Turn = Turn> {
  title: string;
  result: string;
  width: number;
  height: number;
  players: string[];
  /** Says how the bot's beliefs and plans were obtained, by player. */
  reconstruction: string[];
  turns: T[];
}

interface Turn {
  /** After the turn. */
  scores: number[];
  /** Null for a player that was not asked. */
  answers: (Answer | null)[];
  events: GameEvent[];
  /** How often the pieces move in this turn. */
  steps: number;
  /** What our bot makes of the turn in each player's place. */
  insights: (Insight | null)[];
}

interface Answer {
  text: string | null;
  fault: string | null;
  stderr: string;
  ms: number | null;
}

interface GameEvent {
  text: string;
  player: number;
  /** A death or a fault, which the chart marks. */
  grave: boolean;
}

interface Insight {
  terms: string[];
  plans: Plan[];
  belief: Belief | null;
}

interface Plan {
  orders: string;
  note: string;
  score: number;
  terms: number[];
  /** Each a place and then its moves, such as `40RRU`. */
  routes: string[];
}

/** One character a floor cell, in row order; see `probability`. */
type Odds = string;

interface Belief {
  pellets: Odds;
  enemies: { id: number; kind: string; speed: number; cooldown: number; cloud: Odds }[];
}

interface PacmanReplay extends Replay<PacmanTurn> {
  game: "pacman";
  rows: string[];
  fog: boolean;
  pellets: number[];
  supers: number[];
}

interface PacmanTurn extends Turn {
  /** The pacs that are alive when the turn starts. */
  pacs: Pac[];
  /** The pellets eaten in each step. */
  eaten: number[][];
}

interface Pac {
  player: number;
  id: number;
  kind: string;
  speed: number;
  cooldown: number;
  /** Where it starts, and where it is after each step. */
  path: number[];
  /** Its type and timers once its ability has worked. */
  ability?: { kind: string; speed: number; cooldown: number };
  /** The steps, from 1, in which it was blocked, each with the place that it tried to enter. */
  bumps?: [number, number][];
  /** The step, from 1, in which it dies. */
  dies?: number;
  message?: string;
}

interface TronReplay extends Replay<TronTurn> {
  game: "tron";
}

interface TronTurn extends Turn {
  /** The drones that are alive when the turn starts. */
  drones: Drone[];
  cleared: number[];
}

interface Drone {
  player: number;
  helpers: number;
  at: number;
  /** The place that it enters or crashes into; null if it was put out first. */
  to: number | null;
  survives: boolean;
  /** The places that its helper bot flies over, from the drone to the cell that it clears. */
  shot: number[];
}

/** What the page shows. */
interface Scene {
  /** An index into `turns`. */
  turn: number;
  /** The steps done: 0 is the position that the players were given. A fraction while playing. */
  phase: number;
  /** The player whose view it is; null for the truth. */
  viewer: number | null;
  /** The player in whose place our bot's mind is shown. */
  mind: number | null;
  plan: number;
  hiddenLayers: Set<string>;
}

/** All that differs between the games. */
interface Board {
  hasFog: boolean;
  /** What can be switched off; those `ofMind` show only with a bot's mind. */
  layers: { name: string; ofMind: boolean }[];
  legend: string;
  /** What the chart shades behind the scores: a number for each turn and player. */
  backdrop?: { name: string; values: number[][] };
  draw(paint: Painter, scene: Scene): void;
  /** Lines about what is at a place. */
  describe(place: number, scene: Scene): string[];
  /** A table of a player's pieces, headings first. */
  roster(player: number, scene: Scene): string[][];
}
