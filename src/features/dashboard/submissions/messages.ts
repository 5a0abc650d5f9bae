import type { Messages } from '@/domain/language';

export const messages = {
  recent: {
    title: { pt: 'Submissões recentes', en: 'Recent Submissions' },
    question: {
      pt: 'Tem certeza de que deseja limpar todas as submissões?',
      en: 'Are you sure you want to clear all form submissions?',
    },
    cleared: { pt: 'Submissões removidas', en: 'Submissions cleared' },
  },
  all: {
    title: { pt: 'Submissões', en: 'Submissions' },
    question: {
      pt: 'Tem certeza de que deseja excluir todas as submissões?',
      en: 'Are you sure you want to delete all form submissions?',
    },
    cleared: { pt: 'Submissões removidas', en: 'Submissions removed' },
  },
  showing: (shown: number, total: string) => ({
    pt: `Mostrando ${shown} de ${total}.`,
    en: `Showing ${shown} of ${total}.`,
  }),
  table: { pt: 'Lista de submissões', en: 'List of submissions' },
  date: { pt: 'Data', en: 'Date' },
  details: { pt: 'Detalhes', en: 'Details' },
  empty: { pt: 'Nenhuma submissão ainda', en: 'No submissions yet' },
  emptyHint: {
    pt: 'O que chegar pelos formulários do site e do estande aparece aqui.',
    en: 'Whatever comes through the forms of the site and the stand shows here.',
  },
  notDownloaded: {
    pt: 'As submissões ainda não foram baixadas',
    en: 'Submissions have not been downloaded yet',
  },
  notDownloadedHint: {
    pt: 'Elas aparecem assim que este aparelho falar com o servidor.',
    en: 'They show as soon as this device reaches the server.',
  },
  more: { pt: 'Mostrar mais', en: 'Show more' },
  inbox: { pt: 'Ver todos os leads', en: 'See all leads' },
  clear: { pt: 'Limpar todas as submissões', en: 'Clear All Submissions' },
  consequence: (count: string) => ({
    pt: `As que você tem agora (${count}) vão para a lixeira, de onde podem ser restauradas por 30 dias. As que chegarem depois ficam.`,
    en: `Those you have now (${count}) go to the trash, and can be restored for 30 days. Any that arrive later stay.`,
  }),
  confirm: { pt: 'Mover para a lixeira', en: 'Move to the trash' },
  failed: { pt: 'Erro ao remover', en: 'Error removing' },
} satisfies Messages;
