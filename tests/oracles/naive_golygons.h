// Golygons straight from the rules: make every walk that ends at home, and
// judge each one when it is finished.
#pragma once

#include <algorithm>
#include <functional>
#include <istream>
#include <string>
#include <utility>
#include <vector>

namespace naive {

using Corner = std::pair<long long, long long>;  // x, y
using OnWalk = std::function<void(const std::string&)>;

// The longest length that src/golygons.cpp takes. It puts 20 legs on an axis,
// so closedAlong can count through their signs even in a 32-bit size_t.
const std::size_t kMaxLegs = 40;

struct City {
  std::size_t legs;
  std::vector<Corner> blocks;
};

inline std::istream& operator>>(std::istream& in, City& city) {
  int count = 0;
  Corner block;
  city.blocks.clear();
  in >> city.legs >> count;
  for (; count > 0 && in >> block.first >> block.second; --count)
    city.blocks.push_back(block);
  return in;
}

inline std::string text(Corner corner) {
  return std::to_string(corner.first) + " " + std::to_string(corner.second);
}

inline bool isVertical(char direction) {
  return direction == 'n' || direction == 's';
}

inline Corner moved(Corner from, char direction, std::size_t distance) {
  const auto length = static_cast<long long>(distance);
  if (direction == 'n') from.second += length;
  if (direction == 's') from.second -= length;
  if (direction == 'e') from.first += length;
  if (direction == 'w') from.first -= length;
  return from;
}

// Every street corner that a walk passes or stops at, in order.
inline std::vector<Corner> trace(const std::string& walk) {
  std::vector<Corner> corners = {{0, 0}};
  for (std::size_t leg = 1; leg <= walk.size(); ++leg) {
    for (std::size_t step = 0; step < leg; ++step)
      corners.push_back(moved(corners.back(), walk[leg - 1], 1));
  }
  return corners;
}

inline bool liesOnLeg(Corner point, Corner from, Corner to) {
  const Corner low = std::min(from, to);
  const Corner high = std::max(from, to);
  return low.first <= point.first && point.first <= high.first &&
         low.second <= point.second && point.second <= high.second;
}

// The first rule that a walk of the letters n, s, e and w breaks, or "".
inline std::string fault(const std::string& walk, const City& city) {
  using std::to_string;
  if (walk.size() != city.legs) {
    return "it has " + to_string(walk.size()) + " legs, not " +
           to_string(city.legs);
  }
  std::vector<Corner> stops;
  Corner at = {0, 0};
  for (std::size_t leg = 1; leg <= walk.size(); ++leg) {
    const Corner from = at;
    at = moved(from, walk[leg - 1], leg);
    if (leg > 1 && isVertical(walk[leg - 1]) == isVertical(walk[leg - 2]))
      return "leg " + to_string(leg) + " does not turn at a right angle";
    for (const Corner& block : city.blocks) {
      if (liesOnLeg(block, from, at))
        return "leg " + to_string(leg) + " touches the block at " + text(block);
    }
    const auto earlier = std::find(stops.begin(), stops.end(), at);
    if (earlier != stops.end()) {
      return "legs " + to_string(earlier - stops.begin() + 1) + " and " +
             to_string(leg) + " both stop at " + text(at);
    }
    stops.push_back(at);
  }
  return at == Corner(0, 0) ? "" : "it ends at " + text(at) + ", not at 0 0";
}

// Fills in `walk` from one leg on with every sequence of turns.
inline void tryEveryTurn(std::string& walk, std::size_t done, Corner at,
                         const OnWalk& onClosed) {
  if (done == walk.size()) {
    if (done > 0 && at == Corner(0, 0)) onClosed(walk);
    return;
  }
  const char* choices = "nsew";
  if (done > 0) choices = isVertical(walk[done - 1]) ? "ew" : "ns";
  for (; *choices != '\0'; ++choices) {
    walk[done] = *choices;
    tryEveryTurn(walk, done + 1, moved(at, *choices, done + 1), onClosed);
  }
}

// The ways to point legs first, first + 2, ... along one axis that cancel out.
inline std::vector<std::string> closedAlong(const char* axis, std::size_t first,
                                            std::size_t legs) {
  std::vector<std::string> closed;
  const std::size_t count = (legs - first) / 2 + 1;
  for (std::size_t signs = 0; signs >> count == 0; ++signs) {
    std::string letters;
    Corner at = {0, 0};
    for (std::size_t i = 0; i < count; ++i) {
      letters += axis[(signs >> i) % 2];
      at = moved(at, letters.back(), first + 2 * i);
    }
    if (at == Corner(0, 0)) closed.push_back(letters);
  }
  return closed;
}

// The odd legs share one axis and the even legs the other. So a closed walk is
// one that closes along each, interleaved.
inline void pairAxes(std::size_t legs, const char* oddAxis,
                     const char* evenAxis, const OnWalk& onClosed) {
  const std::vector<std::string> evens = closedAlong(evenAxis, 2, legs);
  std::string walk(legs, '?');
  for (const std::string& odd : closedAlong(oddAxis, 1, legs)) {
    for (const std::string& even : evens) {
      for (std::size_t i = 0; i < legs; ++i)
        walk[i] = (i % 2 == 0 ? odd : even)[i / 2];
      onClosed(walk);
    }
  }
}

inline void closedWalks(std::size_t legs, const OnWalk& onClosed) {
  const std::size_t mostForEveryTurn = 24;  // each leg doubles its time
  if (legs <= mostForEveryTurn) {
    std::string walk(legs, '?');
    tryEveryTurn(walk, 0, {0, 0}, onClosed);
  } else {
    pairAxes(legs, "ew", "ns", onClosed);
    pairAxes(legs, "ns", "ew", onClosed);
  }
}

inline std::vector<std::string> golygons(const City& city) {
  std::vector<std::string> allowed;
  closedWalks(city.legs, [&](const std::string& walk) {
    if (fault(walk, city).empty()) allowed.push_back(walk);
  });
  std::sort(allowed.begin(), allowed.end());
  return allowed;
}

}  // namespace naive
