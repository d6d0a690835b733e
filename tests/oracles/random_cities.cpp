// usage: random_cities SEED CITIES LENGTH...
// Prints a UVa 225 input whose blocks lie on or beside real routes. Scattered
// blocks would mostly miss every route, and test nothing.

#include <iostream>
#include <random>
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
Item pick(const std::vector<Item>& items, std::mt19937& random) {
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

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) {
    std::cerr << "usage: random_cities SEED CITIES LENGTH...\n";
    return 2;
  }
  std::seed_seq seed = {std::stoi(argv[1])};
  std::mt19937 random(seed);
  const int cities = std::stoi(argv[2]);
  std::vector<Length> lengths;
  for (int i = 3; i < argc; ++i) {
    const std::size_t legs = std::stoul(argv[i]);
    if (legs > naive::kMaxLegs) {
      std::cerr << "random_cities: a length is outside 0 to 40\n";
      return 2;
    }
    lengths.push_back({legs, naive::golygons({legs, {}})});
  }
  std::cout << cities << '\n';
  for (int i = 0; i < cities; ++i) printCity(pick(lengths, random), random);
}
