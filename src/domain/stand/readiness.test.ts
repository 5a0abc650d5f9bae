import { expect, test } from 'vitest';
import { readiness } from './readiness';

const NOW = Date.parse('2027-03-10T15:00:00Z');
const READY = {
  installed: true,
  missingFiles: 0,
  persisted: true,
  hasRoom: true,
  updateWaiting: false,
  staysAwake: true,
  site: { at: NOW - 1000 },
  clockOffset: 900,
  testLead: 'received',
  event: { slug: 'feira' },
};

test.each([
  [{}, []],
  [{ installed: false }, [/^Aplicativo instalado/]],
  [{ missingFiles: 2 }, [/^Tudo baixado.*faltam: 2/]],
  [{ missingFiles: undefined }, [/^Tudo baixado.*https/]],
  [{ persisted: false }, [/^Armazenamento protegido/]],
  [{ hasRoom: false }, [/^Espaço livre.*Apague/]],
  [{ hasRoom: undefined }, [/^Espaço livre.*Medindo/]],
  [{ staysAwake: false }, [/^Tela sempre acesa.*bloqueio automático/]],
  [{ staysAwake: false, autoLockOff: true }, []],
  [{ updateWaiting: true }, [/^Conteúdo.*versão nova/]],
  [{ event: undefined }, [/^Conteúdo.*evento/]],
  [{ site: { at: NOW, failure: { kind: 'reply' } } }, [/^Conteúdo/, /^Relógio.*Conecte/]],
  [{ site: { at: NOW - 3_600_000 } }, [/^Conteúdo/, /^Relógio.*Conecte/]],
  [{ clockOffset: -3_600_000 }, [/^Relógio.*60 min adiantado/]],
  [{ testLead: 'queued' }, [/^Contato de teste.*sem confirmação/]],
])('%j fails only its own check', (change, failures) => {
  const facts = { ...READY, ...change };
  const failed = readiness(facts, facts, facts.event, NOW).filter(({ passed }) => !passed);
  expect(failed.map(({ title, detail }) => `${title}: ${detail}`)).toEqual(
    failures.map((pattern) => expect.stringMatching(pattern)),
  );
});
