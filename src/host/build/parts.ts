import type { Rolldown } from 'vite';

/** Modules that no visitor's offline copy holds: the team's, and the candidate's page. */
export const TEAM_ONLY =
  /src[\\/](routes[\\/](admin|auth|estande).*tsr-split|app[\\/]start-candidate|online[\\/]session|sync[\\/]steps[\\/]team-steps|domain[\\/]sync[\\/]site-actions)/;

/** The chunks that a visitor can reach from the public pages. */
export function visitorChunks(bundle: Rolldown.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const reached = new Set(chunks.filter(({ isEntry }) => isEntry).map(({ fileName }) => fileName));
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  const isTeams = (name: string): boolean =>
    byName.get(name)?.moduleIds.some((id) => TEAM_ONLY.test(id)) ?? false;
  for (const name of reached) {
    const { imports = [], dynamicImports = [] } = byName.get(name) ?? {};
    const lazy = dynamicImports.filter((next) => !isTeams(next));
    for (const next of [...imports, ...lazy]) reached.add(next);
  }
  return reached;
}

/** Which part of the offline copy a file of the build is in. The public site's files are in none. */
export function partOf(file: string, forVisitors: Set<string>): string | undefined {
  if (file.endsWith('.woff2')) return /^assets\/([a-z]+)/.exec(file)?.[1];
  const isTeams = file === 'preview.html' || (file.endsWith('.js') && !forVisitors.has(file));
  return isTeams ? 'team' : undefined;
}
