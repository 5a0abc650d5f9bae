import type { Messages } from '@/domain/language';

export const messages = {
  title: { pt: 'Configurações', en: 'Settings' },
  description: { pt: 'Sua conta e seus aparelhos.', en: 'Your account and your devices.' },
  profile: { pt: 'Perfil', en: 'Profile' },
  name: { pt: 'Nome completo', en: 'Full name' },
  saveName: { pt: 'Salvar nome', en: 'Save name' },
  nameSaved: { pt: 'Nome alterado', en: 'Name changed' },
  password: { pt: 'Senha', en: 'Password' },
  passwordHint: {
    pt: 'Ao trocar a senha, os outros aparelhos pedem login de novo.',
    en: 'After a change, your other devices ask you to sign in again.',
  },
  newPassword: { pt: 'Nova senha', en: 'New password' },
  confirmPassword: { pt: 'Confirmar senha', en: 'Confirm password' },
  savePassword: { pt: 'Alterar senha', en: 'Change password' },
  passwordSaved: { pt: 'Senha alterada', en: 'Password changed' },
  sessions: { pt: 'Sessões', en: 'Sessions' },
  sessionsHint: {
    pt: 'Encerra sua sessão aqui e em todos os outros aparelhos. Ao se conectar, cada um tranca o painel e apaga os leads que baixou.',
    en: 'Ends your session here and on every other device. When it next connects, each one locks the panel and deletes the leads that it had downloaded.',
  },
  everywhere: { pt: 'Desconectar todos os aparelhos', en: 'Sign out everywhere' },
} satisfies Messages;
