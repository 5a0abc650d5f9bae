// React's development build stays, for its warnings. What it records only for a debugger does not.
import React from 'react';

// It takes a stack trace for each of the first 10,000 elements of every second.
Object.defineProperty(
  React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE,
  'recentlyCreatedOwnerStacks',
  { get: () => Infinity, set() {} },
);

// If this exists when react-dom loads, each render is timed and its props compared for a profiler.
console.timeStamp = undefined;
