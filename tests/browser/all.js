// Every test in one process, so that all share the browsers and the games.

import { readdirSync } from "node:fs";

const files = readdirSync(import.meta.dirname).filter((file) => file.endsWith(".test.js"));
await Promise.all(files.map((file) => import(`./${file}`)));
