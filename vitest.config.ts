import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,tools,e2e/verdicts}/**/*.test.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
