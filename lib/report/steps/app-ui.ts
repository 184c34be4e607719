// Step 3: screenshots of the running app, with its failures.
import type { Block } from "../blocks";
import { countCell, dash, link } from "../cells";
import { PICTURE_SIZE } from "../pictures";
import type { Report } from "../report";
import type { Step } from "../step";

const ownPictures = (report: Report) =>
  report.pictures()?.pictures.filter(({ desk }) => desk === report.desk.name) ?? [];

export const appUi: Step = {
  slug: "app",
  title: "App UI",
  reader: "anyone",
  question: "Is it worth it?",
  lead(report) {
    const [label, pictures] = ["screenshots of the running app", ownPictures(report)];
    if (pictures.length === 0) return { label, value: dash("npm run screenshots"), sentence: "None has been taken." };
    const failures = pictures.filter(({ shows }) => shows === "failure").length;
    return {
      label,
      value: countCell(pictures.length),
      sentence: `A browser took them from the real product, and nothing is mocked up. It is failing in ${failures} of them.`,
      source: `From the sample workspace, by \`npm run screenshots\` on ${report.pictures()?.takenOn}.`,
    };
  },
  blocks: (report) =>
    ownPictures(report).map(({ file, shows, title, caption }): Block => ({
      kind: "picture",
      title: shows === "failure" ? `A real failure: ${title}` : title,
      description: { text: caption },
      href: report.paths.picture(file),
      ...PICTURE_SIZE,
    })),
  limits: ({ paths }) => [
    [
      "Your own records, or anything newer than the pictures. For those, open ",
      link("the queue", paths.desk("queue")),
      ".",
    ],
  ],
};
