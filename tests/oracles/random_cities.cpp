// usage: random_cities SEED CITIES LENGTH...
// Prints a UVa 225 input whose blocks lie on or beside real routes. Scattered
// blocks would mostly miss every route, and test nothing.

#include <climits>
#include <cstdlib>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "naive_golygons.h"

namespace {

struct Length {
  std::size_t legs;
  std::vector<std::string> walks;
};

// By remainder, since the standard distributions differ between libraries.
template <typename Item>
const Item& pick(const std::vector<Item>& items, std::mt19937& random) {
  return items[random() % items.size()];
}

void printCity(const Length& length, std::mt19937& random) {
  const int blocks = pick<int>({0, 1, 1, 2, 2, 3, 5, 8}, random);
  std::cout << length.legs << '\n' << blocks << '\n';
  for (int i = 0; i < blocks; ++i) {
    naive::Corner block = {0, 0};
    if (!length.walks.empty())
      block = pick(naive::trace(pick(length.walks, random)), random);
    const char side = pick<char>({'n', 's', 'e', 'w'}, random);
    const auto distance = pick<std::size_t>({0, 0, 1, 2}, random);
    std::cout << naive::text(naive::moved(block, side, distance)) << '\n';
  }
}

struct Range {
  int least, most;
};

const Range kSeeds = {INT_MIN, INT_MAX};
const Range kCities = {0, INT_MAX};
const Range kLegs = {0, naive::kMaxLegs};

std::string text(Range range) {
  return std::to_string(range.least) + " to " + std::to_string(range.most);
}

[[noreturn]] void refuse() {
  std::cerr << "usage: random_cities SEED CITIES LENGTH...\n"
            << "Each argument is one integer:\n"
            << "  SEED    " << text(kSeeds) << '\n'
            << "  CITIES  " << text(kCities) << '\n'
            << "  LENGTH  " << text(kLegs) << '\n';
  std::exit(2);
}

int integerIn(Range range, const char* argument) {
  std::istringstream digits(argument);
  int value = 0;
  const bool isInteger = digits >> std::noskipws >> value && digits.eof();
  if (!isInteger || value < range.least || value > range.most) refuse();
  return value;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) refuse();
  std::seed_seq seed = {integerIn(kSeeds, argv[1])};
  std::mt19937 random(seed);
  const int cities = integerIn(kCities, argv[2]);
  std::vector<Length> lengths;
  for (int i = 3; i < argc; ++i) {
    const auto legs = static_cast<std::size_t>(integerIn(kLegs, argv[i]));
    lengths.push_back({legs, {}});
  }
  // The searches can be slow, so they wait until every argument is checked.
  for (Length& length : lengths)
    length.walks = naive::golygons({length.legs, {}});
  std::cout << cities << '\n';
  for (int i = 0; i < cities; ++i) printCity(pick(lengths, random), random);
}
