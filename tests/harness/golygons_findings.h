// Turns the first difference in a UVa 225 output into a city and a finding.
#pragma once

#include <sstream>
#include <string>

#include "../oracles/naive_golygons.h"
#include "lines.h"

// Right or misspelt, but not a debugging line such as "Found a way".
inline bool isCount(const Line& line) {
  const std::string ink = line.ink();
  return (ink.find("Found") == 0 || ink.find("golygon") != std::string::npos) &&
         ink.find_first_of("0123456789") != std::string::npos;
}

inline bool isWalk(const Line& line) {
  const std::string ink = line.ink();
  return !ink.empty() && ink.find_first_not_of("nsew") == std::string::npos;
}

// The first line from here on that is `walk`, a count line or the end.
inline Line seek(Line line, const std::string& walk) {
  while (!line.atEnd() && !isCount(line) &&
         !(isWalk(line) && line.ink() == walk))
    line.advance();
  return line;
}

inline bool listsFrom(Line line, const std::string& walk) {
  return isWalk(seek(line, walk));
}

// Whether the next count line counts `routes`, and those on the way to it.
inline bool countsRight(Line line, std::size_t routes) {
  for (; !line.atEnd() && !isCount(line); line.advance())
    routes += isWalk(line) ? 1U : 0U;
  return line.ink().find("Found" + std::to_string(routes) + "g") == 0;
}

// After `listed` routes, the output has a count line or its end in place of a
// route. What follows may be the rest of this city, unless both counts add up.
inline std::string unlisted(const Difference& at, std::size_t listed) {
  Line next = at.actual;
  next.advance();
  const bool sure = !listsFrom(next, at.expected.ink()) ||
                    (countsRight(at.actual, listed) && countsRight(next, 0));
  return at.expected.ink() +
         (sure ? " is missing." : " is not listed before the count line.");
}

// Everything before `at` was right. `first` is the city's first expected line.
inline std::string finding(const naive::City& city, Line first,
                           const Difference& at) {
  const std::string wanted = at.expected.ink(), found = at.actual.ink();
  if (at.actual.atEnd() || isCount(at.actual)) {
    if (!isCount(at.expected))
      return unlisted(at, at.expected.number() - first.number());
    return at.actual.atEnd() ? "The count line is missing."
                             : "The count line is wrong.";
  }
  if (!isWalk(at.actual))
    return "This line is neither a route nor a count line.";
  if (isCount(at.expected) && seek(at.actual, "").atEnd())
    return "No count line follows.";
  const std::string fault = naive::fault(found, city);
  if (!fault.empty())
    return shown(found) + " is not a golygon here: " + fault + ".";
  if (!listsFrom(first, found))
    return found + " is a golygon here, but the expected file lacks it.";
  if (!listsFrom(at.expected, found)) return found + " is repeated.";
  if (listsFrom(at.actual, wanted))
    return found + " is out of order: " + wanted + " comes before it.";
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
  for (Line line = first;; first = line, ++number) {
    line = seek(line, "");
    line.advance();
    line.skipBlankLines();
    if (line.atEnd() || line.number() > at.expected.number()) break;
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
           "one. Look for an array overrun too.\n";
  return out.str();
}
