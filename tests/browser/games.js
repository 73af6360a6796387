// Games for the page's tests, played by the program under test.

import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = mkdtempSync(join(tmpdir(), "pellet-league-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const HOSTILE = "</script><img src=x onerror=alert(1)>";

export const pathOf = (file) => join(folder, file);
export const urlOf = (file) => pathToFileURL(pathOf(file)).href;

export function pacarena(...words) {
  return execFileSync(process.env.PACARENA, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

const outputs = new Map();
/** For a command that several tests, or both browsers, ask for. */
function once(...words) {
  const key = JSON.stringify(words);
  if (!outputs.has(key)) outputs.set(key, pacarena(...words));
  return outputs.get(key);
}

/** The games are played by `greedy`, which reports no thoughts. */
const STAND_IN = ["--bot", "search", "--work", "5"];
const DATA = /(?<=id="replay">).*?(?=<\/script>)/;

function open(name) {
  once("view", `${name}.txt`, ...STAND_IN);
  const lines = readFileSync(pathOf(`${name}.txt`), "utf8").split("\n");
  const after = (prefix) => lines.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length));
  const html = () => readFileSync(pathOf(`${name}.html`), "utf8");
  const data = () => JSON.parse(html().match(DATA)[0]);
  return {
    url: urlOf(`${name}.html`),
    data,
    /** The address of a copy of the page, with these changes to its data. */
    edited(copy, edit) {
      const replay = data();
      edit(replay);
      writeFileSync(pathOf(`${copy}.html`), html().replace(DATA, () => JSON.stringify(replay).replaceAll("<", "\\u003c")));
      return urlOf(`${copy}.html`);
    },
    explain: (...words) => once("explain", `${name}.txt`, ...STAND_IN, ...words),
    review: () => JSON.parse(once("review", `${name}.txt`, "--quick", "--json")),
    /** The address of the index that `review --html` writes. */
    index() {
      once("review", `${name}.txt`, "--quick", "--html", `${name}-pages`, ...STAND_IN);
      return urlOf(`${name}-pages/index.html`);
    },
    /** Each turn of Pac-Man that a player was sent, as lines of words: the scores, the pacs and the pellets. */
    turnsSent(player) {
      const words = once("inputs", `${name}.txt`, "--player", `${player}`).trimEnd().split("\n").map((line) => line.split(" "));
      const take = () => words.splice(0, Number(words.shift()));
      words.splice(0, 1 + Number(words[0][1]));
      const turns = [];
      while (words.length > 0) turns.push({ scores: words.shift(), pacs: take(), pellets: take() });
      return turns;
    },
    scores: after("scores ")[0].split(" "),
    answers: (player) => after(`${player}<`),
    /** The lines that a player was sent in one turn after the first. */
    input(player, turn) {
      const upTo = (last) => once("inputs", `${name}.txt`, "--player", `${player}`, "--turn", `${last}`);
      return upTo(turn).slice(upTo(turn - 1).length).trimEnd().split("\n");
    },
  };
}

/** Test files that ask for the same game share it, and may give different games one name. */
function uniqueName(name, content) {
  return `${name}-${hash("sha1", JSON.stringify(content)).slice(0, 6)}`;
}

export function played(title, ...words) {
  const name = uniqueName(title, words);
  once("play", ...words, "--record", `${name}.txt`);
  return open(name);
}

/** The maze of seed 0 in league 4, with these turns of two frames each; then both players time out. */
export function scripted(title, turns, scores = [-1, -1]) {
  const name = uniqueName(title, turns);
  const frames = turns.flatMap((turn) => turn.map((frame, agent) => ({ agent, ...frame })));
  const agents = [{ index: 0, name: turns[0][0].stderr }];
  writeFileSync(pathOf(`${name}.json`), JSON.stringify({ seed: 0, scores, agents, frames }));
  once("import", `${name}.json`, "-o", `${name}.txt`);
  return open(name);
}

/** Player 0's pac 1 speeds from (12, 7) to (10, 7). The two pacs 3 bump in the tunnel, until one switches and kills. */
export function duelled(name = "duel", opening = `SPEED 1 ${HOSTILE}|MOVE 3 30 7`) {
  return scripted(name, [
    [{ stdout: opening, stderr: HOSTILE }, { stdout: "MOVE 3 0 7" }],
    [{ stdout: "MOVE 1 10 7|SWITCH 3 PAPER" }, { stdout: "MOVE 3 0 7" }],
  ]);
}
