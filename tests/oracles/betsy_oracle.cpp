// Answers Betsy's Tour by following every self-avoiding walk from the top-left
// cell, with no pruning. Practical up to N = 6.

#include <cstdint>
#include <iostream>
#include <vector>

using Farm = std::vector<std::vector<char>>;  // 1 for a visited cell

// A step off the top or the left wraps to a large number, and so is outside.
std::uint64_t tours(Farm& farm, unsigned row, unsigned column, unsigned left) {
  if (row >= farm.size() || column >= farm.size()) return 0;
  if (farm[row][column] != 0) return 0;
  if (left == 1) return row == farm.size() - 1 && column == 0 ? 1 : 0;
  farm[row][column] = 1;
  const std::uint64_t found = tours(farm, row - 1, column, left - 1) +
                              tours(farm, row + 1, column, left - 1) +
                              tours(farm, row, column - 1, left - 1) +
                              tours(farm, row, column + 1, left - 1);
  farm[row][column] = 0;
  return found;
}

int main() {
  unsigned size = 0;
  if (!(std::cin >> size)) {
    std::cerr << "betsy_oracle: expected N\n";
    return 1;
  }
  Farm farm(size, std::vector<char>(size));
  std::cout << tours(farm, 0, 0, size * size) << '\n';
}
