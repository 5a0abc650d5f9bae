import { en, type Messages, pt } from '@/domain/language';

export const listMessages = {
  title: { pt: 'Leads', en: 'Leads' },
  viewsLabel: { pt: 'Listas', en: 'Views' },
  views: {
    queue: { pt: 'Minha fila', en: 'My queue' },
    all: { pt: 'Todos', en: 'All' },
    board: { pt: 'Funil', en: 'Pipeline' },
    agenda: { pt: 'Agenda', en: 'Agenda' },
    spam: { pt: 'Suspeita de spam', en: 'Suspected spam' },
    trash: { pt: 'Lixeira', en: 'Trash' },
  },
  empty: {
    queue: {
      title: { pt: 'Sua fila está em dia', en: 'Your queue is clear' },
      why: {
        pt: 'Os leads novos e os passos de hoje aparecem aqui.',
        en: "New leads and today's steps appear here.",
      },
    },
    all: {
      title: { pt: 'Nenhum lead ainda', en: 'No leads yet' },
      why: {
        pt: 'Os leads e agendamentos do site e do estande chegam aqui.',
        en: 'Leads and bookings from the site and the stand arrive here.',
      },
    },
    board: {
      title: { pt: 'O funil está vazio', en: 'The pipeline is empty' },
      why: {
        pt: 'Cada lead aparece aqui, na sua etapa.',
        en: 'Each lead appears here, at their stage.',
      },
    },
    agenda: {
      title: { pt: 'Agenda vazia', en: 'The agenda is empty' },
      why: {
        pt: 'As reuniões e os próximos passos aparecem por dia e horário.',
        en: 'Meetings and next steps appear by day and time.',
      },
    },
    spam: {
      title: { pt: 'Nenhuma suspeita de spam', en: 'No suspected spam' },
      why: {
        pt: 'Envios suspeitos são sinalizados, nunca descartados.',
        en: 'Suspect submissions are flagged, never dropped.',
      },
    },
    trash: {
      title: { pt: 'A lixeira está vazia', en: 'The trash is empty' },
      why: {
        pt: 'O que vai para a lixeira é excluído depois de 30 dias.',
        en: 'Whatever goes in the trash is erased after 30 days.',
      },
    },
  },
  loading: { pt: 'Carregando os leads…', en: 'Loading leads…' },
  loadingWhy: {
    pt: 'Na primeira vez, este aparelho precisa de conexão para baixá-los.',
    en: 'The first time, this device needs a connection to download them.',
  },
  incomplete: { pt: 'pode haver mais no servidor', en: 'the server may have more' },
  failed: {
    pt: 'Não foi possível ler os leads neste aparelho',
    en: 'The leads on this device could not be read',
  },
  failedWhy: { pt: 'Eles continuam guardados no servidor.', en: 'The server still has them.' },
  noMatch: { pt: 'Nenhum lead encontrado', en: 'No leads found' },
  noMatchWhy: {
    pt: 'Tente outra palavra ou remova algum filtro.',
    en: 'Try another word or remove a filter.',
  },
  none: { pt: 'Não informado', en: 'Not given' },
  more: { pt: 'Mais', en: 'More' },
  import: { pt: 'Importar uma lista', en: 'Import a list' },
  export: (leads: string, format: string) => ({
    pt: `Exportar ${leads} em ${format}`,
    en: `Export ${leads} as ${format}`,
  }),
  exporting: { pt: 'Exportando…', en: 'Exporting…' },
  select: { pt: 'Selecionar', en: 'Select' },
  selectAll: { pt: 'Selecionar todos', en: 'Select all' },
  urgencies: {
    overdue: { pt: 'Atrasados', en: 'Overdue' },
    news: { pt: 'Com novidade', en: 'With news' },
    new: { pt: 'Novos', en: 'New' },
    today: { pt: 'Para hoje', en: 'Due today' },
    unplanned: { pt: 'Sem próximo passo', en: 'No next step' },
  },
  optedOut: { pt: 'Não quer contato', en: 'No contact' },
  untried: { pt: 'Sem tentativa', en: 'Not tried' },
  waiting: (ago: string) => ({ pt: `Chegou ${ago}`, en: `Came ${ago}` }),
  overdue: { pt: 'Atrasado', en: 'Overdue' },
  meeting: { pt: 'Reunião', en: 'Meeting' },
  estimate: { pt: 'Estimado pelo preço do modelo', en: "Estimated from the model's price" },
  sharesContact: { pt: 'Contato em comum', en: 'Shared contact' },
  sort: { pt: 'Ordenar por', en: 'Sort by' },
  sorts: {
    newest: { pt: 'Mais recentes', en: 'Newest' },
    oldest: { pt: 'Mais antigos', en: 'Oldest' },
  },
  columns: {
    name: { pt: 'Nome', en: 'Name' },
    stage: { pt: 'Etapa', en: 'Stage' },
    next: { pt: 'Próximo passo', en: 'Next step' },
    owner: { pt: 'Responsável', en: 'Owner' },
    city: { pt: 'Cidade', en: 'City' },
    value: { pt: 'Valor', en: 'Value' },
    source: { pt: 'Origem', en: 'Source' },
    oldest: { pt: 'Envio', en: 'Sent' },
  },
  keys: {
    pt: 'As setas percorrem a lista, Enter abre o lead e X o seleciona.',
    en: 'The arrows move through the list, Enter opens a lead and X selects it.',
  },
  foundIn: (count: number, view: string) => ({
    pt: `Ver ${pt(count, '# lead', '# leads')} em ${view}`,
    en: `See ${en(count, '# lead', '# leads')} in ${view}`,
  }),
  spam: { pt: 'Spam?', en: 'Spam?' },
} satisfies Messages;
