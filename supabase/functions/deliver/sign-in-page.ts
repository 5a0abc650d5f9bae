// The devices' webhooks are judged by this too.

/** How much of a reply is looked at. */
export const PAGE_START = 20_000;

/** Some webhooks answer in HTML, so only a page that asks for something counts. */
const ASKS_TO_SIGN_IN =
  /<form\b|type=["']?password|http-equiv=["']?refresh|<(?:html|body|title|h1)\b[^]*?\b(?:log ?in|sign[ -]?in|senha|wi-?fi)\b/i;

/** Whether a reply is the sign-in page of a Wi-Fi network, a proxy or the receiver, which took no post. */
export function isSignInPage(reply: string): boolean {
  // JSON may repeat whatever the visitor typed.
  return !/^\s*[{["]/.test(reply) && ASKS_TO_SIGN_IN.test(reply.slice(0, PAGE_START));
}

export function isSignInAddress({ hostname, pathname }: URL): boolean {
  return /(log|sign)[-_]?in\b/i.test(hostname + pathname);
}
