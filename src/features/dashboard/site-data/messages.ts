import type { Messages } from '@/domain/language';

export const messages = {
  title: { pt: 'Gerenciamento dos dados do site', en: 'Site Data Management' },
  description: {
    pt: 'Conteúdo, estilos, formulários e configurações. Os leads recebidos ficam de fora.',
    en: 'Content, styles, forms and settings. Leads are left out.',
  },
  incomplete: {
    pt: 'Este aparelho ainda não baixou o site inteiro. Conecte-se para usar estas opções.',
    en: 'This device has yet to download the whole site. Connect to use these options.',
  },
  restorePoint: { pt: 'Ponto de restauração', en: 'Restore point' },
  noPoint: { pt: 'Nenhum salvo neste navegador.', en: 'None saved in this browser.' },
  savedAt: (when: string) => ({
    pt: `Salvo neste navegador em ${when}.`,
    en: `Saved in this browser on ${when}.`,
  }),
  undated: {
    pt: 'Há um neste navegador, de uma versão anterior do site.',
    en: 'This browser has one from an earlier version of the site.',
  },
  save: { pt: 'Salvar todos os dados', en: 'Save All Data' },
  saved: { pt: 'Todos os dados foram salvos', en: 'All data saved' },
  load: { pt: 'Carregar dados salvos', en: 'Load Saved Data' },
  loaded: { pt: 'Dados carregados', en: 'Data loaded' },
  file: { pt: 'Arquivo', en: 'File' },
  fileHint: {
    pt: 'Uma cópia para guardar fora do navegador. Das imagens, leva só o endereço.',
    en: 'A copy to keep outside the browser. Of pictures, it holds only the address.',
  },
  download: { pt: 'Baixar arquivo', en: 'Download file' },
  restore: { pt: 'Restaurar de um arquivo', en: 'Restore from a file' },
  refused: (name: string) => ({
    pt: `${name} não foi restaurado. Nada mudou.`,
    en: `${name} was not restored. Nothing changed.`,
  }),
  invalid: { pt: 'Valor inválido.', en: 'Invalid value.' },
  defaults: { pt: 'Recomeçar', en: 'Start again' },
  defaultsHint: {
    pt: 'Volta o site inteiro ao conteúdo de exemplo.',
    en: 'Puts the whole site back to its sample content.',
  },
  reset: { pt: 'Redefinir todos os dados', en: 'Reset All Data' },
  wasReset: { pt: 'Dados redefinidos', en: 'Data reset' },
  resetQuestion: {
    pt: 'Tem certeza de que deseja redefinir todos os dados do site? Não é possível desfazer.',
    en: 'Are you sure you want to reset all site data? This cannot be undone.',
  },
  resetsPoint: {
    pt: 'O ponto de restauração deste navegador também é apagado.',
    en: "This browser's restore point is deleted too.",
  },
  replaceQuestion: (when?: string) => ({
    pt: `Substituir os dados do site pelos ${when ? `de ${when}` : 'dados salvos'}?`,
    en: `Replace the site data with ${when ? `that of ${when}` : 'the saved data'}?`,
  }),
  replace: { pt: 'Substituir', en: 'Replace' },
  syncs: {
    pt: 'A mudança é sincronizada: vale para o site publicado e para os outros administradores. Os leads recebidos não mudam.',
    en: 'The change syncs: it applies to the live site and to the other administrators. Leads are not touched.',
  },
  defaulted: (labels: string, more: number) => ({
    pt: `O que falta nesses dados, ou é inválido, volta ao padrão: ${labels}${more > 0 ? ` e mais ${more}` : ''}.`,
    en: `Whatever this data lacks, or has wrong, goes back to its default: ${labels}${more > 0 ? ` and ${more} more` : ''}.`,
  }),
  leftAsIs: (title: string, reason: string) => ({
    pt: `“${title}” fica como está, porque a versão salva tem um erro: ${reason}`,
    en: `“${title}” stays as it is, because the saved version has an error: ${reason}`,
  }),
  damaged: (names: string) => ({
    pt: `Há dados ilegíveis no armazenamento deste navegador (${names}). Eles foram deixados como estão.`,
    en: `This browser's storage holds unreadable data (${names}). It was left as it is.`,
  }),
} satisfies Messages;
