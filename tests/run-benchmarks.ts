import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const SUFFIX = '.bench.ts';
const all = readdirSync('tests/bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.replace(SUFFIX, ''));
const named = process.argv.slice(2).map((name) => name.replace(/^.*\//, '').replace(SUFFIX, ''));

const unknown = named.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exit(1);
}

// One at a time, each in its own process, so that none disturbs another's figures.
for (const name of named.length > 0 ? named : all) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync(`tsx tests/bench/${name}${SUFFIX}`, {
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
