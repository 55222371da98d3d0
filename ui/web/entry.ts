/** What the page notes in the browser's current history entry, where it outlasts a reload. */

interface Entry {
  /** How many of this page's own entries lie before it. */
  depth?: number;
  /** A name for the link in its address, until the app has taken that. */
  link?: string;
  leaveUnread?: boolean;
}

export function entry(): Entry {
  return history.state ?? {};
}

export function noteInEntry(notes: Entry, address?: string): void {
  history.replaceState({ ...entry(), ...notes }, "", address);
}
