import "./qr-code.css";
import { correction, generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../strings";

/** The light margin that a reader needs, in modules. */
const QUIET_ZONE = 4;
/** A longer text has modules of under 2.5 pixels on the narrowest phone, which no camera reads. */
const MAX_LENGTH = 500;

/** `link` for a camera, or nothing if it is too long for one. */
export function QrCode({ link }: { link: string }): JSX.Element | null {
  const drawing = useMemo(() => (link.length > MAX_LENGTH ? null : draw(link)), [link]);
  if (!drawing) return null;
  const { side, path } = drawing;
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${side} ${side}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label={t("share-qr-code")}
    >
      {/* Not the theme's colours: many readers take only dark on light. */}
      <rect width={side} height={side} fill="#fff" />
      <path d={path} fill="#000" transform={`translate(${QUIET_ZONE} ${QUIET_ZONE})`} />
    </svg>
  );
}

function draw(link: string): { side: number; path: string } {
  const code = generate(link, { minCorrectionLevel: correction.L });
  return { side: code.size + 2 * QUIET_ZONE, path: toSvgPath(code) };
}
