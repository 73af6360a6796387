// Games for the page's tests, played by the program under test.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = mkdtempSync(join(tmpdir(), "pellet-league-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const HOSTILE = "</script><img src=x onerror=alert(1)>";

function pacarena(...words) {
  return execFileSync(process.env.PACARENA, words, { cwd: folder, encoding: "utf8" });
}

function open(name) {
  pacarena("view", `${name}.txt`, "--work", "5");
  const lines = readFileSync(join(folder, `${name}.txt`), "utf8").split("\n");
  const after = (prefix) => lines.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length));
  return {
    url: pathToFileURL(join(folder, `${name}.html`)).href,
    review: () => JSON.parse(pacarena("review", `${name}.txt`, "--json")),
    /** The address of the index that `review --html` writes. */
    index() {
      pacarena("review", `${name}.txt`, "--html", `${name}-pages`, "--work", "5");
      return pathToFileURL(join(folder, `${name}-pages`, "index.html")).href;
    },
    scores: after("scores ")[0].split(" "),
    answers: (player) => after(`${player}<`),
    /** The lines that a player was sent in one turn after the first. */
    input(player, turn) {
      const upTo = (last) => pacarena("inputs", `${name}.txt`, "--player", `${player}`, "--turn", `${last}`);
      return upTo(turn).slice(upTo(turn - 1).length).trimEnd().split("\n");
    },
  };
}

export function played(name, ...words) {
  pacarena("play", ...words, "--record", `${name}.txt`);
  return open(name);
}

/** The maze of seed 0 in league 4, with these turns of two frames each; then both players time out. */
export function scripted(name, turns, scores = [-1, -1]) {
  const frames = turns.flatMap((turn) => turn.map((frame, agent) => ({ agent, ...frame })));
  const agents = [{ index: 0, name: turns[0][0].stderr }];
  writeFileSync(join(folder, "download.json"), JSON.stringify({ seed: 0, scores, agents, frames }));
  pacarena("import", "download.json", "-o", `${name}.txt`);
  return open(name);
}

/** Player 0's pac 1 speeds from (12, 7) to (10, 7). The two pacs 3 bump in the tunnel, until one switches and kills. */
export function duelled(name = "duel", opening = `SPEED 1 ${HOSTILE}|MOVE 3 30 7`) {
  return scripted(name, [
    [{ stdout: opening, stderr: HOSTILE }, { stdout: "MOVE 3 0 7" }],
    [{ stdout: "MOVE 1 10 7|SWITCH 3 PAPER" }, { stdout: "MOVE 3 0 7" }],
  ]);
}
