import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../browser/extension';

/** Where the TypeScript and Python sides leave files for each other. */
export const WORK_FOLDER = join(PROJECT_ROOT, '.cache/train');
mkdirSync(WORK_FOLDER, { recursive: true });

const PYTHON = process.env.WINNOW_PYTHON ?? 'python3';
const ONE_THREAD = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };

export function requirePythonModules(...modules: string[]): void {
  if (spawnSync(PYTHON, ['-c', `import ${modules.join(', ')}`]).status === 0) return;
  throw new Error(
    `${PYTHON} cannot import ${modules.join(', ')}. Create the environment in tools/train/environment.yml, and activate it or set WINNOW_PYTHON to its python.`,
  );
}

/** Numerical libraries get one thread each, which makes their results repeatable. */
export function runPython(script: string): void {
  const { status } = spawnSync(
    PYTHON,
    [join(PROJECT_ROOT, 'tools/train/fit', script), WORK_FOLDER],
    { stdio: 'inherit', env: { ...process.env, ...ONE_THREAD } },
  );
  if (status !== 0) throw new Error(`${script} failed; its error is above.`);
}

export function readJson<Value>(name: string): Value {
  return JSON.parse(readFileSync(join(WORK_FOLDER, name), 'utf8')) as Value;
}

export function readFloats(name: string): Float32Array {
  return new Float32Array(new Uint8Array(readFileSync(join(WORK_FOLDER, name))).buffer);
}
