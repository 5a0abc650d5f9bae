import { onDevice } from './web-storage';

/** The last sign-up made in this browser. */
const ENTRY = 'vitrine-sign-up';

export function rememberSignUp(email: string, name: string): void {
  onDevice.write(ENTRY, JSON.stringify({ email, name }));
}

/** The name that was given when `email` signed up in this browser, if it did. */
export function nameSignedUpHere(email: string): string | undefined {
  const last = onDevice.readJson<{ email: string; name: string }>(ENTRY);
  return last?.email === email ? last.name : undefined;
}
