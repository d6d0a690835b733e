// Answers a clean UVa 225 input with the naive search. Each extra leg doubles
// its time.

#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include "naive_golygons.h"

int main() {
  int cities = 0;
  for (std::cin >> cities; cities > 0; --cities) {
    std::size_t legs = 0;
    int count = 0;
    naive::Blocks blocks;
    for (std::cin >> legs >> count; count > 0; --count) {
      naive::Corner block;
      std::cin >> block.first >> block.second;
      blocks.insert(block);
    }
    if (!std::cin) break;
    const std::vector<std::string> walks = naive::golygons(legs, blocks);
    for (const std::string& walk : walks) std::cout << walk << '\n';
    std::cout << "Found " << walks.size() << " golygon(s).\n\n";
  }
  if (std::cin) return 0;
  std::cerr << "golygons_oracle: a number is missing or malformed\n";
  return 1;
}
