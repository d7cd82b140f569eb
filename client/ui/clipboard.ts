import type { Screen } from "../state/screen.ts";

interface Shared {
  text: string;
  url: string;
  /** What to say once it is on the clipboard. */
  copied: string;
}

function copyBySelection(text: string, near: HTMLElement): boolean {
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  near.after(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  near.focus();
  return isCopied;
}

/** Plain HTTP has no `navigator.clipboard`, and a frame is not allowed it. */
export async function copy(text: string, button: HTMLElement): Promise<boolean> {
  if (copyBySelection(text, button)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A phone has its own way to share, which a frame is not allowed. Elsewhere it is copied, or failing that, shown. */
export async function share(screen: Screen, button: HTMLElement, { text, url, copied }: Shared): Promise<void> {
  if (navigator.share && window.top === window && matchMedia("(pointer: coarse)").matches)
    await navigator.share({ text, url }).catch(() => undefined);
  else screen.show((await copy(`${text}\n${url}`.trim(), button)) ? copied : url);
}
