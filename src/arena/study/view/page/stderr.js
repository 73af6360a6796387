/* exported Logs */

/** One player's stderr. It opens at its end, where a traceback is, and stays where its reader puts it. */
class Log {
  /** @param {number} player */
  constructor(player) {
    this.box = Object.assign(make("pre", "stderr"), { id: `stderr-${player}`, tabIndex: 0 });
    this.card = make("section", "card", make("h3", "", `${MARKS[player]} Player ${player}'s stderr`), this.box);
    this.text = "";
    /** Where the reader wants the box, and where it came to stand: a short text cannot be scrolled as far. */
    this.wanted = { top: Infinity, left: 0 };
    this.placed = { top: 0, left: 0 };
  }

  notePlace() {
    const { isConnected, scrollTop: top, scrollLeft: left, scrollHeight, clientHeight } = this.box;
    if (!isConnected) return;
    if (top !== this.placed.top) this.wanted.top = top + clientHeight >= scrollHeight - 1 ? Infinity : top;
    if (left !== this.placed.left) this.wanted.left = left;
  }

  /** @param {string} text */
  write(text) {
    this.text = text;
    this.box.replaceChildren();
    for (const span of coloured(text)) this.box.append(span);
  }

  restorePlace() {
    const { box, wanted } = this;
    box.scrollTo(wanted.left, Math.min(wanted.top, box.scrollHeight));
    this.placed = { top: box.scrollTop, left: box.scrollLeft };
  }
}

/** The stderr of each player that wrote any in the turn. */
class Logs {
  /** @param {Replay} replay */
  constructor(replay) {
    this.logs = replay.players.map((_, player) => new Log(player));
  }

  /** @param {(Answer | null)[]} answers */
  show(answers) {
    const texts = answers.map((answer) => answer?.stderr ?? "");
    if (this.logs.every((log, player) => log.text === texts[player])) return;
    for (const log of this.logs) log.notePlace();
    this.logs.forEach((log, player) => log.write(texts[player]));
    byId("logs").replaceChildren(...this.logs.filter((log) => log.text).map((log) => log.card));
    for (const log of this.logs) log.restorePlace();
  }
}
