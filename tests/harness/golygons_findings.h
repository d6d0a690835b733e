// Turns the first difference in a UVa 225 output into a city and a finding.
#ifndef TESTS_HARNESS_GOLYGONS_FINDINGS_H_
#define TESTS_HARNESS_GOLYGONS_FINDINGS_H_

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>

#include "../oracles/naive_golygons.h"
#include "lines.h"

namespace judge {

inline bool isCount(const Line& line) { return line.ink().find("Found") == 0; }

inline bool isWalk(const Line& line) {
  const std::string ink = line.ink();
  return !ink.empty() && ink.find_first_not_of("nsew") == std::string::npos;
}

// Moves on to the city's count line or the end, and says if it passed `walk`.
inline bool passes(Line& line, const std::string& walk) {
  bool passed = false;
  for (; !line.atEnd() && !isCount(line); line.advance())
    passed = passed || line.ink() == walk;
  return passed;
}

// Everything before `at` was right. `first` is the city's first expected line.
inline std::string finding(const naive::City& city, Line first,
                           const Difference& at) {
  const std::string wanted = at.expected.ink();
  const std::string found = at.actual.ink();
  Line count = at.actual;
  const bool wantedComesLater = passes(count, wanted);
  if (isCount(at.expected) && !isWalk(at.actual))
    return at.actual.atEnd() ? "The count line is missing."
                             : "The count line is wrong.";
  if (isCount(at.expected) && count.atEnd()) return "No count line follows.";
  if (isWalk(at.actual)) {
    const std::string fault = naive::fault(found, city);
    if (!fault.empty())
      return shown(found) + " is not a golygon here: " + fault + ".";
    if (isCount(at.expected) || found < wanted) {
      return found +
             (passes(first, found)
                  ? " is repeated."
                  : " is a golygon here, but the expected file lacks it.");
    }
    if (wantedComesLater)
      return found + " is out of order: " + wanted + " comes before it.";
  } else if (!at.actual.atEnd() && !isCount(at.actual)) {
    return "This line is neither a route nor a count line.";
  }
  return wanted + " is missing.";
}

// The rest of the report's first sentence, the city as an input, and a finding
// unless only whitespace differs. An input that is not clean gets none of that.
inline std::string describeCity(const std::string& input,
                                const std::string& expected,
                                const Difference& at, bool onlySpace) {
  std::istringstream in(input);
  std::size_t cities = 0;
  in >> cities;

  // A city's blank line belongs to it, and so does anything after the last.
  std::size_t number = 1;
  Line first(expected);
  bool counted = false;
  for (Line line(expected);
       line.number() <= at.expected.number() && !line.atEnd(); line.advance()) {
    if (line.ink().empty()) continue;
    if (counted) {
      ++number;
      first = line;
    }
    counted = isCount(line);
  }

  naive::City city = {};
  for (std::size_t i = 0; i < number && in; ++i) in >> city;
  if (!in || number > cities) return ".\n";
  std::ostringstream out;
  out << " in city " << number << " of " << cities << ". That city alone:\n"
      << "  1\n  " << city.legs << "\n  " << city.blocks.size() << '\n';
  for (const naive::Corner& block : city.blocks)
    out << "  " << naive::text(block) << '\n';
  if (onlySpace) return out.str();
  out << (at.expected.atEnd() ? "The output goes on after the last city."
                              : finding(city, first, at))
      << '\n';
  if (number > 1 && !at.expected.atEnd())
    out << "If the city is right alone, look for state left by an earlier "
           "one.\n";
  return out.str();
}

}  // namespace judge

#endif  // TESTS_HARNESS_GOLYGONS_FINDINGS_H_
