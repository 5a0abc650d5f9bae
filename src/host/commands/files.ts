import { restoreFiles, saveFiles, storageAt } from '../backup/files';
import { Refusal } from '../refusal';

const USAGE = "Usage: vitrine files save|restore <the project's address> <folder>";

export async function run([way, address = '', folder, ...extra]: string[]): Promise<void> {
  const copy = (way === 'save' && saveFiles) || (way === 'restore' && restoreFiles);
  if (!copy || !URL.canParse(address) || !folder || extra.length > 0) throw new Refusal(USAGE);
  const key = process.env.SUPABASE_SECRET_KEY ?? '';
  if (!key) throw new Refusal("Set SUPABASE_SECRET_KEY to the project's secret key.");

  const { copied, kept, failures } = await copy(storageAt(new URL(address).origin, key), folder);
  console.log(`Files copied: ${copied}. Already there: ${kept}.`);
  if (failures.length > 0) throw new Refusal(`These were not copied:\n${failures.join('\n')}`);
}
