// Answers a clean UVa 225 input by the naive rules. Practical up to n = 32.

#include <iostream>
#include <string>
#include <vector>

#include "naive_golygons.h"

int main() {
  int cities = 0;
  std::cin >> cities;
  naive::City city = {};
  for (int i = 0; i < cities && std::cin >> city; ++i) {
    const std::vector<std::string> walks = naive::golygons(city);
    for (const std::string& walk : walks) std::cout << walk << '\n';
    std::cout << "Found " << walks.size() << " golygon(s).\n\n";
  }
  if (std::cin) return 0;
  std::cerr << "golygons_oracle: a number is missing or malformed\n";
  return 1;
}
