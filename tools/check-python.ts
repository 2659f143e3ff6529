import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PositionEncoding, Workspace, type Diagnostic } from '@astral-sh/ruff-wasm-nodejs';

// Ruff's WebAssembly build lints and formats the trainer, so that checking Winnow needs no Python.
const FOLDER = fileURLToPath(new URL('train/fit/', import.meta.url));
const ruff = new Workspace(
  { 'line-length': 120, lint: { select: ['E4', 'E7', 'E9', 'F', 'ANN'] } },
  PositionEncoding.Utf16,
);

for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.py'))) {
  const source = readFileSync(FOLDER + name, 'utf8');
  const problems = (ruff.check(source) as Diagnostic[]).map(
    ({ start_location, message }) => `${start_location.row}: ${message}`,
  );
  if (process.argv.includes('--write')) writeFileSync(FOLDER + name, ruff.format(source));
  else if (ruff.format(source) !== source) problems.push(' not formatted; run npm run format');
  for (const problem of problems) console.error(`${name}:${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}
