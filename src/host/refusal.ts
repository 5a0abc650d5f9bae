/** A problem that the person running the command can fix. Only its message is printed. */
export class Refusal extends Error {}
