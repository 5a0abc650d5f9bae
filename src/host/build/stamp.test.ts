import { runInNewContext } from 'node:vm';
import { Window } from 'happy-dom';
import { expect, test } from 'vitest';
import { stampPage, stampWorker } from './stamp';

const AWKWARD = `https://example.com/?a=</script><!--<script>"'\\$&$'\u2028</head>`;
const DEPLOYMENT = { supabaseKey: AWKWARD, webhooks: { contact: AWKWARD } };

test("a setting's text stays text in a page, ahead of any element with the same id", () => {
  const html = '<html><head></head><body><p id="deployment"></p></body></html>';
  const page = new new Window().DOMParser().parseFromString(
    stampPage(html, DEPLOYMENT),
    'text/html',
  );
  expect(JSON.parse(page.getElementById('deployment').textContent)).toEqual(DEPLOYMENT);
  expect([page.head.children.length, page.body.children.length]).toEqual([1, 1]);
});

test('and in the service worker, which has it before its own code runs', () => {
  const script = stampWorker('(() => self.workerDeployment)()', DEPLOYMENT);
  expect(runInNewContext(script, { self: {} })).toEqual(DEPLOYMENT);
});
