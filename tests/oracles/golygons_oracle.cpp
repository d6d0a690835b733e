// Answers a clean UVa 225 input by the naive rules. Practical up to n = 32.

#include <iostream>

#include "naive_golygons.h"

int main() {
  int cities = 0;
  naive::City city = {};
  for (std::cin >> cities; cities > 0 && std::cin >> city; --cities) {
    const auto walks = naive::golygons(city);
    for (const auto& walk : walks) std::cout << walk << '\n';
    std::cout << "Found " << walks.size() << " golygon(s).\n\n";
  }
  if (std::cin) return 0;
  std::cerr << "golygons_oracle: a number is missing or malformed\n";
  return 1;
}
