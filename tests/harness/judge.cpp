// usage: judge EXPECTED ACTUAL [GOLYGONS_INPUT]
// Compares two files byte for byte, except that CRLF counts as LF and that an
// editor may have saved EXPECTED. If they differ, it prints a verdict and the
// first difference, and exits 1.
//
// usage: judge OUTPUT
// Prints the first and last lines of what a program wrote to a stream or to
// betsy.out, and a sanitizer's findings and summary.

#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>

#include "golygons_findings.h"
#include "lines.h"

namespace {

// Enough to finish the city in which an output goes wrong. No more is read.
const std::size_t kMaxSurplus = 1 << 20;

std::string load(const std::string& path, std::size_t maxBytes) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path);
  std::string text;
  char c = 0;
  while (text.size() < maxBytes && file.get(c)) {
    const bool startsCrlf = c == '\r' && file.peek() == '\n';
    if (!startsCrlf) text += c;
  }
  return text;
}

// An editor may add a byte-order mark, and drop the last line's end.
std::string loadAsSaved(const std::string& path) {
  const std::string mark = "\xEF\xBB\xBF";
  std::string text = load(path, std::string::npos);
  if (startsWith(text, mark)) text.erase(0, mark.size());
  if (!text.empty() && text.back() != '\n') text += '\n';
  return text;
}

// It may drop the blank line after a golygons output's last city too.
void restoreBlankLine(std::string& text) {
  if (!text.empty() && text.rfind("\n\n") != text.size() - 2) text += '\n';
}

Difference firstUnequalLines(Line expected, Line actual) {
  while (!expected.atEnd() && expected.text() == actual.text()) {
    expected.advance();
    actual.advance();
  }
  return {expected, actual};
}

Difference firstUnequalInk(Line expected, Line actual) {
  while (true) {
    expected.skipBlankLines();
    actual.skipBlankLines();
    if (expected.atEnd() || expected.ink() != actual.ink())
      return {expected, actual};
    expected.advance();
    actual.advance();
  }
}

// `input` is empty unless the outputs are golygons'.
void printVerdict(const std::string& expected, const std::string& actual,
                  const std::string& input) {
  // A wrong answer is shown where it is wrong, not at an earlier stray space.
  const bool onlySpace = inkOf(actual) == inkOf(expected);
  const Difference at = onlySpace
                            ? firstUnequalLines(Line(expected), Line(actual))
                            : firstUnequalInk(Line(expected), Line(actual));
  std::cout << (onlySpace ? "Presentation error" : "Wrong answer");
  if (expected.empty())  // so it has no city to find
    std::cout << ".\nThe expected output is empty.\n";
  else
    std::cout << describeCity(input, expected, actual, at, onlySpace);
  std::cout << "At line " << at.actual.number() << ":\n"
            << "  expected " << at.expected.quoted() << '\n'
            << "  found    " << at.actual.quoted() << '\n';
}

// Returns the exit status.
int compare(const std::string& expectedPath, const std::string& actualPath,
            const std::string& inputPath) {
  const bool isGolygons = !inputPath.empty();
  std::string expected = loadAsSaved(expectedPath);
  if (isGolygons) restoreBlankLine(expected);
  const std::string actual = load(actualPath, expected.size() + kMaxSurplus);
  if (actual == expected) return 0;
  printVerdict(expected, actual, isGolygons ? loadAsSaved(inputPath) : "");
  return 1;
}

std::string withoutMiddle(const std::string& line) {
  const std::size_t bytesAtEachEnd = 160;
  if (line.size() <= 2 * bytesAtEachEnd) return line;
  return line.substr(0, bytesAtEachEnd) + "..." +
         line.substr(line.size() - bytesAtEachEnd);
}

// A control byte could hide the rest of the report, so all but a tab are spelt
// out. Bytes above ASCII stay, since they may be UTF-8.
std::string readable(std::string line) {
  if (!line.empty() && line.back() == '\r') line.pop_back();  // of a CRLF
  std::string text;
  for (char c : withoutMiddle(line)) {
    const bool stays = c == '\t' || (c & 0x80) != 0;
    text += stays ? std::string(1, c) : shown(c);
  }
  return text;
}

// Whether a sanitizer's report of a fault starts on this line.
bool isFinding(const std::string& line) {
  return line.find(": runtime error: ") != std::string::npos ||
         line.find("==ERROR: ") != std::string::npos;
}

// Java gives the cause first, and Python last. So both ends are shown. A
// sanitizer's reports can fall between them. Only the last fault can have ended
// the program, so it keeps its summary and the lines around its finding: an
// abort's message comes before, and the stack after. An earlier fault may still
// be the cause, so the first few keep their finding's own line.
void printExcerpt(const std::string& path) {
  const std::size_t linesAtEachEnd = 12, linesBesideFinding = 12;
  const std::size_t firstFindings = 12;
  // CMake's own time limit may leave a program running, and printing faster
  // than this reads. So only the lines that it has begun by now are counted.
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  std::streamoff unread = file.tellg();
  file.seekg(0);
  std::string line;
  std::size_t lines = 0, lastFinding = 0, lastSummary = 0;
  while (unread > 0 && std::getline(file, line)) {
    unread -= static_cast<std::streamoff>(line.size() + 1);
    ++lines;
    if (isFinding(line)) lastFinding = lines;
    if (startsWith(line, "SUMMARY: ")) lastSummary = lines;
  }

  file.clear();
  file.seekg(0);
  bool inGap = false;
  std::size_t findings = 0;
  for (std::size_t at = 1; at <= lines && std::getline(file, line); ++at) {
    const bool nearEnd = at <= linesAtEachEnd || at + linesAtEachEnd > lines;
    const bool nearLastFinding = lastFinding > 0 &&
                                 at + linesBesideFinding >= lastFinding &&
                                 at <= lastFinding + linesBesideFinding;
    const bool earlyFinding = isFinding(line) && ++findings <= firstFindings;
    const bool kept =
        nearEnd || nearLastFinding || earlyFinding || at == lastSummary;
    if (kept) std::cout << "  " << readable(line) << '\n';
    if (!kept && !inGap) std::cout << "  ...\n";
    inGap = !kept;
  }
}

}  // namespace

int main(int argc, char** argv) try {
  switch (argc - 1) {
    case 1: printExcerpt(argv[1]); return 0;
    case 2: return compare(argv[1], argv[2], "");
    case 3: return compare(argv[1], argv[2], argv[3]);
    default:
      throw std::runtime_error("usage: judge EXPECTED ACTUAL [GOLYGONS_INPUT]");
  }
} catch (const std::exception& error) {
  std::cout << "judge: " << error.what() << '\n';
  return 2;
}
