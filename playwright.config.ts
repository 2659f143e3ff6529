import { defineConfig } from 'playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  globalSetup: './e2e/support/global-setup.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than CI's cores, since many tests wait for a page's timers.
  workers: 3,
  // These only end a test that hangs, so they leave room for a slow, busy machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
