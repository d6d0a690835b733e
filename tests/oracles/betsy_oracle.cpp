// Answers Betsy's Tour by following every self-avoiding walk from the top-left
// cell, with no pruning. Practical up to N = 6.

#include <cstdint>
#include <cstdlib>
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

void require(bool holds, const char* fault) {
  if (holds) return;
  std::cerr << "betsy_oracle: " << fault << '\n';
  std::exit(1);
}

unsigned readSize() {
  long long size = 0;
  require(!(std::cin >> size).fail(),
          "N is missing or malformed; the oracles read plain ASCII, with no "
          "byte-order mark");
  require(1 <= size && size <= 22, "N is outside 1 to 22");
  std::string word;
  require(!(std::cin >> word),
          "text follows N; give one N with no count of cases, and delete the "
          "text");
  return static_cast<unsigned>(size);
}

}  // namespace

int main() {
  const unsigned size = readSize();
  std::cout << Farm(size).toursFrom(0, 0, size * size) << '\n';
}
