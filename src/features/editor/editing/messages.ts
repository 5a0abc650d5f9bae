import { en, type Messages, pt } from '@/domain/language';

export const messages = {
  clean: { pt: 'Nenhuma alteração para salvar', en: 'No unsaved changes' },
  unsaved: { pt: 'Alterações não salvas', en: 'Unsaved changes' },
  unsavedTab: { pt: 'não salvo', en: 'unsaved' },
  invalidTab: { pt: 'com erro', en: 'has errors' },
  inDraft: { pt: 'Rascunho salvo, não publicado', en: 'Draft saved, not published' },
  refused: (count: number) => ({
    pt: `Nada foi salvo. Corrija ${pt(count, '# campo', '# campos')}.`,
    en: `Nothing was saved. Fix ${en(count, '# field', '# fields')}.`,
  }),
  discard: { pt: 'Descartar', en: 'Discard' },
  discardTitle: { pt: 'Descartar as alterações não salvas?', en: 'Discard the unsaved changes?' },
  saveDraft: { pt: 'Salvar rascunho', en: 'Save draft' },
  publishDraft: { pt: 'Publicar rascunho', en: 'Publish draft' },
  draftSaved: {
    saved: { pt: 'Rascunho salvo', en: 'Draft saved' },
    effect: {
      pt: 'Os visitantes não o veem. Os colegas, assim que sincronizar.',
      en: 'Visitors do not see it. Colleagues do, once it syncs.',
    },
  },
  needsAdmin: {
    pt: 'Só um administrador pode publicá-lo.',
    en: 'Only an administrator can publish it.',
  },
  rerouted: {
    pt: 'Este rascunho muda para onde vão os dados dos visitantes',
    en: "This draft changes where visitors' data goes",
  },
} satisfies Messages;
