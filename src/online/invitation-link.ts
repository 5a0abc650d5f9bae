/** The token is in the fragment, which no server or log gets. */
export function invitationLink(token: string): string {
  return `${location.origin}/auth#convite=${token}`;
}

/**
 * Takes an invitation through a password reset, whose link may open in another browser. Auth uses the
 * fragment, so a log may get this. Its address has an account, and the token is no use without that.
 */
export function invitationQuery(token: string): string {
  return `?convite=${token}`;
}

/** From an address, or its fragment or query. */
export function invitationToken(part: string): string | undefined {
  return /convite=([\w-]+)/.exec(part)?.[1];
}
