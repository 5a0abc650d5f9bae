import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ROOT } from '../../src/host/paths';

/** Where Vitest and Playwright leave their JSON reports. */
export const REPORTS = join(ROOT, 'test-results/reports');

const ofVitest = ({ name: file, message, assertionResults }) => [
  ...(message ? [{ file, title: 'outside its tests', duration: 0, error: message }] : []),
  ...assertionResults.map(({ title, duration = 0, failureMessages }) => ({
    file,
    title,
    duration,
    error: failureMessages[0],
  })),
];

const ofPlaywright = ({ specs, suites = [] }) => [
  ...specs.flatMap(({ file, title, tests }) =>
    tests.flatMap(({ results }) =>
      results.map(({ duration, error }) => ({ file, title, duration, error: error?.stack })),
    ),
  ),
  ...suites.flatMap(ofPlaywright),
];

function testsIn(report) {
  const { testResults = [], suites = [] } = JSON.parse(readFileSync(join(REPORTS, report), 'utf8'));
  return [...testResults.flatMap(ofVitest), ...suites.flatMap(ofPlaywright)];
}

const reportedTests = () => (existsSync(REPORTS) ? readdirSync(REPORTS) : []).flatMap(testsIn);

/** One line for each of the `count` slowest tests. */
export const slowestTests = (count) =>
  reportedTests()
    .sort((a, b) => b.duration - a.duration)
    .slice(0, count)
    .map(
      ({ file, title, duration }) =>
        `${(duration / 1000).toFixed(1).padStart(5)} s  ${basename(file)}: ${title}`,
    );

/** Each failed test, with the start of its error and the line that threw it. */
export const failedTests = () =>
  reportedTests()
    .filter(({ error }) => error)
    .map(({ file, title, error }) => {
      const text = stripVTControlCharacters(error).replaceAll(/\s+/g, ' ');
      const [line = ''] = /[\w-]+\.(?:test|spec)\.tsx?:\d+/.exec(text) ?? [];
      return `${line || basename(file)}: ${title}\n    ${text.slice(0, 200)}`;
    });
