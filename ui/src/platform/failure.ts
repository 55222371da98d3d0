import { t } from "../strings";

/** An error whose message is from the catalogue, for the player to read. */
export class Failure extends Error {}

/** Any error in the player's words. The text of one that is no `Failure` is never shown. */
export function explain(cause: unknown): string {
  return cause instanceof Failure ? cause.message : t("error-unknown");
}
