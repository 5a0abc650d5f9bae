// The address last signed up in this browser. With storage blocked, no sign-up counts as made here.

const ENTRY = 'vitrine-sign-up';

export function rememberSignUp(email: string): void {
  try {
    localStorage.setItem(ENTRY, email);
  } catch {
    // The person is asked for their password again.
  }
}

export function hasSignedUpHere(email: string): boolean {
  try {
    return localStorage.getItem(ENTRY) === email;
  } catch {
    return false;
  }
}
