import { field } from '../fields/fields';

export const iconField = field.choice({
  label: { pt: 'Ícone', en: 'Icon' },
  options: {
    sparkles: { pt: 'Brilho', en: 'Sparkles' },
    house: { pt: 'Casa', en: 'House' },
    briefcase: { pt: 'Maleta', en: 'Briefcase' },
    store: { pt: 'Loja', en: 'Store' },
    building: { pt: 'Prédio', en: 'Building' },
    headset: { pt: 'Fone de atendimento', en: 'Headset' },
    wallet: { pt: 'Carteira', en: 'Wallet' },
    card: { pt: 'Cartão', en: 'Card' },
    coins: { pt: 'Moedas', en: 'Coins' },
    growth: { pt: 'Crescimento', en: 'Growth' },
    shield: { pt: 'Escudo', en: 'Shield' },
    people: { pt: 'Pessoas', en: 'People' },
    handshake: { pt: 'Aperto de mãos', en: 'Handshake' },
    training: { pt: 'Treinamento', en: 'Training' },
    laptop: { pt: 'Computador', en: 'Laptop' },
    megaphone: { pt: 'Megafone', en: 'Megaphone' },
    clock: { pt: 'Relógio', en: 'Clock' },
    document: { pt: 'Documento', en: 'Document' },
    scale: { pt: 'Balança', en: 'Scales' },
    target: { pt: 'Alvo', en: 'Target' },
    key: { pt: 'Chave', en: 'Key' },
    gift: { pt: 'Presente', en: 'Gift' },
  },
});

export type IconName = keyof typeof iconField.options;
