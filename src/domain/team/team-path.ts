/** The panel, its sign-in page and the stand. */
export function isTeamPath(path: string): boolean {
  return /^\/(admin|auth|estande)(\/|$)/i.test(path);
}
