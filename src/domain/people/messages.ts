import { en, type Messages, pt } from '../language';

/** The words that every screen about leads uses. */
export const leadMessages = {
  newLead: { pt: 'Novo lead', en: 'New lead' },
  nobody: { pt: 'Sem responsável', en: 'No owner' },
  noName: { pt: 'Sem nome', en: 'No name' },
  submissions: (count: number) => ({ pt: `${count} envios`, en: `${count} submissions` }),
  total: (count: number) => ({
    pt: pt(count, '# lead', '# leads'),
    en: en(count, '# lead', '# leads'),
  }),
} satisfies Messages;
