/* exported Maze */

const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/** The walls of a Pac-Man game. */
class Maze {
  /** @param {string[]} rows */
  constructor(rows) {
    this.rows = rows;
    this.width = rows[0].length;
    /** The places of the floor, in row order. */
    this.floor = [...rows.join("")].flatMap((symbol, place) => (symbol === "#" ? [] : [place]));
  }

  /** Such as `12, 7`. @param {number} place */
  name(place) {
    return `${place % this.width}, ${Math.floor(place / this.width)}`;
  }

  /** The place one step away, if it is floor. @param {number} place @param {number} dx @param {number} dy */
  beside(place, dx, dy) {
    const [x, y] = [(place + dx + this.width) % this.width, Math.floor(place / this.width) + dy];
    return this.rows[y]?.[x] === " " ? y * this.width + x : null;
  }

  /** All that pacs at these places see. @param {number[]} places @returns {Set<number>} */
  sight(places) {
    const seen = new Set(places);
    for (const from of places) {
      for (const [dx, dy] of SIDES) {
        for (let at = this.beside(from, dx, dy); at !== null && at !== from; at = this.beside(at, dx, dy)) seen.add(at);
      }
    }
    return seen;
  }

  /** Carves the corridors out of a block of wall. @param {Painter} paint @param {Set<number> | null} lit */
  draw(paint, lit) {
    const links = this.floor.flatMap((from) =>
      [this.beside(from, 1, 0), this.beside(from, 0, 1)].flatMap((to) => (to === null ? [] : [[from, to]])),
    );
    paint.shape({ fill: INK.wall }, (path) => path.rect(-1, -1, paint.width + 1, paint.height + 1));
    paint.links(links, { stroke: INK.edge, width: 1.22 });
    paint.links(links, { stroke: INK.night, width: 1.1 });
    if (lit) {
      const litLinks = links.filter(([from, to]) => lit.has(from) && lit.has(to));
      paint.links(litLinks, { stroke: INK.lit, width: 1.1 });
    }
  }
}
