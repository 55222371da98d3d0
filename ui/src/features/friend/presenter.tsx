import type { Presenter, TableOf } from "../../play/presenter";
import { t } from "../../strings";

export const presenter: Presenter<TableOf<"friend">> = {
  names: () => ({ s: t("south"), n: t("north") }),
  Header: () => null,
};
