// Dexie pads a compound range with the same array twice, which the fake mistakes for a cycle.
const { bound } = IDBKeyRange;
const copy = (key) => (Array.isArray(key) ? key.map(copy) : key);
IDBKeyRange.bound = (lower, upper, ...open) => bound(copy(lower), copy(upper), ...open);
