import { en, type Messages, pt } from '@/domain/language';
import { leadMessages } from '@/domain/people/messages';

const { total } = leadMessages;

export const actionMessages = {
  changed: (count: number) => ({
    pt: `Alteração guardada em ${total(count).pt}`,
    en: `Change stored for ${total(count).en}`,
  }),
  trash: { pt: 'Mover para a lixeira', en: 'Move to trash' },
  trashTitle: (count: number) => ({
    pt: `Mover ${total(count).pt} para a lixeira?`,
    en: `Move ${total(count).en} to the trash?`,
  }),
  trashWhy: {
    pt: 'Depois de 30 dias na lixeira, a exclusão é automática e definitiva.',
    en: 'After 30 days in the trash, erasure is automatic and final.',
  },
  trashed: (count: number) => ({
    pt: `${total(count).pt} na lixeira`,
    en: `${total(count).en} in the trash`,
  }),
  trashedWhy: { pt: 'É possível restaurar por 30 dias.', en: 'You can restore for 30 days.' },
  restore: { pt: 'Restaurar', en: 'Restore' },
  spam: { pt: 'Marcar como spam', en: 'Mark as spam' },
  notSpam: { pt: 'Não é spam', en: 'Not spam' },
  erase: { pt: 'Excluir definitivamente', en: 'Erase for good' },
  eraseTitle: (count: number) => ({
    pt: `Excluir ${pt(count, '# lead', '# leads')} definitivamente?`,
    en: `Erase ${en(count, '# lead', '# leads')} for good?`,
  }),
  eraseWhy: {
    pt: 'Todos os envios e o histórico saem do servidor e de cada aparelho da equipe na próxima sincronização, e não podem ser recuperados. Planilhas já exportadas e o que o webhook recebeu precisam ser apagados à parte.',
    en: "All their submissions and their timeline leave the server and each of the team's devices at the next sync, and cannot be recovered. Spreadsheets already exported and what the webhook received must be deleted separately.",
  },
  eraseBars: {
    pt: 'Nenhuma lista importada traz este lead de volta.',
    en: 'No imported list will bring this lead back.',
  },
  erased: { pt: 'Exclusão registrada', en: 'Erasure recorded' },
  erasedWhy: {
    pt: 'Ela chega ao servidor na próxima sincronização.',
    en: 'It reaches the server at the next sync.',
  },
} satisfies Messages;
