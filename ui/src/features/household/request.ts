import type { AppError, HouseholdRequest, Reply } from "../../bindings";
import { send } from "../../platform/backend";
import { Failure } from "../../platform/failure";
import { t, tCase } from "../../strings";

/** It rejects with a `Failure` that names the cause. */
export function request(request: HouseholdRequest): Promise<Reply> {
  return send({ type: "household", request }).catch((failure) => {
    const cause = (failure?.cause as AppError | undefined)?.cause;
    if (cause?.kind === "household") throw new Failure(tCase("household", cause.fault));
    if (cause?.kind === "name") throw new Failure(t("players-bad-name", { limit: cause.limit }));
    throw failure;
  });
}
