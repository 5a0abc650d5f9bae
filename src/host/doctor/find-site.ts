import { DEPLOYMENT_FILE, DeploymentFile } from '../build/deployment-file';
import { Fault } from './fault';
import { bodyOf, type Reply, request } from './request';

export interface Site {
  origin: string;
  home: Reply;
  deployment: DeploymentFile;
}

/** Browsers treat these hosts as secure even on plain HTTP. */
export const isLocal = ({ hostname }: URL): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** With no scheme, an address is HTTPS unless it is this machine's. */
export function originOf(typed: string): string {
  const hasScheme = /^(\w+:\/|https?[:/])/i.test(typed);
  const address = hasScheme ? typed : `https://${typed}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address) || /^[./]/.test(typed)) {
    throw new Fault(`"${typed}" is not a site's address.`, 'Give one such as www.example.com.');
  }
  const url = new URL(address);
  return !hasScheme && isLocal(url) ? new URL(`http://${typed}`).origin : url.origin;
}

/** Reads what the site at this address says of itself. It follows a redirect, such as one to www. */
export async function findSite(typed: string): Promise<Site> {
  const given = originOf(typed.trim());
  const home = await request(given);
  const { origin } = new URL(home.url);
  const name = origin === given ? origin : `${given} redirects to ${origin}, which`;
  if (home.status !== 200) {
    throw new Fault(
      `${name} answers ${home.status}.`,
      "Check the address, that the site is up and open to visitors, and the host's log.",
    );
  }
  const deployment = bodyOf(await request(origin + DEPLOYMENT_FILE), DeploymentFile);
  if (deployment) return { origin, home, deployment };
  if (home.text.includes('id="page-context"')) {
    throw new Fault(
      `${name} has no ${DEPLOYMENT_FILE}, so its build is incomplete or out of date.`,
      'Deploy this release whole, in the order that docs/deploy.md gives.',
    );
  }
  throw new Fault(
    `${name} is not a Vitrine build.`,
    'Check the address, and that the contents of dist are at its root.',
  );
}
