import { en, type Messages, pt } from '@/domain/language';

export const contactMessages = {
  newLeadHint: { pt: 'Nome e telefone bastam.', en: 'A name and a phone are enough.' },
  created: { pt: 'Lead salvo neste aparelho', en: 'Lead saved on this device' },
  atFair: (fair: string) => ({
    pt: `Cada lead fica com você, em ${fair}. Funciona sem internet.`,
    en: `Each lead is yours, at ${fair}. It works offline.`,
  }),
  savedOne: (name: string) => ({
    pt: `${name}: salvo neste aparelho`,
    en: `${name}: saved on this device`,
  }),
  savedSoFar: (count: number) => ({
    pt: pt(
      count,
      '# lead salvo agora. Pode atender o próximo.',
      '# leads salvos agora. Pode atender o próximo.',
    ),
    en: en(
      count,
      '# lead saved just now. Ready for the next.',
      '# leads saved just now. Ready for the next.',
    ),
  }),
  carried: {
    pt: 'Lido do código e salvo neste aparelho. Avalie, se quiser.',
    en: 'Read from the code and saved on this device. Rate it if you like.',
  },
  fair: (name: string) => ({ pt: `Feira: ${name}`, en: `Fair: ${name}` }),
  otherDetails: { pt: 'E-mail e cidade', en: 'E-mail and city' },
  saveAndNext: { pt: 'Salvar e próximo', en: 'Save and next' },
  correct: { pt: 'Corrigir dados', en: 'Correct details' },
  correctHint: {
    pt: 'O que o lead enviou continua no histórico.',
    en: 'What the lead sent stays in the timeline.',
  },
  source: { pt: 'Origem', en: 'Source' },
  automatic: { pt: 'Pela distribuição', en: 'By the assignment rule' },
  required: { pt: 'Preencha este campo.', en: 'Fill in this field.' },
  badPhone: { pt: 'Informe o número, com o DDD.', en: 'Give the number, with its area code.' },
  doubtfulPhone: {
    pt: 'Este número parece incompleto. Confira o DDD e os dígitos; se estiver certo, é só salvar.',
    en: 'This number looks incomplete. Check the area code and the digits; if it is right, just save.',
  },
  badEmail: { pt: 'Confira o e-mail.', en: 'Check the e-mail address.' },
  match: {
    pt: 'Já existe um lead com este telefone ou e-mail',
    en: 'A lead with this phone or e-mail already exists',
  },
  samePerson: { pt: 'Este lead já existe', en: 'This lead already exists' },
  samePersonWhy: (owner: string) => ({
    pt: `O que você salvar entra no histórico dele${owner && `, e ele continua com ${owner}`}.`,
    en: `What you save goes in their timeline${owner && `, and they stay with ${owner}`}.`,
  }),
  open: (name: string) => ({ pt: `Abrir ${name}`, en: `Open ${name}` }),
} satisfies Messages;
