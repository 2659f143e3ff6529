import { join } from 'node:path';
import { buildExtension, PROJECT_ROOT } from '../browser/extension';

interface Installation {
  /** What the user types before the options. */
  command: string;
  /** Where relative paths start. */
  baseDir: string;
  extensionDir(): Promise<string>;
}

const CHECKOUT: Installation = {
  command: 'npm start --',
  // npm runs scripts in the project's root, and keeps the folder where the user typed in INIT_CWD.
  baseDir: process.env.INIT_CWD ?? process.cwd(),
  extensionDir: buildExtension,
};

/** It comes with its build, since it has no build tools and its folder may be read-only. */
const PACKAGE: Installation = {
  command: 'winnow',
  baseDir: process.cwd(),
  extensionDir: async () => join(PROJECT_ROOT, 'dist/chrome'),
};

/** A checkout runs the launcher's sources, and the `winnow` command a bundle of them. */
export const installation = import.meta.url.endsWith('.ts') ? CHECKOUT : PACKAGE;
