import type { Messages } from '@/domain/language';

export const messages = {
  recent: {
    title: { pt: 'Leads recentes', en: 'Recent Submissions' },
    question: {
      pt: 'Tem certeza de que deseja limpar todos os leads?',
      en: 'Are you sure you want to clear all form submissions?',
    },
    cleared: { pt: 'Submissões removidas', en: 'Submissions cleared' },
  },
  all: {
    title: { pt: 'Leads recebidos', en: 'Submissions' },
    question: {
      pt: 'Tem certeza de que deseja excluir todos os leads?',
      en: 'Are you sure you want to delete all form submissions?',
    },
    cleared: { pt: 'Submissões removidas', en: 'Submissions removed' },
  },
  showing: (shown: number, total: string) => ({
    pt: `Mostrando ${shown} de ${total}.`,
    en: `Showing ${shown} of ${total}.`,
  }),
  table: { pt: 'Leads recebidos', en: 'Leads received' },
  date: { pt: 'Data', en: 'Date' },
  details: { pt: 'Detalhes', en: 'Details' },
  empty: { pt: 'Nenhum lead ainda', en: 'No submissions yet' },
  emptyHint: {
    pt: 'O que chegar pelos formulários do site e do estande aparece aqui.',
    en: 'Whatever comes through the forms of the site and the stand shows here.',
  },
  notDownloaded: {
    pt: 'Os leads ainda não foram baixados',
    en: 'Leads have not been downloaded yet',
  },
  notDownloadedHint: {
    pt: 'Eles aparecem assim que este aparelho falar com o servidor.',
    en: 'They show as soon as this device reaches the server.',
  },
  more: { pt: 'Mostrar mais', en: 'Show more' },
  inbox: { pt: 'Ver todos os leads', en: 'See all leads' },
  clear: { pt: 'Limpar todos os leads', en: 'Clear All Submissions' },
  consequence: (count: string) => ({
    pt: `Os que você tem agora (${count}) vão para a lixeira, de onde podem ser restaurados por 30 dias. Os que chegarem depois ficam.`,
    en: `Those you have now (${count}) go to the trash, and can be restored for 30 days. Any that arrive later stay.`,
  }),
  confirm: { pt: 'Mover para a lixeira', en: 'Move to the trash' },
  failed: { pt: 'Erro ao remover', en: 'Error removing' },
} satisfies Messages;
