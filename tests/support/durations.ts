import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../../src/host/paths';

/** Where Vitest and Playwright leave their JSON reports. */
export const REPORTS = join(ROOT, 'test-results/reports');

const ofVitest = ({ name, assertionResults }) =>
  assertionResults.map(({ title, duration = 0 }) => ({ file: name, title, duration }));

const ofPlaywright = ({ specs, suites = [] }) => [
  ...specs.flatMap(({ file, title, tests }) =>
    tests.flatMap(({ results }) => results.map(({ duration }) => ({ file, title, duration }))),
  ),
  ...suites.flatMap(ofPlaywright),
];

function testsIn(report) {
  const { testResults = [], suites = [] } = JSON.parse(readFileSync(join(REPORTS, report), 'utf8'));
  return [...testResults.flatMap(ofVitest), ...suites.flatMap(ofPlaywright)];
}

/** One line for each of the `count` slowest tests in the reports. */
export function slowestTests(count) {
  return (existsSync(REPORTS) ? readdirSync(REPORTS) : [])
    .flatMap(testsIn)
    .sort((a, b) => b.duration - a.duration)
    .slice(0, count)
    .map(
      ({ file, title, duration }) =>
        `${(duration / 1000).toFixed(1).padStart(5)} s  ${basename(file)}: ${title}`,
    );
}
