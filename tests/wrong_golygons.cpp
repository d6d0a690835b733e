// usage: wrong_golygons MISTAKE < INPUT
// A solution to UVa 225 that makes one common mistake, to show that the cases
// catch it. With any other argument it is right.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "oracles/naive_golygons.h"

namespace {

using naive::Corner;
using Corners = std::vector<Corner>;

bool holds(const Corners& corners, Corner corner) {
  return std::find(corners.begin(), corners.end(), corner) != corners.end();
}

bool accepts(const std::string& walk, const Corners& blocks,
             const std::string& mistake) {
  Corner at = {0, 0};
  Corners stops, passed;
  for (std::size_t leg = 1; leg <= walk.size(); ++leg) {
    for (std::size_t step = 1; step < leg; ++step) {
      const Corner midway = naive::moved(at, walk[leg - 1], step);
      if ((mistake != "checks-only-leg-ends" && holds(blocks, midway)) ||
          (mistake == "forbids-crossing" && holds(passed, midway)) ||
          (mistake == "forbids-passing-corner" && holds(stops, midway)) ||
          (mistake == "forbids-passing-origin" && midway == Corner(0, 0)))
        return false;
      passed.push_back(midway);
    }
    at = naive::moved(at, walk[leg - 1], leg);
    if (holds(blocks, at)) return false;
    if (mistake != "allows-second-stop" && holds(stops, at)) return false;
    stops.push_back(at);
  }
  return mistake != "demands-final-right-angle" ||
         naive::isVertical(walk.front()) != naive::isVertical(walk.back());
}

void printCity(std::size_t legs, const Corners& blocks,
               const std::string& mistake) {
  std::vector<std::string> walks;
  naive::closedWalks(legs, [&](const std::string& walk) {
    if (accepts(walk, blocks, mistake)) walks.push_back(walk);
  });
  if (mistake != "wrong-order") std::sort(walks.begin(), walks.end());
  for (const std::string& walk : walks) std::cout << walk << '\n';
  std::cout << "Found " << walks.size() << " golygon(s).\n";
}

}  // namespace

int main(int argc, char** argv) {
  const std::string mistake = argc > 1 ? argv[1] : "";
  int cities = 0;
  std::cin >> cities;
  naive::City city = {};
  Corners blocks;
  for (int number = 1; number <= cities && std::cin >> city; ++number) {
    if (mistake != "keeps-state") blocks.clear();
    blocks.insert(blocks.end(), city.blocks.begin(), city.blocks.end());
    printCity(city.legs, blocks, mistake);
    if (mistake != "drops-last-blank-line" || number < cities)
      std::cout << '\n';
  }
  while (mistake == "never-ends") std::cin >> city;
  while (mistake == "prints-for-ever") std::cout << "Found 0 golygon(s).\n\n";
  return mistake == "exits-with-error" ? 3 : 0;
}
