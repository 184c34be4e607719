// Small pieces of wording that pages, reports and commands share.

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** `missed_entry` and `MISSED-ENTRY` become `Missed entry`. */
export function sentenceCase(name: string): string {
  return capitalised(name.replace(/[_-]+/g, " ").toLowerCase());
}

const COUNT = new Intl.NumberFormat("en-US");

/** `1 record`, `1,204 records`, `2 inquiries`. */
export function counted(count: number, noun: string): string {
  return `${COUNT.format(count)} ${count === 1 ? noun : `${noun.replace(/(?<![aeiou])y$/, "ie")}s`}`;
}

/** `digestAt` is `--digest-at`. */
export const flagOf = (name: string) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
