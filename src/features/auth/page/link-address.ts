/** Whether an address is where the server sends someone who followed an e-mailed link. */
export function isEmailLink({ hash }: Pick<Location, 'hash'>): boolean {
  return /[#&](refresh_token|error_code)=/.test(hash);
}
