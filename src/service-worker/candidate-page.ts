/** It asks the server until it answers, because the `online` event can come before the connection works. */
const OFFLINE = `<!doctype html><html lang="pt-BR"><meta charset="utf-8"><title>Sem conexão</title>
<meta name="viewport" content="width=device-width,initial-scale=1">
<body style="margin:0;min-height:100dvh;display:grid;place-items:center;font:1rem/1.5 system-ui;color:#1e293b">
<main style="max-width:22rem;padding:1.5rem;text-align:center"><h1>Sem conexão</h1>
<p>Sua página precisa de internet, pois não fica guardada neste aparelho. Confira a conexão e tente de novo.</p>
<button onclick="location.reload()" style="padding:.75rem 1.5rem;border:0;border-radius:.75rem;font:inherit;background:#1e293b;color:#fff">Tentar de novo</button></main>
<script>setInterval(() => fetch(location.pathname, { method: 'HEAD' }).then(() => location.reload(), () => {}), 2000)</script>`;

/** The shell cannot open a candidate's page: a visitor's copy lacks that code, and the server may have moved on to another release. */
export function openCandidatePage(request: Request): Promise<Response> {
  return fetch(request).catch(
    () => new Response(OFFLINE, { headers: { 'content-type': 'text/html; charset=utf-8' } }),
  );
}
