import { en, type Messages, pt } from '@/domain/language';

export const messages = {
  history: { pt: 'Histórico', en: 'History' },
  aboutInDraft: {
    pt: 'As versões publicadas. Restaurar traz uma delas para o rascunho, sem publicar.',
    en: 'The published versions. Restoring brings one into the draft, without publishing it.',
  },
  about: {
    pt: 'As últimas 50 versões que o servidor recebeu. Restaurar é uma edição como outra: a versão atual continua aqui.',
    en: 'The last 50 versions that the server received. Restoring is an edit like any other: the current version stays here.',
  },
  loading: { pt: 'Carregando as versões...', en: 'Loading the versions...' },
  unsent: {
    pt: 'Há alterações salvas neste aparelho que o servidor ainda não recebeu. Elas não estão no histórico, e restaurar as substitui.',
    en: 'Some changes saved on this device have not reached the server. They are not in the history, and restoring replaces them.',
  },
  unsaved: {
    pt: 'Restaurar descarta o que você digitou nesta seção e ainda não salvou.',
    en: 'Restoring discards what you typed in this section and have not saved.',
  },
  none: {
    pt: 'Nenhuma alteração chegou ao servidor ainda.',
    en: 'No change has reached the server yet.',
  },
  original: { pt: 'Versão original', en: 'Original version' },
  shipped: { pt: 'Como o site foi instalado', en: 'As the site was installed' },
  script: { pt: 'Alteração por script', en: 'Changed by a script' },
  notice: (version: string) => ({
    pt: `Nos leads, consta como versão ${version}`,
    en: `Leads record it as version ${version}`,
  }),
  adminFieldsStay: {
    pt: 'Os campos que só um administrador altera ficam como estão.',
    en: 'Fields that only an administrator changes stay as they are.',
  },
  current: { pt: 'Igual à atual', en: 'Same as now' },
  restore: { pt: 'Restaurar', en: 'Restore' },
  restored: { pt: 'Versão restaurada', en: 'Version restored' },
  changes: (count: number) => ({
    pt: `${pt(count, '# diferença', '# diferenças')} em relação à atual`,
    en: `${en(count, '# difference', '# differences')} from now`,
  }),
  broken: (reason: string) => ({
    pt: `Esta versão não pode ser restaurada. ${reason}`,
    en: `This version cannot be restored. ${reason}`,
  }),
  now: { pt: 'Agora', en: 'Now' },
  inVersion: { pt: 'Nesta versão', en: 'In this version' },
  empty: { pt: '(vazio)', en: '(empty)' },
} satisfies Messages;
