/* exported TurningPoints */

/** Such as `-43`. @param {number} change In a chance. */
function signedPoints(change) {
  const points = Math.round(100 * change);
  return `${points < 0 ? "" : "+"}${points}`;
}

/** The list of turning points. It is built once, since a link that is replaced under a pressed button loses its click. */
class TurningPoints {
  /** @param {Replay} replay @param {(address: string) => void} follow */
  constructor(replay, follow) {
    this.rows = replay.turningPoints.map((point, index) => {
      const { turn, last_turn: last, player, change, interval, cause, advice } = point;
      const link = make("a", "", last > turn ? `Turns ${turn}–${last}` : `Turn ${turn}`);
      link.id = `point-${index}`;
      link.addEventListener("click", (event) => {
        if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        follow(link.hash);
      });
      const size = make("b", "", ` ${interval ? "" : "about "}${signedPoints(change)} points `);
      const item = make("li", "", playerMark(player), link, size);
      if (interval) item.append(make("span", "note", `(${interval.map(signedPoints).join(" to ")}) `));
      item.append(cause);
      if (advice) item.append(make("p", "advice", advice));
      return { point, item, link };
    });
    const none = make("li", "note", "None: the chances hardly moved.");
    byId("points").replaceChildren(...(this.rows.length > 0 ? this.rows.map(({ item }) => item) : [none]));
    byId("estimate").hidden = !replay.isEstimate;
  }

  /** Marks the scene's points, and aims each link at its decision, with the scene's layers and zoom. @param {Scene} scene */
  show(scene) {
    for (const { point, item, link } of this.rows) {
      const { turn, last_turn: last, player, pac } = point;
      const mind = pac === null ? {} : { mind: player, pac };
      link.href = addressOf({ ...scene, turn: turn - 1, phase: 0, plan: 0, pac: null, ...mind });
      item.classList.toggle("now", turn <= scene.turn + 1 && scene.turn < last);
    }
  }
}
