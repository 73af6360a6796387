// Pac-Man's part of the page's data.

/** One character a floor cell, in row order; see `probability` and `expandRuns`. */
type Odds = string;

interface Belief {
  pellets: Odds;
  enemies: { id: number; kind: string; speed: number; cooldown: number; cloud: Odds }[];
}

interface PacmanReplay extends Replay<PacmanTurn> {
  game: "pacman";
  rows: string[];
  fog: boolean;
  /** Whether an input tells of dead enemies. */
  listsTheDead: boolean;
  turnLimit: number;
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
  /** Where it starts, and the places that its order sends it through, whatever is in the way. */
  route: number[];
  /** Its type and timers once its ability has worked. */
  ability?: { kind: string; speed: number; cooldown: number };
  /** The steps, from 1, in which it was blocked, each with the place that it tried to enter. */
  bumps?: [number, number][];
  /** The step, from 1, in which it dies. */
  dies?: number;
  message?: string;
}
