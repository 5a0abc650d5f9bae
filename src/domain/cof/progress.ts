import type { Activity } from '../capture/lead';
import { dayNumber, dayNumberAt } from '../formats/day-numbers';
import { type Worked, workText } from '../pipeline/work';

// How far a person has come with the COF, read from their activities so that it shows offline.

export const COF_STEPS = ['sent', 'opened', 'received'] as const;
type CofStep = (typeof COF_STEPS)[number];

/** One version sent to one person, with the time of each step that has happened. */
export interface Sending extends Partial<Record<CofStep, string>> {
  versionId: string;
  version: string;
  /** The address that it went to. The page shows it only while the record has that one. */
  email: string;
  /** Its e-mail was only printed on the server. */
  isPrinted: boolean;
}

/** A step that came back from a device, to a database that lacks its record, proves nothing. */
function provenSteps(activities: readonly Activity[]): Activity[] {
  return activities.filter(({ kind, data }) => kind === 'cof' && !data.unproven);
}

/** What they were sent last. If it was sent again, `sent` is the latest time. */
export function lastSending(activities: readonly Activity[]): Sending | undefined {
  const steps = provenSteps(activities);
  const last = steps.findLast(({ data }) => data.step === 'sent') ?? steps.at(-1);
  if (!last) return undefined;
  const { sending, version, version_id, mail, email } = last.data;
  const timeOf = (step: CofStep): string | undefined =>
    steps.findLast(({ data }) => data.sending === sending && data.step === step)?.at;
  return {
    versionId: String(version_id),
    version: String(version),
    email: typeof email === 'string' ? email : '',
    isPrinted: mail === 'printed',
    sent: timeOf('sent'),
    opened: timeOf('opened'),
    received: timeOf('received'),
  };
}

/** Each version that they confirmed, with the number of that day, oldest first. */
export function receivedCofs(
  activities: readonly Activity[],
): { versionId: string; day: number }[] {
  return provenSteps(activities)
    .filter(({ data }) => data.step === 'received')
    .map(({ data, at }) => ({
      versionId: String(data.version_id),
      day: dayNumberAt(Date.parse(at)),
    }));
}

/** What stands behind the day that the ten days count from. Any day but a receipt's is somebody's word. */
export function deliveryOf(
  person: Worked & { receipts?: number[] },
): 'confirmed' | 'declared' | undefined {
  const day = dayNumber(workText(person, 'cofDate'));
  if (day === undefined) return undefined;
  return person.receipts?.includes(day) ? 'confirmed' : 'declared';
}

/** Of the versions in force, the one made for this model, or else the one for all models. */
export function versionFor<Version extends { model?: string | null }>(
  model: string,
  inForce: readonly Version[],
): Version | undefined {
  return inForce.find((cof) => cof.model === model) ?? inForce.find((cof) => !cof.model);
}
