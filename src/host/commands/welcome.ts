import type { Login, Settings } from '../settings';

function signInLines(settings: Settings, created: Login | undefined): string[] {
  if (created) {
    const given = settings.admin.password;
    const password = given ? '(ADMIN_PASSWORD)' : `${created.password} (shown only once)`;
    return [`E-mail    ${created.email}`, `Password  ${password}`];
  }
  return [
    'Sign in with the account from an earlier start: ADMIN_PASSWORD does not change it.',
    'To replace a lost password, use "Esqueci minha senha". The e-mail is printed here.',
  ];
}

/** What the command prints once it serves. `created` is the admin that this start made, if any. */
export function welcome(
  url: string,
  settings: Settings,
  created: Login | undefined,
  logins: string[] = [],
): string {
  const hosted = settings.site.VITE_SUPABASE_URL;
  const lines = [
    `Site      ${url}`,
    `Admin     ${url}/admin`,
    `Data      ${hosted || settings.dataDir}`,
  ];
  if (!hosted) {
    lines.push(
      '',
      ...(created || logins.length === 0 ? signInLines(settings, created) : []),
      ...logins,
      '',
      'The embedded backend is for trying and developing. To go live, see docs/deploy.md.',
    );
  }
  return `\nVitrine is running.\n\n${lines.map((line) => line && `  ${line}`).join('\n')}\n`;
}
