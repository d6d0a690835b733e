// Turns the first difference in a UVa 225 output into a city and a finding.
#pragma once

#include <sstream>
#include <string>

#include "../oracles/naive_golygons.h"
#include "lines.h"

// Right or misspelt, but not a debugging line such as "Found a way".
inline bool isCount(const Line& line) {
  const std::string ink = line.ink();
  const bool hasWord =
      startsWith(ink, "Found") || ink.find("golygon") != std::string::npos;
  const bool hasNumber = ink.find_first_of("0123456789") != std::string::npos;
  return hasWord && hasNumber;
}

inline bool isWalk(const Line& line) {
  const std::string ink = line.ink();
  return !ink.empty() && ink.find_first_not_of("nsew") == std::string::npos;
}

// A city's list of routes ends at its count line, or with the output.
inline bool endsList(const Line& line) { return line.atEnd() || isCount(line); }

inline Line endOfList(Line line) {
  while (!endsList(line)) line.advance();
  return line;
}

// Whether `walk` is in the list, from this line on.
inline bool listsFrom(Line line, const std::string& walk) {
  for (; !endsList(line); line.advance()) {
    if (isWalk(line) && line.ink() == walk) return true;
  }
  return false;
}

// Whether the list's count is right, given the routes before this line.
inline bool countsRight(Line line, std::size_t routesBefore) {
  std::size_t routes = routesBefore;
  for (; !endsList(line); line.advance()) {
    if (isWalk(line)) ++routes;
  }
  return startsWith(line.ink(), "Found" + std::to_string(routes) + "g");
}

// After `listed` routes, the output's list ends where a route should be. If the
// line taken for the count starts with that route, the two share a line.
// Otherwise, if the route comes in the next list, that may be the rest of this
// city. It is taken for another city only if both counts are right.
inline std::string findingOnShortList(const Difference& at,
                                      std::size_t listed) {
  const std::string wanted = at.expected.ink();
  if (startsWith(at.actual.ink(), wanted))
    return wanted + " needs a line of its own.";
  Line nextList = at.actual;
  nextList.advance();
  const bool isAnotherCity =
      countsRight(at.actual, listed) && countsRight(nextList, 0);
  if (listsFrom(nextList, wanted) && !isAnotherCity)
    return wanted + " is not listed before the count line.";
  return wanted + " is missing.";
}

// The output has a walk where another, or the count line, should be.
inline std::string findingOnWalk(const naive::City& city, Line firstExpected,
                                 const Difference& at) {
  const std::string wanted = at.expected.ink();
  const std::string found = at.actual.ink();
  if (isCount(at.expected) && endOfList(at.actual).atEnd())
    return "No count line follows.";
  const std::string fault = naive::fault(found, city);
  if (!fault.empty())
    return shown(found) + " is not a golygon here: " + fault + ".";
  if (!listsFrom(firstExpected, found))
    return found + " is a golygon here, but the expected file lacks it.";
  if (!listsFrom(at.expected, found)) return found + " is repeated.";
  if (listsFrom(at.actual, wanted))
    return found + " is out of order: " + wanted + " comes before it.";
  return wanted + " is missing.";
}

// Everything before `at` was right, from the city's first expected line on.
inline std::string finding(const naive::City& city, Line firstExpected,
                           const Difference& at) {
  if (isWalk(at.actual)) return findingOnWalk(city, firstExpected, at);
  if (!endsList(at.actual))
    return "This line is neither a route nor a count line.";
  if (!isCount(at.expected)) {
    const std::size_t listed = at.expected.number() - firstExpected.number();
    return findingOnShortList(at, listed);
  }
  if (at.actual.atEnd()) return "The count line is missing.";
  return "The count line is wrong.";
}

// An output's lines in order and byte for byte, without the blank ones.
struct LinesByKind {
  std::string counts, others;
};

inline LinesByKind linesByKind(const std::string& output) {
  LinesByKind lines;
  for (Line line(output); !line.atEnd(); line.advance()) {
    if (line.ink().empty()) continue;
    (isCount(line) ? lines.counts : lines.others) += line.text();
  }
  return lines;
}

// Whether the outputs differ at most in where their count lines stand among the
// others, and in blank lines.
inline bool agreeByKind(const std::string& expected,
                        const std::string& actual) {
  const LinesByKind wanted = linesByKind(expected);
  const LinesByKind found = linesByKind(actual);
  return found.counts == wanted.counts && found.others == wanted.others;
}

// Where a city's answer starts in the expected output.
struct CityStart {
  std::size_t number;
  Line line;
};

// A city's blank line belongs to it, and so does anything after the last.
inline CityStart cityOfLine(const std::string& expected, std::size_t number) {
  CityStart city = {1, Line(expected)};
  while (true) {
    Line next = endOfList(city.line);
    next.advance();
    next.skipBlankLines();
    if (next.atEnd() || next.number() > number) return city;
    city = {city.number + 1, next};
  }
}

inline std::string asIndentedInput(const naive::City& city) {
  std::ostringstream out;
  out << "  1\n"
      << "  " << city.legs << '\n'
      << "  " << city.blocks.size() << '\n';
  for (const naive::Corner& block : city.blocks)
    out << "  " << naive::text(block) << '\n';
  return out.str();
}

// The rest of the report's first sentence, the city as an input, and a finding
// unless only whitespace differs. An input that is not clean gets none of that.
inline std::string describeCity(const std::string& input,
                                const std::string& expected,
                                const std::string& actual, const Difference& at,
                                bool onlySpace) {
  const CityStart start = cityOfLine(expected, at.expected.number());
  std::istringstream in(input);
  std::size_t cities = 0;
  in >> cities;
  naive::City city = {};
  for (std::size_t i = 0; i < start.number && in; ++i) in >> city;
  if (!in || start.number > cities) return ".\n";

  std::string text = " in city " + std::to_string(start.number) + " of " +
                     std::to_string(cities) + ". That city alone:\n" +
                     asIndentedInput(city);
  if (onlySpace) return text;
  if (at.expected.atEnd())
    return text + "The output goes on after the last city.\n";
  if (agreeByKind(expected, actual)) {
    return text +
           "Every route and count line is right, but each count line must be "
           "printed just after its own city's routes.\n"
           "In C++, look for cout mixed with printf or puts after "
           "sync_with_stdio(false).\n";
  }
  text += finding(city, start.line, at) + '\n';
  if (start.number > 1) {
    text +=
        "If the city is right alone, look for state left by an earlier one. "
        "Look for an array overrun too.\n";
  }
  return text;
}
