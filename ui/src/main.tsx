import "./styles/theme.css";
import "./styles/base.css";
import { render } from "preact";
import { connect } from "./backend";
import { closeTop, Layers } from "./kit/layers";
import { followOnline } from "./online/follow";
import { startPlatform } from "./platform";
import { performAction } from "./play/actions";
import { receive, shown } from "./play/director";
import { PlayScreen } from "./play/play-screen";
import { presenterOf } from "./play/presenter";
import { followPreferences } from "./preferences";
import { openDropped } from "./screens/open-record";
import { perform, problem } from "./store";

function start(): void {
  document.documentElement.classList.toggle("windows", navigator.userAgent.includes("Windows"));
  followPreferences();
  followOnline();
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
    openRecord: openDropped,
    report: (text) => {
      problem.value = text;
    },
    setHidden: (hidden) => perform({ type: hidden ? "pause" : "resume" }),
  });
}

let started = false;
void connect((update) => {
  receive(update);
  if (!started) start();
  started = true;
});
