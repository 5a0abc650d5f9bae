import { field } from '../site/fields/fields';

const icon = (pt: string, en: string): { pt: string; en: string } => ({ pt, en });

export const iconField = field.choice('Ícone', 'Icon', {
  sparkles: icon('Brilho', 'Sparkles'),
  house: icon('Casa', 'House'),
  briefcase: icon('Maleta', 'Briefcase'),
  store: icon('Loja', 'Store'),
  building: icon('Prédio', 'Building'),
  headset: icon('Fone de atendimento', 'Headset'),
  wallet: icon('Carteira', 'Wallet'),
  card: icon('Cartão', 'Card'),
  coins: icon('Moedas', 'Coins'),
  growth: icon('Crescimento', 'Growth'),
  shield: icon('Escudo', 'Shield'),
  people: icon('Pessoas', 'People'),
  handshake: icon('Aperto de mãos', 'Handshake'),
  training: icon('Treinamento', 'Training'),
  laptop: icon('Computador', 'Laptop'),
  megaphone: icon('Megafone', 'Megaphone'),
  clock: icon('Relógio', 'Clock'),
  document: icon('Documento', 'Document'),
  scale: icon('Balança', 'Scales'),
  target: icon('Alvo', 'Target'),
  key: icon('Chave', 'Key'),
  gift: icon('Presente', 'Gift'),
});

export type IconName = keyof typeof iconField.options;
