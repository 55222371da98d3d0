import { useLayoutEffect, useRef } from "preact/hooks";
import { holdTaps } from "../../platform/taps";

/** Whenever `news` changes, the buttons in `area` may be other ones, and take no tap for a moment. */
export function useHoldOnNews(area: string, news: unknown): void {
  const last = useRef(news);
  useLayoutEffect(() => {
    if (news !== last.current) holdTaps(document.querySelector(area));
    last.current = news;
  }, [area, news]);
}
