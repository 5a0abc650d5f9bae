/** The address of every candidate's page. The token is in its fragment, which browsers never send. */
export const CANDIDATE_PATH = '/candidato';

export function isCandidatePath(path: string): boolean {
  return path.toLowerCase().replace(/\/$/, '') === CANDIDATE_PATH;
}
