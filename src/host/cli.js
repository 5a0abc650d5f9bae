#!/usr/bin/env node
import './install.js';

// Imported late: on a fresh clone, tsx exists only once the line above has run.
import('tsx/esm/api').then(({ register }) => {
  register({ tsconfig: false });
  return import('./main.ts');
});
