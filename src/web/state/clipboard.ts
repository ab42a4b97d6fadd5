function copyByCommand(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const box = Object.assign(document.createElement('textarea'), {
    value: text,
    className: 'unseen',
  });
  document.body.append(box);
  box.select();
  const isCopied = document.execCommand('copy');
  box.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/** Says whether it worked. A plain-http page has no clipboard API, and the old command must do. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}
