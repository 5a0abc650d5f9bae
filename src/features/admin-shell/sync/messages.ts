import { en, type Messages, pt } from '@/domain/language';
import { causeMessages } from '@/domain/sync/causes';

export const messages = {
  title: { pt: 'Sincronização', en: 'Sync' },
  states: {
    conflict: { pt: 'Conflito', en: 'Conflict' },
    parked: { pt: 'Precisa de atenção', en: 'Needs attention' },
    offline: { pt: 'Offline', en: 'Offline' },
    failing: { pt: 'Falha ao sincronizar', en: 'Sync failing' },
    pending: { pt: 'Enviando', en: 'Sending' },
    connecting: { pt: 'Conectando ao banco de dados...', en: 'Connecting to database...' },
    downloading: { pt: 'Baixando leads...', en: 'Downloading leads...' },
    synced: { pt: 'Sincronizado', en: 'Synced' },
  },
  explanations: {
    conflict: {
      pt: 'O servidor tem alterações que você não tinha visto. Escolha o que fica.',
      en: 'The server has changes that you had not seen. Choose what stays.',
    },
    parked: {
      pt: 'Os itens abaixo esperam por você. Nada é apagado sem a sua decisão.',
      en: 'The items below are waiting for you. Nothing is deleted unless you say so.',
    },
    offline: {
      pt: 'Pode continuar trabalhando. Tudo fica neste aparelho e segue quando a conexão voltar.',
      en: 'Carry on working. Everything is kept on this device and sent once you are online.',
    },
    failing: {
      pt: 'Houve um problema ao conectar ao banco de dados. Alguns recursos podem não funcionar corretamente.',
      en: 'There was an issue connecting to the database. Some features may not work correctly.',
    },
    pending: {
      pt: 'Os itens abaixo estão guardados neste aparelho e a caminho.',
      en: 'The items below are kept on this device and are on their way.',
    },
    connecting: {
      pt: 'Você já pode trabalhar com o que está neste aparelho.',
      en: 'You can already work with what is on this device.',
    },
    downloading: {
      pt: 'As listas e os totais ficam completos quando o download terminar.',
      en: 'Lists and totals are complete once the download ends.',
    },
    synced: {
      pt: 'O servidor tem tudo o que você fez aqui.',
      en: 'The server has everything that you did here.',
    },
  },
  rejected: {
    title: {
      pt: 'Algumas alterações não puderam ser salvas',
      en: 'Some changes could not be saved',
    },
    description: {
      pt: 'Houve erros ao salvar no banco de dados. Veja os detalhes no indicador de sincronização.',
      en: 'There were errors saving to the database. See console for details.',
    },
  },
  pending: (amount: number) => ({
    pt: pt(amount, '# pendente', '# pendentes'),
    en: en(amount, '# pending', '# pending'),
  }),
  more: (amount: number) => ({
    pt: `E mais ${pt(amount, '# item', '# itens')}.`,
    en: `And ${amount} more.`,
  }),
  syncNow: { pt: 'Sincronizar agora', en: 'Sync now' },
  retry: { pt: 'Tentar de novo', en: 'Retry' },
  discard: { pt: 'Descartar', en: 'Discard' },
  queued: { pt: 'Aguardando envio.', en: 'Waiting to be sent.' },
  conflicts: { pt: 'Conflitos', en: 'Conflicts' },
  mine: { pt: 'Sua versão', en: 'Your version' },
  theirs: { pt: 'Versão do servidor', en: "The server's version" },
  choices: {
    edit: {
      why: {
        pt: 'Outra alteração chegou antes. A escolha vale só para o que está abaixo; o restante do que você fez fica.',
        en: 'Another change got there first. The choice is only about what is below; the rest of your work is kept.',
      },
      mine: { pt: 'Manter a minha', en: 'Keep mine' },
      theirs: { pt: 'Usar a do servidor', en: "Use the server's" },
    },
    replace: {
      why: {
        pt: 'O restante foi substituído. Isto mudou depois do que você viu, e por isso foi mantido.',
        en: 'The rest was replaced. This changed after what you saw, so it was spared.',
      },
      mine: { pt: 'Substituir também', en: 'Replace this too' },
      theirs: { pt: 'Deixar como está', en: 'Leave it as it is' },
    },
    erase: {
      why: {
        pt: 'A exclusão não foi feita, porque houve uma alteração depois do que você viu.',
        en: 'Nothing was erased, because there was a change after what you saw.',
      },
      mine: { pt: 'Excluir mesmo assim', en: 'Erase anyway' },
      theirs: { pt: 'Não excluir', en: 'Do not erase' },
    },
    recover: {
      why: {
        pt: 'O banco de dados foi substituído, e este aparelho tinha valores mais recentes.',
        en: 'The database was replaced, and this device had later values.',
      },
      mine: { pt: 'Recuperar', en: 'Recover' },
      theirs: { pt: 'Usar a do servidor', en: "Use the server's" },
    },
  },
  eraseWarning: {
    pt: 'Os dados e as notas saem do servidor e de cada aparelho. Não é possível desfazer.',
    en: 'The data and notes leave the server and every device. This cannot be undone.',
  },
  erasedWithIt: { pt: '(excluído com o lead)', en: '(erased with the lead)' },
  heldHere: { pt: 'Guardada neste aparelho', en: 'Held on this device' },
  script: { pt: 'Alteração por script', en: 'Changed by a script' },
  causes: causeMessages,
  oneByOne: { pt: 'Decidir um por um', en: 'Decide one by one' },
  together: { pt: 'Agrupar', en: 'Group' },
  absent: { pt: '(fora da lista)', en: '(not in the list)' },
  leads: (amount: number) => ({
    pt: pt(amount, '# lead', '# leads'),
    en: en(amount, '# lead', '# leads'),
  }),
  andMore: (amount: number) => ({ pt: ` e mais ${amount}`, en: ` and ${amount} more` }),
  sending: (percent: number) => ({ pt: `Enviando ${percent}%`, en: `Sending ${percent}%` }),
  commands: {
    erase: { pt: 'Exclusão definitiva', en: 'Erasure' },
    clear: { pt: 'Exclusão definitiva', en: 'Erasure' },
    repeat_erasure: { pt: 'Exclusão definitiva', en: 'Erasure' },
    create: { pt: 'Novo lead', en: 'New lead' },
    import: { pt: 'Importação', en: 'Import' },
    undo_import: { pt: 'Importação desfeita', en: 'Import undone' },
    restore: { pt: 'Devolução ao banco de dados', en: 'Return to the database' },
    return_activities: { pt: 'Devolução do histórico', en: 'Return of the timeline' },
    take_back: { pt: 'Registro retirado', en: 'Entry taken back' },
    propose: { pt: 'Registro no histórico', en: 'Entry in the timeline' },
    join: { pt: 'Junção de leads', en: 'Joining of leads' },
    split: { pt: 'Separação de um lead', en: 'Splitting of a lead' },
  },
  gained: {
    leads: { pt: 'Novos envios', en: 'New submissions' },
    entries: { pt: 'Novas notas e tentativas', en: 'New notes and calls' },
    receipts: { pt: 'Comprovantes da COF', en: 'COF receipts' },
  },
  draft: { pt: 'Rascunho', en: 'Draft' },
  addressTaken: {
    pt: 'Outra página acaba de usar este endereço',
    en: 'Another page has just taken this address',
  },
  draftKept: { pt: 'Guardado', en: 'Kept' },
  draftDiscarded: { pt: 'Rascunho descartado', en: 'Draft discarded' },
  replacement: { pt: 'Substituição', en: 'Replacement' },
  recovered: { pt: 'Alterações a recuperar', en: 'Changes to recover' },
  missingPicture: { pt: 'Arquivo não encontrado', en: 'File not found' },
  lostPicture: {
    pt: 'O servidor não tem mais um arquivo desta alteração. O restante foi enviado sem ele.',
    en: 'The server no longer has a file that this change used. The rest was sent without it.',
  },
  lostToWithdrawal: {
    pt: 'Este lead veio de uma importação que foi desfeita. Cadastre-o de novo, e repita a alteração.',
    en: 'This lead came from an import that was undone. Add it again, and repeat the change.',
  },
  lostToErasure: {
    pt: 'O lead foi excluído definitivamente, e esta alteração foi junto.',
    en: 'The lead was erased for good, and this change went with it.',
  },
  lostToOwner: (owner?: string) => ({
    pt: `Este lead ${owner ? `agora é de ${owner}` : 'não está mais com você'}. Esta alteração não foi aplicada.`,
    en: `This lead ${owner ? `now belongs to ${owner}` : 'is no longer with you'}. This change was not applied.`,
  }),
  passedOn: (owner?: string) => ({
    pt: `Este lead ${owner ? `é de ${owner}` : 'não está com você'}. O que você registrou chegou ao histórico dele, sem alterar os dados.`,
    en: `This lead ${owner ? `belongs to ${owner}` : 'is not with you'}. What you recorded is in their timeline, and their details are unchanged.`,
  }),
  known: {
    pt: 'Já estava nos leads, e por isso não foi importado de novo. As notas da lista foram para o histórico.',
    en: 'Already among the leads, and so not imported again. The list’s notes went to the timeline.',
  },
  barred: {
    pt: 'Não foi importado, porque o lead tinha pedido a exclusão dos seus dados.',
    en: 'Not imported, because the lead had asked for their data to be erased.',
  },
  spared: {
    pt: 'Ficou ao desfazer a importação, porque alguém já tinha trabalhado nele.',
    en: 'It stayed when the import was undone, because someone had worked on it.',
  },
  setAside: (emails: string) => ({
    pt: `Este aparelho guarda alterações não enviadas de ${emails}. Elas seguem se essa conta entrar aqui de novo em até 30 dias.`,
    en: `This device keeps unsent changes by ${emails}. They go if that account signs in here again within 30 days.`,
  }),
  expired: { pt: 'Alterações não enviadas', en: 'Unsent changes' },
  lostToExpiry: {
    pt: 'Você passou 30 dias sem entrar neste aparelho, e o que não tinha sido enviado dele foi apagado.',
    en: 'You did not sign in on this device for 30 days, and what had not been sent from it was deleted.',
  },
  dismiss: { pt: 'Dispensar', en: 'Dismiss' },
  blank: { pt: '(vazio)', en: '(empty)' },
  lead: { pt: 'Lead', en: 'Lead' },
  submissions: { pt: 'Formulários enviados deste aparelho', en: 'Forms sent from this device' },
  toServer: { pt: 'Para o banco de dados', en: 'To the database' },
  toWebhook: (url: string) => ({ pt: `Para o webhook ${url}`, en: `To the webhook ${url}` }),
  webhookUnreachable: {
    pt: 'O webhook está fora do ar, sem conexão ou recusa este site (CORS).',
    en: 'The webhook is down, out of reach, or refuses this site (CORS).',
  },
  export: { pt: 'Exportar', en: 'Export' },
  discardLead: {
    pt: 'O servidor não tem este envio, e ele será apagado deste aparelho. Não é possível desfazer.',
    en: 'The server does not have this submission, and it will be deleted from this device. This cannot be undone.',
  },
  discardWebhook: {
    pt: 'O webhook deixa de receber este envio. O banco de dados não é afetado.',
    en: 'The webhook will not get this submission. The database is not affected.',
  },
  edits: { pt: 'Alterações', en: 'Changes' },
  waitsForPicture: {
    pt: 'Aguardando o envio do arquivo.',
    en: 'Waiting for its file to be sent.',
  },
  discardEdit: {
    pt: 'Só esta alteração é desfeita. O que já tiver chegado ao servidor permanece.',
    en: 'Only this change is undone. Whatever has already reached the server stays.',
  },
  uploads: { pt: 'Arquivos', en: 'Files' },
  upload: { pt: 'Envio de arquivo', en: 'File upload' },
  discardUpload: {
    pt: 'O arquivo é apagado deste aparelho e sai das alterações pendentes que o usam.',
    en: 'The file is deleted from this device, and taken out of the pending changes that use it.',
  },
  orphans: { pt: 'O banco de dados foi substituído', en: 'The database was replaced' },
  orphanCount: (amount: number) => ({
    pt: `${pt(amount, '# lead está', '# leads estão')} neste aparelho e não no banco novo.`,
    en: `${en(amount, '# lead is', '# leads are')} on this device and not in the new database.`,
  }),
  orphanHint: {
    pt: 'Esta pode ser a última cópia. As datas, etapas e notas voltam junto.',
    en: 'This may be the last copy. Their dates, stages and notes go back with them.',
  },
  returnOrphans: { pt: 'Devolver ao banco de dados', en: 'Return to the database' },
  discardOrphans: {
    pt: 'Esses leads serão apagados deste aparelho. Não é possível desfazer.',
    en: 'These leads will be deleted from this device. This cannot be undone.',
  },
} satisfies Messages;
