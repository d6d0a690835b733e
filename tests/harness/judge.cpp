// usage: judge EXPECTED ACTUAL [GOLYGONS_INPUT]
// Compares two files byte for byte, except that CRLF counts as LF and that
// EXPECTED may start with a byte-order mark. If they differ, it prints a
// verdict and the first difference, and exits 1.

#include <cstddef>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>

#include "golygons_findings.h"
#include "lines.h"

namespace judge {
namespace {

// Enough to finish the city in which an output goes wrong. No more is read.
const std::size_t kMaxSurplus = 1 << 20;

std::string load(const std::string& path, std::size_t limit) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path);
  std::string text;
  for (char c = 0; text.size() < limit && file.get(c);) {
    if (c != '\r' || file.peek() != '\n') text += c;
  }
  return text;
}

std::string loadAsSaved(const std::string& path) {
  const std::string mark = "\xEF\xBB\xBF";
  std::string text = load(path, std::string::npos);
  if (text.compare(0, mark.size(), mark) == 0) text.erase(0, mark.size());
  return text;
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

}  // namespace
}  // namespace judge

int main(int argc, char** argv) try {
  using namespace judge;
  if (argc != 3 && argc != 4)
    throw std::runtime_error("usage: judge EXPECTED ACTUAL [GOLYGONS_INPUT]");
  const std::string expected = loadAsSaved(argv[1]);
  const std::string actual = load(argv[2], expected.size() + kMaxSurplus);
  if (actual == expected) return 0;

  // A wrong answer is shown where it is wrong, not at an earlier stray space.
  const bool onlySpace = withoutSpace(actual) == withoutSpace(expected);
  const Difference at =
      firstDifference({Line(expected), Line(actual)}, !onlySpace);
  std::cout << (onlySpace ? "Presentation error" : "Wrong answer")
            << (argc == 4 ? describeCity(loadAsSaved(argv[3]), expected, at,
                                         onlySpace)
                          : ".\n")
            << "At line " << at.actual.number() << ":\n"
            << "  expected " << at.expected.quoted() << '\n'
            << "  found    " << at.actual.quoted() << '\n';
  return 1;
} catch (const std::exception& error) {
  std::cout << "judge: " << error.what() << '\n';
  return 2;
}
