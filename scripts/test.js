// Every check. A failure does not stop the later ones, so one run shows all that is wrong.
import { execFile } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { findElectron } from './setup/electron.js';
import { installPackages } from './setup/install.js';
import { fromRoot, main, readJson, runTool, say, toolArguments } from './setup/project.js';
import { ensureProgram } from './setup/system.js';

const UNIT_REPORT = fromRoot('test-results/unit.json');
const ELECTRON_REPORT = fromRoot('test-results/e2e.json');

const total = { passed: 0, failed: 0, skipped: 0 };
const failures = [];

/** A step that fails with no failed test to show for it counts as one failure. */
async function step(name, work, count) {
  say(`\n== ${name}`);
  const started = Date.now();
  const succeeded = await work();
  const { passed = 0, failed = 0, skipped = 0 } = count?.() ?? {};
  total.passed += passed;
  total.failed += Math.max(failed, succeeded ? 0 : 1);
  total.skipped += skipped;
  if (!succeeded) failures.push(name);
  say(`== ${name}: ${succeeded ? 'ok' : 'FAILED'} in ${Math.round((Date.now() - started) / 1000)} s`);
  return succeeded;
}

/** What the script prints is held back until it ends, since others run beside it. */
function runBeside(args) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: fromRoot(), maxBuffer: Infinity }, (error, stdout, stderr) => {
      process.stderr.write(stdout + stderr);
      resolve(!error);
    });
  });
}

function countUnitTests() {
  if (!existsSync(UNIT_REPORT)) return undefined;
  const { numPassedTests, numFailedTests, numTotalTests } = readJson(UNIT_REPORT);
  return { passed: numPassedTests, failed: numFailedTests, skipped: numTotalTests - numPassedTests - numFailedTests };
}

function countElectronTests() {
  if (!existsSync(ELECTRON_REPORT)) return undefined;
  const { expected, unexpected, flaky, skipped } = readJson(ELECTRON_REPORT).stats;
  return { passed: expected, failed: unexpected + flaky, skipped };
}

await main(async () => {
  installPackages();
  findElectron();
  ensureProgram('7z', 'p7zip-full');
  ensureProgram('git', 'git');
  rmSync(fromRoot('test-results'), { recursive: true, force: true });

  const { default: pLimit } = await import('p-limit');
  const checks = Object.entries({
    Lint: toolArguments('eslint', 'eslint', ['--max-warnings=0', '.']),
    Build: [fromRoot('scripts/build.js')],
    'Types of shared': toolArguments('typescript', 'tsc', ['-p', 'shared']),
    'Types of electron': toolArguments('typescript', 'tsc', ['-p', 'electron']),
    'Types of renderer': toolArguments('typescript', 'tsc', ['-p', 'renderer']),
    'The keys page': [fromRoot('scripts/keys.js'), '--check'],
  });
  await pLimit(availableParallelism()).map(checks, ([name, args]) => step(name, () => runBeside(args)));
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${UNIT_REPORT}`];
  await step('Unit tests', () => runTool('vitest', 'vitest', ['run', ...reporters]), countUnitTests);
  if (!failures.includes('Build')) {
    await step('Electron tests', () => runTool('@playwright/test', 'playwright', ['test']), countElectronTests);
  }

  // A missing corpus is the one good reason to skip.
  if (process.env.CI === 'true' && existsSync(fromRoot('../shared/corpus')) && total.skipped > 0) {
    failures.push('tests were skipped although the corpus is present');
  }
  if (failures.length > 0) say(`\nFailed: ${failures.join('; ')}.`);
  console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
  return failures.length > 0 ? 1 : 0;
});
