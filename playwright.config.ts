import { defineConfig } from '@playwright/test';
import { hasDisplay } from './scripts/setup/system.js';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/e2e',
  globalSetup: './test/e2e/support/globalSetup.ts',
  // Windows on one display take the focus from each other. Where there is none, each worker starts its own.
  workers: hasDisplay() ? 1 : '100%',
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: [['list'], ['json', { outputFile: 'test-results/e2e.json' }]],
});
