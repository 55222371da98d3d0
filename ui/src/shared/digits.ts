/** `text` with Arabic and Persian digits as 0 to 9. In both blocks a digit's value is its code's last four bits. */
export function plainDigits(text: string): string {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) & 15}`);
}
