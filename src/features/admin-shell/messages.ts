import type { Messages } from '@/domain/language';

export const messages = {
  welcome: (name: string) => ({ pt: `Bem-vindo, ${name}`, en: `Welcome, ${name}` }),
  subtitle: { pt: 'Painel de administração', en: 'Administration panel' },
  skip: { pt: 'Pular para o conteúdo', en: 'Skip to content' },
  navigation: { pt: 'Seções do painel', en: 'Panel sections' },
  openMenu: { pt: 'Abrir menu', en: 'Open menu' },
  closeMenu: { pt: 'Fechar menu', en: 'Close menu' },
  dashboard: { pt: 'Dashboard', en: 'Dashboard' },
  leads: { pt: 'Leads', en: 'Leads' },
  results: { pt: 'Resultados', en: 'Results' },
  fairs: { pt: 'Feiras', en: 'Fairs' },
  newLead: { pt: 'Novo lead recebido', en: 'New lead received' },
  newLeads: (count: string) => ({
    pt: `${count} novos leads recebidos`,
    en: `${count} new leads received`,
  }),
  alerts: { pt: 'Avisos e conta', en: 'Alerts and account' },
  team: { pt: 'Equipe', en: 'Team' },
  integrations: { pt: 'Integrações', en: 'Integrations' },
  content: { pt: 'Gerenciamento de conteúdo', en: 'Content Management' },
  media: { pt: 'Mídia', en: 'Media' },
  styling: { pt: 'Estilos', en: 'Styling' },
  forms: { pt: 'Formulários', en: 'Forms' },
  back: { pt: 'Voltar ao site', en: 'Back to Site' },
} satisfies Messages;
