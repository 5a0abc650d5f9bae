/** Of two copies of a lead, the one with the higher version has the later rating. Unrated is 0. */
export function ratingVersion(copy?: { rating?: { version: number } | null }): number {
  return copy?.rating?.version ?? 0;
}
