// XML to plain objects of strings, with no DTD.
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { InputError } from "@/lib/core/problem";
import { checkMarkupDepth } from "./limits";

export function parseXml(text: string): unknown {
  if (/<!(?:DOCTYPE|ENTITY)/i.test(text))
    throw new InputError("It holds an XML DTD, which is not read. Remove the DOCTYPE declaration.");
  checkMarkupDepth(text, "xml");
  const xml = text.trimStart();
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true)
    throw new InputError(
      `Its XML is cut short or not well formed, at line ${verdict.err.line}. Export or download it again.`,
    );
  try {
    // Left to itself the parser makes 42 of `0042`.
    return new XMLParser({
      parseTagValue: false,
      removeNSPrefix: true,
      ignoreDeclaration: true,
      htmlEntities: true,
    }).parse(xml);
  } catch (error) {
    throw new InputError(`Its XML cannot be read: ${error instanceof Error ? error.message : error}`);
  }
}
