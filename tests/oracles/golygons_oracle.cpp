// Answers a clean UVa 225 input by the naive rules. Practical up to n = 32.
// Its output becomes a case's right answer, so it refuses a doubtful input.

#include <cctype>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "naive_golygons.h"

namespace {

void require(bool holds, const char* fault) {
  if (holds) return;
  std::cerr << "golygons_oracle: " << fault << '\n';
  std::exit(1);
}

class Input {
 public:
  std::vector<naive::City> cities() {
    std::vector<naive::City> all;
    for (std::size_t left = count(); left > 0; --left) all.push_back(city());
    std::string word;
    require(!(std::cin >> word),
            "text follows the last city; check the counts, or delete the text");
    return all;
  }

 private:
  naive::City city() {
    naive::City city = {count(), {}};
    require(city.legs <= naive::kMaxLegs, "a length is above 40");
    for (std::size_t left = count(); left > 0; --left) {
      const long long x = number();
      sawSplitBlock_ |= atLineStart_;
      city.blocks.emplace_back(x, number());
    }
    return city;
  }

  std::size_t count() {
    const long long value = number();
    require(0 <= value && value <= INT_MAX,
            "a count or a length is out of range");
    return static_cast<std::size_t>(value);
  }

  // Also reads the blanks after the number.
  long long number() {
    std::string word;
    require(!(std::cin >> word).fail(),
            "the input ends early; check the counts");
    std::istringstream digits(word);
    long long value = 0;
    require(digits >> value && digits.eof(),
            "a word is not a 64-bit integer; write numbers in plain ASCII, "
            "with blanks between them and no byte-order mark");
    sawSharedLine_ |= !atLineStart_;
    // With one number on each line, every block is split.
    require(!(sawSplitBlock_ && sawSharedLine_),
            "a block is split over two lines; check the counts");
    atLineStart_ = false;
    while (std::isspace(std::cin.peek()) != 0) {
      const int blank = std::cin.get();
      atLineStart_ |= blank == '\n' || blank == '\r';
    }
    return value;
  }

  bool atLineStart_ = true;
  bool sawSharedLine_ = false, sawSplitBlock_ = false;
};

}  // namespace

int main() {
  for (const naive::City& city : Input().cities()) {
    const std::vector<std::string> walks = naive::golygons(city);
    for (const std::string& walk : walks) std::cout << walk << '\n';
    std::cout << "Found " << walks.size() << " golygon(s).\n\n";
  }
}
