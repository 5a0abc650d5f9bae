import { en, type Messages, pt } from '@/domain/language';

export const boardMessages = {
  move: (name: string) => ({ pt: `Mover ${name}`, en: `Move ${name}` }),
  moveTo: (stage: string) => ({ pt: `Mover para ${stage}`, en: `Move to ${stage}` }),
  days: (count: number) => ({
    pt: count ? pt(count, '# dia na etapa', '# dias na etapa') : 'Desde hoje',
    en: count ? en(count, '# day in stage', '# days in stage') : 'Since today',
  }),
  idleFor: (days: number) => ({ pt: `Parado há ${days} dias`, en: `Idle for ${days} days` }),
  idle: (count: number) => ({
    pt: pt(count, '# parado', '# parados'),
    en: en(count, '# idle', '# idle'),
  }),
  confirmed: { pt: 'COF confirmada', en: 'COF confirmed' },
  declared: { pt: 'COF declarada', en: 'COF declared' },
  signsFrom: (day: string) => ({ pt: `Assinar/pagar: ${day}`, en: `Sign or pay: ${day}` }),
  maySign: { pt: 'Pode assinar e pagar', en: 'May sign and pay' },
  tooEarly: { pt: 'Prazo descumprido', en: 'Wait not kept' },
  unowned: { pt: 'Sem responsável', en: 'No owner' },
  noValue: { pt: 'Sem valor', en: 'No value' },
  nobody: { pt: 'Ninguém aqui', en: 'Nobody here' },
  keys: {
    pt: 'Enter abre o lead. Para mudar a etapa, aperte Espaço, use as setas e aperte Espaço de novo. Esc cancela.',
    en: 'Enter opens the lead. To change the stage, press Space, use the arrows and press Space again. Escape cancels.',
  },
  over: (stage: string) => ({ pt: `Sobre ${stage}`, en: `Over ${stage}` }),
  moved: (name: string, stage: string) => ({
    pt: `${name} está em ${stage}`,
    en: `${name} is at ${stage}`,
  }),
  cancelled: { pt: 'A etapa não mudou', en: 'The stage has not changed' },
} satisfies Messages;
