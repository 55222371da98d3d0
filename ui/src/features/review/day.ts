import type { ReviewDetail } from "../../bindings";
import { date } from "../../strings";

type Dated = Pick<ReviewDetail, "ended" | "date">;

/** The day of a game: when it ended, or a record's date if that is a year, a month and a day. */
function dayOf({ ended, date: written }: Dated): Date | null {
  if (ended !== null) return new Date(ended);
  const [, year, month, day] = (written?.match(/^(\d{4})[./-](\d\d?)[./-](\d\d?)$/) ?? []).map(
    Number,
  );
  if (!year || !month || !day) return null;
  const read = new Date(year, month - 1, day);
  return read.getMonth() === month - 1 ? read : null;
}

/** Year, month and day, for a record's tag or a file's name. Empty if the day is not known. */
export function dayParts(detail: ReviewDetail): string[] {
  const day = dayOf(detail);
  const parts = day ? [day.getFullYear(), day.getMonth() + 1, day.getDate()] : [];
  return parts.map((part) => `${part}`.padStart(2, "0"));
}

/** A date in any other form is shown as it is written, without the `??` of its unknown parts. */
export function dayText(detail: Dated): string {
  const day = dayOf(detail);
  return day ? date(day, { dateStyle: "medium" }) : (detail.date?.replace(/[./-]?\?+/g, "") ?? "");
}
