// Golygons straight from the rules: make every sequence of turns, with no
// pruning, and judge each finished walk.
#ifndef TESTS_NAIVE_GOLYGONS_H_
#define TESTS_NAIVE_GOLYGONS_H_

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace naive {

using Corner = std::pair<long long, long long>;  // x, y
using Blocks = std::set<Corner>;

inline Corner moved(Corner from, char direction, long long distance) {
  if (direction == 'n') from.second += distance;
  if (direction == 's') from.second -= distance;
  if (direction == 'e') from.first += distance;
  if (direction == 'w') from.first -= distance;
  return from;
}

// Every street corner that a walk passes or stops at, in order.
inline std::vector<Corner> trace(const std::string& walk) {
  std::vector<Corner> corners = {{0, 0}};
  for (std::size_t leg = 1; leg <= walk.size(); ++leg) {
    for (std::size_t step = 0; step < leg; ++step) {
      corners.push_back(moved(corners.back(), walk[leg - 1], 1));
    }
  }
  return corners;
}

inline bool isAllowed(const std::string& walk, const Blocks& blocks) {
  const std::vector<Corner> corners = trace(walk);
  for (const Corner& corner : corners) {
    if (blocks.count(corner) != 0) return false;
  }
  std::set<Corner> stops;
  for (std::size_t leg = 1; leg <= walk.size(); ++leg) {
    stops.insert(corners[leg * (leg + 1) / 2]);
  }
  return stops.size() == walk.size();
}

// Fills in `walk` from one leg on, and collects the walks that end at home.
inline void closedWalks(std::string& walk, std::size_t done, Corner at,
                        std::vector<std::string>& closed) {
  if (done == walk.size()) {
    if (done > 0 && at == Corner(0, 0)) closed.push_back(walk);
    return;
  }
  const char* choices = "nsew";
  if (done > 0) {
    choices = walk[done - 1] == 'n' || walk[done - 1] == 's' ? "ew" : "ns";
  }
  for (; *choices != '\0'; ++choices) {
    walk[done] = *choices;
    const Corner stop = moved(at, *choices, static_cast<long long>(done) + 1);
    closedWalks(walk, done + 1, stop, closed);
  }
}

inline std::vector<std::string> golygons(std::size_t legs,
                                         const Blocks& blocks) {
  std::string scratch(legs, '?');
  std::vector<std::string> closed, allowed;
  closedWalks(scratch, 0, {0, 0}, closed);
  for (const std::string& walk : closed) {
    if (isAllowed(walk, blocks)) allowed.push_back(walk);
  }
  std::sort(allowed.begin(), allowed.end());
  return allowed;
}

}  // namespace naive

#endif  // TESTS_NAIVE_GOLYGONS_H_
