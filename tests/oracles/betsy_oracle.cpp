// Answers Betsy's Tour by following every self-avoiding walk from the top-left
// cell, with no pruning. Practical up to N = 6.

#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace {

class Farm {
 public:
  explicit Farm(unsigned size)
      : size_(size), visited_(size, std::vector<char>(size)) {}

  // A step off the top or the left wraps to a large number, and so is outside.
  std::uint64_t toursFrom(unsigned row, unsigned column, unsigned cellsLeft) {
    if (row >= size_ || column >= size_ || visited_[row][column] != 0) return 0;
    if (cellsLeft == 1) return row == size_ - 1 && column == 0 ? 1 : 0;
    visited_[row][column] = 1;
    const std::uint64_t tours = toursFrom(row - 1, column, cellsLeft - 1) +
                                toursFrom(row + 1, column, cellsLeft - 1) +
                                toursFrom(row, column - 1, cellsLeft - 1) +
                                toursFrom(row, column + 1, cellsLeft - 1);
    visited_[row][column] = 0;
    return tours;
  }

 private:
  unsigned size_;
  std::vector<std::vector<char>> visited_;
};

}  // namespace

int main() {
  unsigned size = 0;
  if (!(std::cin >> size)) {
    std::cerr << "betsy_oracle: N is missing or malformed; the oracles read "
                 "plain ASCII, with no byte-order mark\n";
    return 1;
  }
  std::string word;
  if (std::cin >> word) {
    std::cerr << "betsy_oracle: text follows N; give one N, with no count of "
                 "cases\n";
    return 1;
  }
  std::cout << Farm(size).toursFrom(0, 0, size * size) << '\n';
}
