import * as v from 'valibot';
import { isEmail, tidyEmail, tidyText } from '../formats/text';
import type { Message } from '../language';

/** bcrypt reads no further, and Supabase refuses a longer password. */
const PASSWORD_BYTES = 72;

/** The schemas report these keys, and `AccountField` shows them in the reader's language. */
export const PROBLEMS: Record<string, Message> = {
  email: { pt: 'Email inválido', en: 'Invalid e-mail address' },
  shortPassword: {
    pt: 'Senha deve ter pelo menos 6 caracteres',
    en: 'Password must be at least 6 characters',
  },
  longPassword: {
    pt: `Senha deve ter no máximo ${PASSWORD_BYTES} caracteres (letras com acento contam por dois)`,
    en: `Password must be at most ${PASSWORD_BYTES} characters (accented letters count as two)`,
  },
  mismatch: { pt: 'Senhas não conferem', en: 'Passwords do not match' },
  shortName: {
    pt: 'Nome deve ter pelo menos 3 caracteres',
    en: 'Name must be at least 3 characters',
  },
  longName: {
    pt: 'Nome deve ter no máximo 120 caracteres',
    en: 'Name must be at most 120 characters',
  },
};

const email = v.pipe(
  v.string(),
  v.transform(tidyEmail),
  v.toLowerCase(),
  v.maxLength(254, 'email'),
  v.check(isEmail, 'email'),
);
const password = v.pipe(v.string(), v.minLength(6, 'shortPassword'));
const fullName = v.pipe(
  v.string(),
  v.transform(tidyText),
  v.minLength(3, 'shortName'),
  v.maxGraphemes(120, 'longName'),
);

export const emailSchema = v.object({ email });
export const nameSchema = v.object({ fullName });
export const joinSchema = v.object({ fullName, password });
export const loginSchema = v.object({ email, password });

export const newPasswordSchema = v.pipe(
  v.object({
    password: v.pipe(password, v.maxBytes(PASSWORD_BYTES, 'longPassword')),
    confirmPassword: password,
  }),
  v.forward(
    v.check((typed) => typed.password === typed.confirmPassword, 'mismatch'),
    ['confirmPassword'],
  ),
);

export const newcomerSchema = v.intersect([nameSchema, newPasswordSchema]);
export const signupSchema = v.intersect([newcomerSchema, emailSchema]);
