// usage: judge EXPECTED ACTUAL [GOLYGONS_INPUT]
// Compares two files byte for byte, except that CRLF counts as LF and that an
// editor may have saved EXPECTED. If they differ, it prints a verdict and the
// first difference, and exits 1.
// usage: judge MESSAGES
// Prints the first and last lines of a program's standard error.

#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "golygons_findings.h"
#include "lines.h"

// Enough to finish the city in which an output goes wrong. No more is read.
const std::size_t kMaxSurplus = 1 << 20;

std::string load(const std::string& path, std::size_t limit) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path);
  std::string text;
  for (char c = 0; text.size() < limit && file.get(c);)
    if (c != '\r' || file.peek() != '\n') text += c;
  return text;
}

// An editor may add a byte-order mark, and drop the final line ends.
std::string loadAsSaved(const std::string& path, bool endsInBlankLine) {
  std::string text = load(path, std::string::npos);
  if (text.compare(0, 3, "\xEF\xBB\xBF") == 0) text.erase(0, 3);
  if (text.empty()) return text;
  if (text.back() != '\n') text += '\n';
  if (endsInBlankLine && text.rfind("\n\n") != text.size() - 2) text += '\n';
  return text;
}

// A sanitizer gives the cause first, and Python last. So both ends are shown,
// of the file and of a long line.
void printEnds(const std::string& path) {
  const std::size_t lines = 12, bytes = 160;  // at each end
  std::ifstream file(path);
  std::vector<std::string> kept;
  for (std::string line; std::getline(file, line);) {
    if (line.size() > 2 * bytes)
      line.replace(bytes, line.size() - 2 * bytes, "...");
    kept.push_back(line);
    if (kept.size() <= 2 * lines + 1) continue;
    kept.erase(kept.begin() + lines);
    kept[lines] = "...";
  }
  for (const std::string& line : kept) std::cout << "  " << line << '\n';
}

Difference firstDifference(Difference at, bool ignoreSpace) {
  for (;; at.expected.advance(), at.actual.advance()) {
    if (ignoreSpace) {
      at.expected.skipBlankLines();
      at.actual.skipBlankLines();
    }
    const bool same = ignoreSpace ? at.expected.ink() == at.actual.ink()
                                  : at.expected.text() == at.actual.text();
    if (!same || at.expected.atEnd()) return at;
  }
}

int main(int argc, char** argv) try {
  if (argc < 2 || argc > 4)
    throw std::runtime_error("usage: judge EXPECTED ACTUAL [GOLYGONS_INPUT]");
  if (argc == 2) {
    printEnds(argv[1]);
    return 0;
  }
  const std::string expected = loadAsSaved(argv[1], argc == 4);
  const std::string actual = load(argv[2], expected.size() + kMaxSurplus);
  if (actual == expected) return 0;

  // A wrong answer is shown where it is wrong, not at an earlier stray space.
  const bool onlySpace = inkOf(actual) == inkOf(expected);
  const Difference at =
      firstDifference({Line(expected), Line(actual)}, !onlySpace);
  const std::string input = argc == 4 ? loadAsSaved(argv[3], false) : "";
  std::cout << (onlySpace ? "Presentation error" : "Wrong answer")
            << describeCity(input, expected, at, onlySpace) << "At line "
            << at.actual.number() << ":\n"
            << "  expected " << at.expected.quoted() << '\n'
            << "  found    " << at.actual.quoted() << '\n';
  return 1;
} catch (const std::exception& error) {
  std::cout << "judge: " << error.what() << '\n';
  return 2;
}
