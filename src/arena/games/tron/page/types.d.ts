// Tron's part of the page's data.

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
  /** The place that it enters or crashes into; null if it was disqualified first. */
  to: number | null;
  survives: boolean;
  /** The places that its helper bot flies over, from the drone to the cell that it clears. */
  shot: number[];
}
