import { formatDateTime } from '../formats/time';
import type { FairEvent } from '../site/content/events';
import type { LaneStatus } from '../sync/failure';

export interface StoreFacts {
  site?: LaneStatus;
  clockOffset?: number;
  autoLockOff?: boolean;
  testLead: 'none' | 'queued' | 'received';
}

export const ROOM_MB = 20;
const FRESH_MS = 5 * 60_000;
const MAX_DRIFT_MS = 2 * 60_000;

/** What the browser says of itself. What is still being measured is left out, and fails its check. */
export interface DeviceFacts {
  installed: boolean;
  missingFiles?: number;
  persisted: boolean;
  hasRoom?: boolean;
  updateWaiting: boolean;
  staysAwake: boolean;
}

export type Fix = 'download' | 'protect' | 'room' | 'autoLock' | 'sync' | 'test';

interface Check {
  title: string;
  passed: boolean;
  /** What was found and, when it failed, the remedy. */
  detail: string;
  fix?: Fix;
}

type Finding = Omit<Check, 'title'>;

const pass = (detail: string): Finding => ({ passed: true, detail });
const fail = (detail: string, fix?: Fix): Finding => ({ passed: false, detail, fix });

function files({ missingFiles }: DeviceFacts): Finding {
  if (missingFiles === 0) return pass('Todas as telas abrem sem internet.');
  return missingFiles === undefined
    ? fail('Baixando. Aguarde com internet. O endereço precisa começar com https.')
    : fail(
        `Arquivos ou imagens que faltam: ${missingFiles}. Conecte-se, ou troque no painel a imagem que saiu do ar.`,
        'download',
      );
}

function space({ hasRoom }: DeviceFacts): Finding {
  if (hasRoom === undefined) return fail('Medindo…');
  return hasRoom
    ? pass(`Couberam ${ROOM_MB} MB de teste, o bastante para milhares de contatos.`)
    : fail(`Não foi possível gravar ${ROOM_MB} MB. Apague fotos ou aplicativos.`, 'room');
}

function screen({ staysAwake }: DeviceFacts, autoLockOff?: boolean): Finding {
  if (staysAwake) return pass('O aplicativo mantém a tela acesa.');
  return autoLockOff
    ? pass('A equipe informou que o bloqueio automático está desligado.')
    : fail(
        'Neste aparelho, o aplicativo não impede a tela de apagar. Desligue o bloqueio automático. No iPad: Ajustes, Tela e Brilho, Bloqueio Automático, Nunca.',
        'autoLock',
      );
}

function content(device: DeviceFacts, checkedAt?: number, event?: FairEvent): Finding {
  if (checkedAt === undefined) {
    return fail('Sem resposta do servidor. Conecte-se à internet e sincronize.', 'sync');
  }
  if (!event) return fail('O evento deste tablet não existe mais. Escolha outro em Configuração.');
  return device.updateWaiting
    ? fail('Há uma versão nova. Toque em “Abrir o estande”: ela entra na tela inicial.')
    : pass(`Conferido com o servidor em ${formatDateTime(checkedAt, 'pt')}.`);
}

function clock(offset?: number): Finding {
  if (offset === undefined) return fail('Conecte-se para comparar com o servidor.', 'sync');
  if (Math.abs(offset) <= MAX_DRIFT_MS) return pass('Confere com o do servidor.');
  const drift = `${Math.round(Math.abs(offset) / 60_000)} min ${offset > 0 ? 'atrasado' : 'adiantado'}`;
  return fail(`Está ${drift}. Ative data e hora automáticas nos ajustes e sincronize.`, 'sync');
}

const TEST_LEAD: Record<StoreFacts['testLead'], Finding> = {
  none: fail('Envie um para provar o caminho até o servidor. Ele não entra nas contagens.', 'test'),
  queued: fail('Salvo no tablet, ainda sem confirmação do servidor. Confira a internet.', 'sync'),
  received: pass('O servidor confirmou. Ele não entra nas contagens.'),
};

export function readiness(
  device: DeviceFacts,
  { site, clockOffset, autoLockOff, testLead }: StoreFacts,
  event: FairEvent | undefined,
  now: number,
): Check[] {
  // Only a recent pull counts, because the content or the clock may have changed since an older one.
  const fresh = site && !site.failure && Math.abs(now - site.at) < FRESH_MS;
  const findings = {
    'Aplicativo instalado': device.installed
      ? pass('Aberto pelo ícone, sem a barra do navegador.')
      : fail('Esta é uma aba do navegador. Instale como abaixo e abra pelo ícone.'),
    'Tudo baixado': files(device),
    'Armazenamento protegido': device.persisted
      ? pass('O navegador não apaga os contatos para liberar espaço.')
      : fail(
          'O navegador pode apagar contatos pendentes. Instale o app e peça de novo.',
          'protect',
        ),
    'Espaço livre': space(device),
    'Tela sempre acesa': screen(device, autoLockOff),
    'Conteúdo atualizado': content(device, fresh ? site.at : undefined, event),
    'Relógio certo': clock(fresh ? clockOffset : undefined),
    'Contato de teste recebido': TEST_LEAD[testLead],
  };
  return Object.entries(findings).map(([title, finding]) => ({ title, ...finding }));
}
