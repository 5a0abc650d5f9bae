import type { Messages } from '@/domain/language';

export const messages = {
  title: { pt: 'Estilos', en: 'Styling' },
  about: {
    pt: 'Cinco cores e duas fontes definem o site inteiro.',
    en: 'Five colours and two fonts set the look of the whole site.',
  },
  fonts: { pt: 'Todas as fontes funcionam sem internet.', en: 'Every font works offline.' },
  save: { pt: 'Salvar estilos', en: 'Save Styles' },
  saved: { pt: 'Estilos salvos', en: 'Styles saved' },
  failed: {
    title: { pt: 'Erro ao salvar os estilos', en: 'Error saving styles' },
    description: {
      pt: 'Ocorreu um problema ao salvar suas alterações.',
      en: 'There was a problem saving your changes.',
    },
  },
  lowText: {
    pt: 'Contraste baixo entre texto e fundo',
    en: 'Low contrast between text and background',
  },
  lowTextAbout: (ratio: string, shade: string) => ({
    pt: `O contraste é de ${ratio}:1, e a leitura pede 4,5:1. O site usará ${shade} nos textos.`,
    en: `The contrast is ${ratio}:1, and reading takes 4.5:1. The site will use ${shade} for text.`,
  }),
  lowPrimary: (ratio: string, shade: string) => ({
    pt: `A cor primária tem contraste de ${ratio}:1 com o fundo. Para manter a leitura, links e botões usam o tom ${shade}.`,
    en: `The primary colour has a contrast of ${ratio}:1 with the background. To stay readable, links and buttons use the shade ${shade}.`,
  }),
} satisfies Messages;
