// Where the built page is, and the programs that open it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const WORKSPACE = fileURLToPath(new URL("../../..", import.meta.url));
const target = resolve(WORKSPACE, process.env.CARGO_TARGET_DIR ?? "target");
export const PAGE = pathToFileURL(join(target, "web/cards.html")).href;

/** The first program on the path that has one of these names. The test fails if there is none. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const found = paths.find(existsSync);
  assert.ok(found, `install ${names[0]}, and put it on the path`);
  return found;
}

/** The path of one of the file reader's sample files. */
export function sample(name) {
  return join(WORKSPACE, "crates/club-files/tests/reading", name);
}
