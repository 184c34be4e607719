// Builds a ZIP by hand, so that it can misstate its sizes.
import { deflateRawSync } from "node:zlib";

/** A zip whose entries declare no sizes but their packed ones. */
export function zipOf(entries) {
  const [locals, directory] = [[], []];
  for (const [name, content] of Object.entries(entries)) {
    const data = deflateRawSync(content, { level: 1 });
    const entry = Buffer.alloc(46);
    entry.writeUInt16LE(8, 10);
    entry.writeUInt32LE(data.length, 20);
    entry.writeUInt16LE(name.length, 28);
    entry.writeUInt32LE(Buffer.concat(locals).length, 42);
    directory.push(entry, Buffer.from(name));
    locals.push(Buffer.from("PK\x03\x04".padEnd(30, "\0")), data);
  }
  const end = Buffer.from("PK\x05\x06".padEnd(22, "\0"));
  end.writeUInt16LE(directory.length / 2, 10);
  end.writeUInt32LE(Buffer.concat(locals).length, 16);
  return Buffer.concat([...locals, ...directory, end]);
}
