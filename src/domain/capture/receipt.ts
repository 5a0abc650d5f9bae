/** Why the server gave a booking no place. A receipt has none of these otherwise. */
export interface ReceiptMarks {
  /** Its slot was full. A repeated booking has this too. */
  waitlisted?: boolean;
  /** Its person has another booking at this fair. */
  repeated?: boolean;
  /** Its slot had passed or been removed. */
  gone?: boolean;
}

export type Received = 'received' | keyof ReceiptMarks;

const GRAVEST_FIRST = ['gone', 'repeated', 'waitlisted'] as const;

export function receivedAs(marks: ReceiptMarks): Received {
  return GRAVEST_FIRST.find((mark) => marks[mark]) ?? 'received';
}

/** The marks that are set, and nothing else of what holds them. */
export function marksOf(marks: ReceiptMarks = {}): ReceiptMarks {
  return Object.fromEntries(
    GRAVEST_FIRST.filter((mark) => marks[mark]).map((mark) => [mark, true]),
  );
}
