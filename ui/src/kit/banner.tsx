/** How the last thing that the player asked for has ended, where they need to be told. */

import "./banner.css";
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../strings";
import { Button } from "./controls";
import { Icon, type IconName } from "./icon";

interface Told {
  text: string;
  /** The icon of good news. Without one, it is a warning. */
  news?: IconName;
  /** It is about the open screen, and goes with it. That screen may show it in a place of its own. */
  isLocal?: boolean;
}

/** It stands at the top of whatever is open, until it is dismissed or the player does something else. */
export const banner = signal<Told | null>(null);

export function warn(text: string): void {
  banner.value = { text };
}

export function dismissBanner(): void {
  banner.value = null;
}

export function dismissLocalBanner(): void {
  if (banner.peek()?.isLocal) dismissBanner();
}

interface BannerProps extends Pick<Told, "text" | "news"> {
  onDismiss?(): unknown;
  children?: ComponentChildren;
}

export function Banner({ text, news, onDismiss, children }: BannerProps): JSX.Element {
  return (
    <div class={news ? "notice news" : "notice"}>
      <Icon name={news ?? "warning"} />
      <p>{text}</p>
      {children}
      {onDismiss && <Button kind="round" icon="close" label={t("dismiss")} onPress={onDismiss} />}
    </div>
  );
}
