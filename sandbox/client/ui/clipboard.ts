/** The table has no `navigator.clipboard`, like any server on plain HTTP, so it copies the older way. */
export const clipboard = {
  async copyPlainText(text: string): Promise<void> {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  },
};
