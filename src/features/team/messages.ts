import { en, type Messages, pt } from '@/domain/language';

export const messages = {
  title: { pt: 'Equipe', en: 'Team' },
  description: {
    pt: 'Quem usa o painel, e como os leads chegam a cada vendedor.',
    en: 'Who uses the panel, and how leads reach each seller.',
  },
  people: { pt: 'Pessoas', en: 'People' },
  notLoaded: { pt: 'Não foi possível carregar a equipe', en: 'The team could not be loaded' },
  you: { pt: 'Você', en: 'You' },
  states: {
    active: { pt: 'Ativo', en: 'Active' },
    away: { pt: 'Ausente', en: 'Away' },
    on_hold: { pt: 'Aguarda liberação', en: 'On hold' },
    invited: { pt: 'Convite pendente', en: 'Invitation pending' },
    expired: { pt: 'Convite expirado', en: 'Invitation expired' },
    listed: { pt: 'Precisa de convite', en: 'Needs an invitation' },
  },
  openLeads: (count: number) => ({
    pt: pt(count, '# lead aberto', '# leads abertos'),
    en: en(count, '# open lead', '# open leads'),
  }),
  onHold: (count: number) => ({
    pt: `Um backup foi restaurado, e ${pt(count, '# pessoa aguarda', '# pessoas aguardam')} a sua liberação para entrar no painel.`,
    en: `A backup was restored, and ${en(count, '# person waits', '# people wait')} for you to let them into the panel.`,
  }),
  see: { pt: 'Ver em Equipe', en: 'See in Team' },
  admit: { pt: 'Liberar acesso', en: 'Give access' },
  admitHint: {
    pt: 'Esta pessoa estava na equipe quando o backup foi feito. Libere o acesso só se ela ainda trabalha com você, e confira a função.',
    en: 'This person was on the team when the backup was taken. Give access only if they still work with you, and check their role.',
  },
  role: { pt: 'Função', en: 'Role' },
  roles: {
    admin: {
      pt: 'Vê todos os leads, edita o site e cuida da equipe, das integrações e das exclusões.',
      en: 'Sees every lead, edits the site, and looks after the team, integrations and erasures.',
    },
    marketing: {
      pt: 'Edita o site e vê os totais, sem os dados dos leads.',
      en: "Edits the site and sees totals, without the leads' details.",
    },
    sales: {
      pt: 'Atende os próprios leads e os que estão sem responsável.',
      en: 'Works on their own leads and on those with no owner.',
    },
  },
  invite: { pt: 'Convidar', en: 'Invite' },
  inviteTitle: { pt: 'Convidar para a equipe', en: 'Invite to the team' },
  email: { pt: 'Email', en: 'E-mail' },
  createInvitation: { pt: 'Criar convite', en: 'Create invitation' },
  newInvitation: { pt: 'Criar novo convite', en: 'Create a new invitation' },
  invitationFor: (email: string) => ({
    pt: `Convite para ${email}`,
    en: `Invitation for ${email}`,
  }),
  invitationHint: {
    pt: 'O link vale por 7 dias e funciona uma vez. Quem o abrir entra na equipe, então envie só para essa pessoa. Ele não aparece de novo.',
    en: 'The link lasts 7 days and works once. Whoever opens it joins the team, so send it only to this person. It is not shown again.',
  },
  link: { pt: 'Link do convite', en: 'Invitation link' },
  copy: { pt: 'Copiar link', en: 'Copy link' },
  copied: { pt: 'Link copiado', en: 'Link copied' },
  away: {
    pt: 'Ausente: a distribuição pula esta pessoa',
    en: 'Away: assignment skips this person',
  },
  ownStates: { pt: 'Estados que atende', en: 'States that they cover' },
  remove: { pt: 'Remover da equipe', en: 'Remove from the team' },
  removeTitle: (name: string) => ({ pt: `Remover ${name}?`, en: `Remove ${name}?` }),
  removeLabel: { pt: 'Remover', en: 'Remove' },
  removeOther: {
    pt: 'O acesso termina na hora, e os aparelhos dessa pessoa apagam os leads baixados assim que se conectarem.',
    en: "Access ends at once, and this person's devices delete their downloaded leads when they next connect.",
  },
  removeSelf: {
    pt: 'Você perde o acesso ao painel na hora. Só outro administrador pode devolvê-lo.',
    en: 'You lose access to the panel at once. Only another administrator can give it back.',
  },
  removed: { pt: 'Pessoa removida da equipe', en: 'Removed from the team' },
  heirs: (count: number) => ({
    pt: `Quem fica com ${pt(count, 'o lead aberto', 'os # leads abertos')}?`,
    en: `Who takes ${en(count, 'the open lead', 'the # open leads')}?`,
  }),
  heirsHint: {
    off: {
      pt: 'Sem marcar ninguém, eles ficam sem responsável, e todos os vendedores os veem. Se você marcar várias pessoas, são divididos entre elas.',
      en: 'With nobody ticked, they have no owner, and every seller sees them. If you tick several people, they are divided among those.',
    },
    turn: {
      pt: 'Sem marcar ninguém, vale a regra da equipe: eles vão em rodízio, pulando os ausentes. Se você marcar pessoas, são divididos só entre elas.',
      en: "With nobody ticked, the team's rule applies: they go in turn, skipping those who are away. If you tick people, they are divided only among those.",
    },
    state: {
      pt: 'Sem marcar ninguém, vale a regra da equipe: eles vão por estado, e os de um estado que mais ninguém atende ficam sem responsável. Se você marcar pessoas, são divididos só entre elas.',
      en: "With nobody ticked, the team's rule applies: they go by state, and those of a state that nobody else covers have no owner. If you tick people, they are divided only among those.",
    },
  },
  handingOn: (count: number, name: string | null) => ({
    pt: `Repassando os leads de ${name ?? 'quem saiu'}: ${pt(count, 'falta #', 'faltam #')}`,
    en: `Handing on the leads of ${name ?? 'someone who left'}: ${en(count, '# is left', '# are left')}`,
  }),
  handingOnHint: {
    pt: 'Pode sair desta página: o repasse continua enquanto alguém da equipe estiver com o painel aberto. Até lá, só os administradores veem os que faltam.',
    en: 'You can leave this page: it goes on while anyone on the team has the panel open. Until then, only admins see those that are left.',
  },
  assignment: { pt: 'Distribuição dos leads', en: 'Lead assignment' },
  assignmentHint: {
    pt: 'Quem escreve de novo vai sempre para o mesmo vendedor, e o lead do estande fica com o consultor de plantão.',
    en: "Someone who writes again always goes to the same seller, and a stand's lead goes to the consultant on duty.",
  },
  rule: { pt: 'Os outros leads novos', en: 'Other new leads' },
  rules: {
    off: {
      name: { pt: 'Ficam sem responsável', en: 'Have no owner' },
      hint: {
        pt: 'Todos os vendedores os veem, e quem ligar primeiro fica com eles.',
        en: 'Every seller sees them, and whoever calls first takes them.',
      },
    },
    turn: {
      name: { pt: 'Vão em rodízio', en: 'Go in turn' },
      hint: {
        pt: 'Um para cada vendedor, pulando os ausentes.',
        en: 'One to each seller, skipping those who are away.',
      },
    },
    state: {
      name: { pt: 'Vão por estado (UF)', en: 'Go by state (UF)' },
      hint: {
        pt: 'Em rodízio entre quem atende o estado. Os de um estado que ninguém atende ficam sem responsável.',
        en: 'In turn among those who cover the state. If nobody does, the lead has no owner.',
      },
    },
  },
  noStates: { pt: 'Nenhum estado', en: 'No state' },
} satisfies Messages;
