import { en, type Messages, pt } from '@/domain/language';

export const messages = {
  title: { pt: 'Gerenciamento de conteúdo', en: 'Content Management' },
  about: {
    pt: 'Tudo o que o visitante lê. Funciona também sem internet.',
    en: 'Everything that a visitor reads. It works offline too.',
  },
  tabs: { pt: 'Partes do site', en: 'Parts of the site' },
  save: { pt: 'Salvar todas as alterações', en: 'Save All Changes' },
  saved: { pt: 'Conteúdo salvo', en: 'Content saved' },
  view: { pt: 'Ver no site', en: 'View on the site' },
  loadFailed: { pt: 'Erro ao carregar o conteúdo', en: 'Error loading content' },
  ownCopy: {
    pt: 'Esta é a cópia guardada neste aparelho. Você pode continuar editando.',
    en: 'This is the copy kept on this device. You can go on editing.',
  },
  search: { pt: 'Buscar um texto do site', en: "Search the site's text" },
  found: (count: number, shown: number) => ({
    pt:
      count > shown
        ? `Primeiros ${shown} de ${count} campos`
        : count
          ? pt(count, '# campo encontrado', '# campos encontrados')
          : 'Nenhum campo encontrado',
    en:
      count > shown
        ? `First ${shown} of ${count} fields`
        : count
          ? en(count, '# field found', '# fields found')
          : 'No field found',
  }),
} satisfies Messages;
