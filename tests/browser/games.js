// Games for the page's tests, played by the program under test.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = mkdtempSync(join(tmpdir(), "pellet-league-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function pacarena(...words) {
  return execFileSync(process.env.PACARENA, words, { cwd: folder, encoding: "utf8" });
}

function open(name) {
  pacarena("view", `${name}.txt`, "--work", "30");
  const lines = readFileSync(join(folder, `${name}.txt`), "utf8").split("\n");
  const after = (prefix) => lines.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length));
  return {
    url: pathToFileURL(join(folder, `${name}.html`)).href,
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
export function scripted(name, turns) {
  const frames = turns.flatMap((turn) => turn.map((frame, agent) => ({ agent, ...frame })));
  const agents = [{ index: 0, name: turns[0][0].stderr }];
  writeFileSync(join(folder, "download.json"), JSON.stringify({ seed: 0, scores: [-1, -1], agents, frames }));
  pacarena("import", "download.json", "-o", `${name}.txt`);
  return open(name);
}
