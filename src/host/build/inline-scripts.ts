// These run before any file has loaded. They never vary, so the security policy lists their hashes.

/**
 * A native submit would put personal data in the address and save nothing. Until the form's own
 * code takes over, a submit is only noted, and the form completes it when it mounts.
 */
const EARLY_SUBMIT = `addEventListener('submit', (event) => {
  if (!event.target.matches('form[data-capture]')) return;
  event.preventDefault();
  if (!('ready' in document.documentElement.dataset)) event.target.dataset.earlySubmit = '';
}, true);`;

/** The page may be older than the theme that this device last showed. */
const LAST_THEME = `try {
  const theme = document.getElementById('theme');
  theme.textContent = localStorage.getItem('vitrine:theme') ?? theme.textContent;
} catch {}`;

export const HEAD_SCRIPT = `${EARLY_SUBMIT}${LAST_THEME}`;

/**
 * A prerendered page paints before its scripts compete for the connection. The app starts only
 * once all of them have arrived, however many tries that takes: the router would answer a missing
 * chunk with a reload, and lose what has been typed.
 */
export const LOADER_SCRIPT = `{
  const chunks = document.currentScript.dataset.chunks.split(' ');
  const preload = (href) => new Promise((onload) => {
    const onerror = () => {
      link.remove();
      setTimeout(() => onload(preload(href)), 2000);
    };
    const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', href, onload, onerror });
    document.head.append(link);
  });
  let started;
  const start = () => {
    started ??= Promise.all(chunks.map(preload)).then(() => import(chunks[0]));
  };
  if (document.hidden || !document.getElementById('root').dataset.path) start();
  else {
    new PerformanceObserver(() => setTimeout(start)).observe({ type: 'paint', buffered: true });
    setTimeout(start, 1000);
  }
}`;
