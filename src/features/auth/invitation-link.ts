// The token is in the fragment, which no server or log gets.

export function invitationLink(token: string): string {
  return `${location.origin}/auth#convite=${token}`;
}

export function invitationToken(hash: string): string | undefined {
  return /convite=([\w-]+)/.exec(hash)?.[1];
}
