import type { Messages } from '@/domain/language';

export const messages = {
  drafts: { pt: 'Rascunhos', en: 'Drafts' },
  draft: (when: string, who: string) => ({
    pt: `Rascunho de ${when} · ${who}`,
    en: `Draft of ${when} · ${who}`,
  }),
  unsent: { pt: 'só neste aparelho, até sincronizar', en: 'only on this device, until it syncs' },
  open: { pt: 'Abrir', en: 'Open' },
  left: (when: string) => ({
    pt: `Você deixou alterações não salvas em ${when}`,
    en: `You left unsaved changes on ${when}`,
  }),
  resume: { pt: 'Continuar', en: 'Continue' },
  editing: {
    pt: 'Você está em um rascunho. Os visitantes só o veem depois de publicado.',
    en: 'You are in a draft. Visitors see it only once it is published.',
  },
  gone: {
    pt: 'Alguém publicou, alterou ou descartou este rascunho. O que está na tela ainda pode ser salvo.',
    en: 'Someone has published, changed or discarded this draft. What is on screen can still be saved.',
  },
  show: { pt: 'Ver alterações', en: 'See changes' },
  changes: { pt: 'O que este rascunho muda', en: 'What this draft changes' },
  none: {
    pt: 'Nada: o site publicado já está assim.',
    en: 'Nothing: the published site is already so.',
  },
  inDraft: { pt: 'No rascunho', en: 'In the draft' },
  published: { pt: 'No site', en: 'On the site' },
  leave: { pt: 'Sair do rascunho', en: 'Leave the draft' },
  discard: { pt: 'Descartar rascunho', en: 'Discard draft' },
  discardTitle: { pt: 'Descartar este rascunho?', en: 'Discard this draft?' },
  discardEffect: {
    pt: 'Ele some para toda a equipe. O site publicado não muda.',
    en: 'It goes for the whole team. The published site does not change.',
  },
  discarded: {
    saved: { pt: 'Rascunho descartado', en: 'Draft discarded' },
    effect: { pt: 'O site publicado não mudou.', en: 'The published site has not changed.' },
  },
  dropTitle: { pt: 'Descartar as alterações não salvas?', en: 'Discard the unsaved changes?' },
  drop: { pt: 'Descartar', en: 'Discard' },
} satisfies Messages;
