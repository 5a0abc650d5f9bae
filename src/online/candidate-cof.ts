import * as v from 'valibot';
import { type Receipt, receiptSchema } from '@/domain/cof/cof';
import { hashOf } from '@/domain/cof/file';
import { AccountError } from '@/remote/auth';
import { callAsCandidate } from '@/remote/candidate';
import { type CofClaim, getCandidateCof } from '@/remote/cof-files';

// The steps by which a candidate receives the COF, on their own page.

const codeSentSchema = v.object({
  /** The seconds until another can be asked for. */
  wait: v.number(),
  /** False when the last one is too recent to be replaced. */
  is_new: v.boolean(),
});

const codeCheckedSchema = v.union([
  v.object({ pass: v.string() }),
  v.object({
    error: v.picklist(['wrong_code', 'expired_code', 'too_many_tries']),
    tries_left: v.number(),
  }),
]);

export function requestCode(token: string): Promise<v.InferOutput<typeof codeSentSchema>> {
  return callAsCandidate('request_cof_code', { token }, codeSentSchema);
}

export function checkCode(
  token: string,
  code: string,
): Promise<v.InferOutput<typeof codeCheckedSchema>> {
  return callAsCandidate('check_cof_code', { token, code }, codeCheckedSchema);
}

/** A download can be cut short with no error, so the file counts only if it has the hash that the receipt will name. */
export async function receiveCof(token: string, claim: CofClaim, sha256: string): Promise<Blob> {
  const file = await getCandidateCof(token, claim);
  if ((await hashOf(file)) !== sha256) throw new AccountError('incomplete_file');
  return file;
}

export function confirmCof(
  token: string,
  pass: string,
  { name, cpf }: { name: string; cpf: string },
): Promise<Receipt> {
  const args = { token, pass, full_name: name, cpf, accepted: true };
  return callAsCandidate('confirm_cof', args, receiptSchema);
}
