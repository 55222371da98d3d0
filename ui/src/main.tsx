import "./board/last-slab";
import "./kit/theme.css";
import "./kit/base.css";
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { recallSlab } from "./board/board";
import { loadMode, MODES } from "./features/modes";
import { closeTop, Layers } from "./kit/layers";
import { startPlatform } from "./platform";
import { connect } from "./platform/backend";
import { isApple } from "./platform/host";
import { performAction } from "./play/actions";
import { receive, shown } from "./play/director";
import { PlayScreen } from "./play/play-screen";
import { followPreferences } from "./play/preferences";
import { presenterOf } from "./play/presenter";
import { perform, problem, report, view } from "./play/store";
import { loadAllWords, loadWords } from "./strings";

function start(): void {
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
    back: () => closeTop() || (presenterOf(shown.value).back?.() ?? false),
    perform: performAction,
    openRecord: (bytes) =>
      Promise.all([import("./features/review/open-record"), loadAllWords()])
        .then(([{ openDropped }]) => openDropped(bytes))
        .catch(report),
    report: (text) => {
      problem.value = text;
    },
    setHidden: (hidden) => perform({ type: hidden ? "pause" : "resume" }),
  });
  followOnlineNews();
}

/** Only a player with an account has news to hear, and the board does not wait for it. */
function followOnlineNews(): void {
  const hasAccount = computed(() => view.value.online.account !== null);
  effect(() => {
    if (!hasAccount.value) return;
    const since = view.peek().online;
    const parts = Promise.all([import("./features/online/follow"), loadWords(MODES.online.words)]);
    void parts.then(([{ followOnline }]) => followOnline(since), report);
  });
}

const slab = recallSlab();
let started = false;
void connect(async (update) => {
  await Promise.all([slab, loadMode(update.view.table.detail.kind)]);
  receive(update);
  if (!started) start();
  started = true;
});
