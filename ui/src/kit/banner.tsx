/** How the last thing that the player asked for has ended, where they need to be told. */

import "./banner.css";
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../strings";
import { Button } from "./controls";
import { Icon, type IconName } from "./icon";

/** A banner stands until it is dismissed, or the next `command` is given, or its `screen` goes. */
type Lifetime = "command" | "screen";

export interface Told {
  text: string;
  /** The icon of good news. Without one, it is a warning. */
  news?: IconName;
}

/** The latest of each lifetime. */
export const banners = signal<Partial<Record<Lifetime, Told>>>({});

export function raiseBanner(lifetime: Lifetime, told: Told): void {
  banners.value = { ...banners.peek(), [lifetime]: told };
}

export function dismissBanner(lifetime: Lifetime): void {
  if (banners.peek()[lifetime]) banners.value = { ...banners.peek(), [lifetime]: undefined };
}

export function warn(text: string): void {
  raiseBanner("command", { text });
}

export function RaisedBanner({ lifetime }: { lifetime: Lifetime }): JSX.Element | null {
  const told = banners.value[lifetime];
  return told ? <Banner {...told} onDismiss={() => dismissBanner(lifetime)} /> : null;
}

interface BannerProps extends Told {
  onDismiss?(): unknown;
  children?: ComponentChildren;
}

export function Banner({ text, news, onDismiss, children }: BannerProps): JSX.Element {
  return (
    <div class={news ? "banner news" : "banner"}>
      <Icon name={news ?? "warning"} />
      <p>{text}</p>
      {children}
      {onDismiss && <Button kind="round" icon="close" label={t("dismiss")} onPress={onDismiss} />}
    </div>
  );
}
