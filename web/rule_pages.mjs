// A rule set's page of the manual, as the browser shows it. A player has no use for what it says
// about source files, the command line or scenario files, nor for links to the rest of the manual.
import { Marked } from "marked";

const FOR_AUTHORS =
  /^## (Replacing the charts|Mappings|Scenario keys|Procedures)\n[\s\S]*?(?=^## |$(?![\s\S]))/gm;
const TABLE_OF_SCENARIOS = /^\| scenario \|.*\n(\|.*\n)+/m;
const SOURCE_FILES = / \((`[\w/*]+\.c`(, )?)+\)/g;
const COMMAND_ASIDE = / \(`sandtable [^`]*`\)/g;
const SENTENCE = /[^ .\n](?:[^.\n]|\.(?![ \n])|\n(?![\n|#-]))*\.(?=[ \n])/g;
const NOT_FOR_PLAYERS = /`(sandtable |src\/)|\(#replacing-the-charts\)|\(\.\.\/club-campaign\.md\)/;

const marked = new Marked({
  renderer: {
    link: (_address, _title, text) => text,
    codespan: (text) => `<i>${text.replaceAll("_", " ")}</i>`,
  },
});

export const rulePage = (markdown) =>
  marked.parse(
    markdown
      .replace(/^# \w+: (.)/, (_heading, letter) => `# ${letter.toUpperCase()}`)
      .replace(FOR_AUTHORS, "")
      .replace(TABLE_OF_SCENARIOS, "")
      .replace(SOURCE_FILES, "")
      .replace(COMMAND_ASIDE, "")
      .replace(SENTENCE, (sentence) => (NOT_FOR_PLAYERS.test(sentence) ? "" : sentence)),
  );
