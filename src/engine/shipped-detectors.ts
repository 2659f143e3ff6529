/// <reference types="vite/types/importMeta.d.ts" />
import type { Detector } from './detector';

/** The bundler finds them, so a new detector needs no entry here. */
export const DETECTORS = Object.values(
  import.meta.glob<Detector>(['./detectors/*.ts', '!**/*.test.ts'], {
    eager: true,
    import: 'default',
  }),
);
