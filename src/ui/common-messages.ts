import type { Messages } from '@/domain/language';

/** The words that many screens use. */
export const commonMessages = {
  close: { pt: 'Fechar', en: 'Close' },
  cancel: { pt: 'Cancelar', en: 'Cancel' },
  save: { pt: 'Salvar', en: 'Save' },
  saving: { pt: 'Salvando...', en: 'Saving...' },
  notSaved: { pt: 'Erro ao salvar', en: 'Error saving' },
  unchanged: { pt: 'Nada foi alterado', en: 'Nothing was changed' },
  loading: { pt: 'Carregando...', en: 'Loading...' },
  retry: { pt: 'Tentar de novo', en: 'Try again' },
} satisfies Messages;
