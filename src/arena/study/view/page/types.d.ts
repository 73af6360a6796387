// The game as `pacarena view` writes it into the page. A place is `y * width + x`.

interface Replay<T extends Turn = Turn> {
  title: string;
  result: string;
  width: number;
  height: number;
  players: string[];
  /** By player: how many scored more. */
  ranks: number[];
  /** Each player's chance of first place before each turn, and last its share of it. */
  chances: number[][];
  turningPoints: TurningPoint[];
  /** Whether they are the instant estimate, not confirmed by playing on. */
  isEstimate?: boolean;
  /** A relative link to the index of the review that the page is part of. */
  index?: string | null;
  /** Says how a bot's beliefs and plans were obtained, or why there are none, by player. */
  reconstruction: string[];
  turns: T[];
}

/** As in `review --json`, so its turns count from 1. */
interface TurningPoint {
  turn: number;
  last_turn: number;
  player: number;
  change: number;
  /** The 95% interval of the change. */
  interval?: [low: number, high: number] | null;
  cause: string;
  /** What to try instead. */
  advice?: string | null;
  pac: number | null;
}

interface Turn {
  /** After the turn. */
  scores: number[];
  /** Null for a player that was not asked. */
  answers: (Answer | null)[];
  events: GameEvent[];
  /** How often the pieces move in this turn. */
  steps: number;
  /** What a bot makes of the turn in each player's place. */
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
  /** In the game's own form. */
  belief: Belief | null;
  choices: Choices[];
}

/** All that one pac could do. */
interface Choices {
  pac: number;
  orders: [order: string, score: number, risks: Risks | [], terms: number[]][];
  /** A bot that weighs no fights has not said that there is no risk. */
  hasRisks: boolean;
  /** Indices into `orders`: the recorded one, and the bot's. */
  played: number | null;
  chosen: number | null;
  /** Why the best order was not taken, as `explain` says it. */
  remarks: string[];
}

/** As `explain` prints them. An order that is safe leaves them out. */
type Risks = [death: string, trap: string, punishedBy: string];

interface Plan {
  orders: string;
  note: string;
  /** Null if the sum of the terms overflows. */
  score: number | null;
  terms: number[];
  /** Each a place and then its moves, such as `40RRU`. */
  routes: string[];
}

/** What the page shows. */
interface Scene {
  /** An index into `turns`. */
  turn: number;
  /** The steps done: 0 is the position that the players were given. A fraction while playing. */
  phase: number;
  /** The player whose view it is; null for the truth. */
  viewer: number | null;
  /** The player in whose place a bot's mind is shown. */
  mind: number | null;
  plan: number;
  /** The id of that player's pac whose choices are shown. */
  pac: number | null;
  hiddenLayers: Set<string>;
  zoom: number;
  /** What a zoomed board has in its middle, in cells; null for its own middle. */
  centre: { x: number; y: number } | null;
}

/** The game's own script defines it. */
declare var makeBoard: (replay: Replay) => Board;

/** All that differs between the games. */
interface Board {
  hasFog: boolean;
  /** Those of either team; none in a game without pacs. */
  pacIds: number[];
  /** The most turns that a game with fog can have. */
  turnLimit?: number;
  /** What can be switched off. One with `isIn` shows a bot's thoughts, and is offered only if they hold it. */
  layers: { name: string; isIn?: (insight: Insight) => boolean }[];
  legend: string;
  /** What the chart shades behind the scores: a number for each turn and player. */
  backdrop?: { name: string; values: number[][] };
  /** The scene's turn, with only what its viewer knows. */
  shown(scene: Scene): Turn;
  pacAt(place: number, scene: Scene): { player: number; id: number } | undefined;
  draw(paint: Painter, scene: Scene): void;
  /** Lines about what is at a place. */
  describe(place: number, scene: Scene): string[];
  /** A table of a player's pieces, headings first. */
  roster(player: number, scene: Scene): string[][];
}
