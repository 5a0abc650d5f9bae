import { en, type Messages, pt } from '@/domain/language';

export const listMessages = {
  title: { pt: 'Leads', en: 'Leads' },
  viewsLabel: { pt: 'Listas', en: 'Views' },
  views: {
    queue: { pt: 'Minha fila', en: 'My queue' },
    all: { pt: 'Todos', en: 'All' },
    uncontacted: { pt: 'Nunca contatados', en: 'Never contacted' },
    due: { pt: 'Para hoje', en: 'Due today' },
    agenda: { pt: 'Agenda', en: 'Agenda' },
    spam: { pt: 'Suspeita de spam', en: 'Suspected spam' },
    trash: { pt: 'Lixeira', en: 'Trash' },
  },
  empty: {
    queue: {
      title: { pt: 'Sua fila está em dia', en: 'Your queue is clear' },
      why: {
        pt: 'Os leads novos e as ações de hoje aparecem aqui.',
        en: "New leads and today's actions appear here.",
      },
    },
    all: {
      title: { pt: 'Nenhum lead ainda', en: 'No leads yet' },
      why: {
        pt: 'Os contatos e agendamentos do site e do estande chegam aqui.',
        en: 'Leads and bookings from the site and the stand arrive here.',
      },
    },
    uncontacted: {
      title: { pt: 'Ninguém esperando', en: 'Nobody is waiting' },
      why: {
        pt: 'Os leads na etapa Novo aparecem aqui.',
        en: 'Leads at the New stage appear here.',
      },
    },
    due: {
      title: { pt: 'Nada para hoje', en: 'Nothing due today' },
      why: {
        pt: 'Os leads com a próxima ação para hoje ou atrasada aparecem aqui.',
        en: 'Leads whose next action is today or overdue appear here.',
      },
    },
    agenda: {
      title: { pt: 'Agenda vazia', en: 'The agenda is empty' },
      why: {
        pt: 'As reuniões na feira e as próximas ações aparecem por dia e horário.',
        en: 'Meetings at the fair and next actions appear by day and time.',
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
  search: { pt: 'Buscar leads', en: 'Search leads' },
  searchHint: { pt: 'Nome, fone, nota…', en: 'Name, phone…' },
  filters: { pt: 'Filtros', en: 'Filters' },
  filterNames: {
    stage: { pt: 'Etapa', en: 'Stage' },
    owner: { pt: 'Responsável', en: 'Owner' },
    temperature: { pt: 'Temperatura', en: 'Temperature' },
    event: { pt: 'Evento', en: 'Event' },
    state: { pt: 'Estado', en: 'State' },
    investment: { pt: 'Investimento', en: 'Investment' },
    source: { pt: 'Origem', en: 'Source' },
    campaign: { pt: 'Campanha', en: 'Campaign' },
    model: { pt: 'Modelo', en: 'Model' },
    reached: { pt: 'Chegou a', en: 'Got as far as' },
    from: { pt: 'Enviados de', en: 'Sent from' },
    to: { pt: 'Enviados até', en: 'Sent until' },
  },
  any: { pt: 'Todos', en: 'All' },
  anyStage: { pt: 'Qualquer etapa, sem spam', en: 'Any stage, no spam' },
  none: { pt: 'Não informado', en: 'Not given' },
  remove: { pt: 'Remover filtro', en: 'Remove filter' },
  clear: { pt: 'Limpar filtros', en: 'Clear filters' },
  bookings: (count: number) => ({
    pt: pt(count, '# agendamento', '# agendamentos'),
    en: en(count, '# booking', '# bookings'),
  }),
  import: { pt: 'Importar', en: 'Import' },
  waitlisted: (count: number) => ({ pt: `${count} na lista de espera`, en: `${count} waitlisted` }),
  freePlaces: (count: number) => ({
    pt: pt(count, '# vaga livre', '# vagas livres'),
    en: en(count, '# free place', '# free places'),
  }),
  toRebook: (count: number) => ({ pt: `${count} para remarcar`, en: `${count} to rebook` }),
  repeated: { pt: 'Repetido', en: 'Repeated' },
  select: { pt: 'Selecionar', en: 'Select' },
  selectAll: { pt: 'Selecionar todos', en: 'Select all' },
  urgencies: {
    overdue: { pt: 'Atrasados', en: 'Overdue' },
    news: { pt: 'Com novidade', en: 'With news' },
    new: { pt: 'Novos', en: 'New' },
    today: { pt: 'Para hoje', en: 'Due today' },
  },
  actions: (count: number) => ({
    pt: pt(count, '# próxima ação', '# próximas ações'),
    en: en(count, '# next action', '# next actions'),
  }),
  nextActions: { pt: 'Próximas ações', en: 'Next actions' },
  sharesContact: { pt: 'Contato em comum', en: 'Shared contact' },
  sort: { pt: 'Ordenar por', en: 'Sort by' },
  sorts: {
    newest: { pt: 'Mais recentes', en: 'Newest' },
    oldest: { pt: 'Mais antigos', en: 'Oldest' },
    name: { pt: 'Nome', en: 'Name' },
    next: { pt: 'Próxima ação', en: 'Next action' },
    stage: { pt: 'Etapa', en: 'Stage' },
  },
  foundIn: (count: number, view: string) => ({
    pt: `Ver ${pt(count, '# lead', '# leads')} em ${view}`,
    en: `See ${en(count, '# lead', '# leads')} in ${view}`,
  }),
  days: { pt: 'Dias da feira', en: 'Days of the fair' },
  allDays: { pt: 'Todos os dias', en: 'All days' },
  spam: { pt: 'Spam?', en: 'Spam?' },
} satisfies Messages;
