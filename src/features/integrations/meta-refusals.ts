import type { Message } from '@/domain/language';

/** Why the server did not take something that was copied from Meta's screens. */
export const META_REFUSALS: Record<string, Message> = {
  invalid_dataset: {
    pt: 'Informe o ID do conjunto de dados, que tem só números.',
    en: "Give the dataset's ID, which is all digits.",
  },
  invalid_page: {
    pt: 'Informe o ID da página, que tem só números.',
    en: "Give the page's ID, which is all digits.",
  },
  invalid_app_secret: {
    pt: 'Cole a chave secreta inteira. Ela costuma ter 32 letras e números.',
    en: 'Paste the whole secret. It usually has 32 letters and digits.',
  },
  invalid_token: {
    pt: 'Cole o token inteiro, sem espaços. Ele costuma começar com EAA.',
    en: 'Paste the whole token, with no spaces. It usually starts with EAA.',
  },
};
