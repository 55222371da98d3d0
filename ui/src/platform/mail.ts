import { askHost, inShell, isBrowserVersion } from "./host";

/** Opens a draft in the player's mail program. Rejects with a `Failure`. */
export async function writeMail(draft: { to?: string; subject: string; body: string }) {
  const to = encodeURIComponent(draft.to ?? "").replace("%40", "@");
  const subject = encodeURIComponent(draft.subject);
  const body = encodeURIComponent(draft.body.replace(/\r?\n/g, "\r\n"));
  const link = `mailto:${to}?subject=${subject}&body=${body}`;
  if (inShell) await askHost("write_mail", { link });
  // A new window would be left behind, empty.
  else if (isBrowserVersion) Object.assign(document.createElement("a"), { href: link }).click();
  else window.open(link);
}
