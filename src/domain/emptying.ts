/** A copy of a JSON value with each text that `isGone` emptied, at any depth. */
export function emptying<Value>(value: Value, isGone: (held: unknown) => boolean): Value {
  return JSON.parse(JSON.stringify(value, (_name, held: unknown) => (isGone(held) ? '' : held)));
}
