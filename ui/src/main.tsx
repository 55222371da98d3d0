import "./board/last-slab";
import "./kit/theme.css";
import "./kit/base.css";
import { render } from "preact";
import { recallSlab } from "./board/board";
import { FEATURES } from "./features";
import { warn } from "./kit/banner";
import { Layers } from "./kit/layers";
import { startPlatform } from "./platform";
import { connect } from "./platform/backend";
import { isApple } from "./platform/host";
import { goBack, performAction } from "./play/actions";
import { receive } from "./play/director";
import { partsOf, provideFeatures } from "./play/feature";
import { loadGame } from "./play/games";
import { speak, speakAsLastTime } from "./play/language";
import { PlayScreen } from "./play/play-screen";
import { followPreferences } from "./play/preferences";
import { loadPresenter } from "./play/presenters";
import { perform, view } from "./play/store";
import { t } from "./strings";

function launch(): void {
  document.documentElement.classList.toggle("windows", navigator.userAgent.includes("Windows"));
  document.documentElement.classList.toggle("apple", isApple);
  followPreferences();
  render(
    <>
      <PlayScreen />
      <Layers />
    </>,
    document.body,
  );
  startPlatform({
    back: goBack,
    perform: performAction,
    openRecord: (bytes) => {
      for (const openRecord of partsOf("openRecord")) openRecord(bytes);
    },
    report: warn,
    setHidden: (hidden) => perform({ type: hidden ? "pause" : "resume" }),
  });
  for (const start of partsOf("start")) start();
}

provideFeatures(FEATURES);
const slab = recallSlab();
const words = speakAsLastTime();
let launched = false;
void connect(async (update) => {
  await words;
  const { table, settings } = update.view;
  await speak(settings.language ?? null).catch(() => warn(t("error-noSheet")));
  const [{ kind }, { rules }] = [table.detail, table];
  const isNew =
    !launched || kind !== view.value.table.detail.kind || rules !== view.value.table.rules;
  const complain = () => isNew && warn(t("error-notLoaded"));
  await Promise.all([slab, loadPresenter(table).catch(complain), loadGame(rules).catch(complain)]);
  receive(update);
  if (!launched) launch();
  launched = true;
});
