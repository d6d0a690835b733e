/*
ID: your_id
TASK: betsy
LANG: C++11
*/
// To submit, put your ID above and uncomment the next line.
// #define USACO

// USACO, Betsy's Tour: count the paths over an N x N grid that start top-left,
// end bottom-left, and visit every cell once.
// Input, output and limits: see kHelp.
// Method: a pruned depth-first search for the judge's boards, and a frontier
//   dynamic programme for larger ones. Neither needs the other.
// Cost: the search is exponential in N^2. The frontier's time and memory grow
//   about threefold with each step of N.
// Tested: against a search with no pruning, each other, and OEIS A000532.

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <new>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace {

using std::size_t;

// The tour grows from both corners. Its two finished pieces end at `head` and
// `tail`, and the search counts the ways to join them through all the `open`
// (unvisited) cells. Each piece starts in a corner, so every closed cell is
// chained to the wall: the splitting cuts rest on that.
namespace search {

const int kMaxSize = 8;

// A set of cells: bit 8 * row + column.
using Cells = std::uint64_t;
const Cells kLeftColumn = 0x0101010101010101;

Cells cellAt(int row, int column) { return Cells{1} << (8 * row + column); }
Cells withoutFirst(Cells cells) { return cells & (cells - 1); }
bool several(Cells cells) { return withoutFirst(cells) != 0; }

// The cells whose neighbour on each side is in a given set. The cuts use these
// to test the whole board at once.
struct Sides {
  explicit Sides(Cells set)
      : up(set << 8),
        down(set >> 8),
        left(set << 1 & ~kLeftColumn),
        right((set & ~kLeftColumn) >> 1) {}

  Cells any() const { return up | down | left | right; }
  Cells twoOrMore() const {
    return (up & down) | (left & right) | ((up | down) & (left | right));
  }

  Cells up, down, left, right;
};

// Forced cell. An open cell needs a way in and a way out. If it has fewer than
// two among the open cells and the other end, the step about to be taken is
// its last chance to get one. Two such cells cannot both have that step.
Cells keepForcedCell(Cells steps, Cells otherEnd, Cells open) {
  const Cells forced = steps & ~Sides(open | otherEnd).twoOrMore();
  if (several(forced)) return 0;
  return forced != 0 ? forced : steps;
}

// Split corridor. Entering * completes a barrier from wall to wall, with open
// cells on both sides of it. The path can go on to only one of them.
//       .
//     # * #
//       .
Cells splitsCorridor(Cells open) {
  const Sides is(open);
  return (is.up & is.down & ~is.left & ~is.right) |
         (is.left & is.right & ~is.up & ~is.down);
}

// Split corner. The same, with a barrier through the cell on *'s diagonal.
//     . #
//     * .
Cells splitsCorner(Cells open) {
  const Sides is(open);
  const Sides left(is.left), right(is.right);  // left.up: the diagonal is open
  return (is.up & ((is.left & ~left.up) | (is.right & ~right.up))) |
         (is.down & ((is.left & ~left.down) | (is.right & ~right.down)));
}

// The cells that `end` can step to without losing every tour.
inline Cells stepsFrom(Cells end, Cells otherEnd, Cells open) {
  const Cells steps = keepForcedCell(Sides(end).any() & open, otherEnd, open);
  return steps & ~splitsCorridor(open) & ~splitsCorner(open);
}

class Search {
 public:
  // Moves each end while it has one choice, and branches when both have more.
  std::uint32_t count(Cells head, Cells tail, Cells open) {
    while (open != 0) {
      if (head == tail) return 0;  // the ends met with cells left over
      const Cells headSteps = stepsFrom(head, tail, open);
      const Cells tailSteps = stepsFrom(tail, head, open);
      if (headSteps == 0 || tailSteps == 0) return 0;
      if (several(headSteps) && several(tailSteps)) {
        return branch(head, headSteps, tail, open);
      }
      if (!several(headSteps)) head = headSteps;
      if (!several(tailSteps)) tail = tailSteps;
      open &= ~(head | tail);
    }
    return ((head | Sides(head).any()) & tail) != 0 ? 1 : 0;
  }

 private:
  // Different beginnings often leave the same ends and open cells, and so the
  // same count. A slot keeps its whole key: a collision only costs a recount.
  struct Slot {
    Cells ends, open;
    std::uint32_t tours;
  };
  static const int kCacheBits = 12;

  std::uint32_t branch(Cells head, Cells steps, Cells tail, Cells open) {
    const Cells ends = head | tail;
    const Cells hash = (open + 3 * ends) * 0x9E3779B97F4A7C15;  // 2^64 / phi
    Slot& slot = cache_[static_cast<size_t>(hash >> (64 - kCacheBits))];
    if (slot.ends == ends && slot.open == open) return slot.tours;
    std::uint32_t tours = 0;
    for (; steps != 0; steps = withoutFirst(steps)) {
      const Cells step = steps ^ withoutFirst(steps);
      tours += count(step, tail, open ^ step);
    }
    slot = {ends, open, tours};
    return tours;
  }

  std::vector<Slot> cache_ = std::vector<Slot>(1 << kCacheBits);
};

std::uint32_t countTours(int size) {
  Cells board = 0;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) board |= cellAt(row, column);
  }
  const Cells start = cellAt(0, 0), target = cellAt(size - 1, 0);
  return Search().count(start, target, board & ~(start | target));
}

}  // namespace search

// Turn the board so that the tour's ends are the top corners, and join them
// outside it: a tour is now a cycle. Cover the cells one by one, in snake
// order. The frontier between covered cells and the rest is N + 1 cell sides
// long: one side under each column, and one at the kink. Behind it, the cycle
// is a set of strands, each with both ends on the frontier. Strands cannot
// cross, so their ends spell a word of matched brackets, with a dot for each
// side that no strand uses.
//
//     +-----------+
//     |           |
//     o   o---o   o      N = 4, with the top row and one more cell covered.
//     |   |   |   |      Along the frontier, the word is .(())
//     o-( (   )   )
//     .
//
// Invariant: for each word, the sweep holds the number of ways to draw strands
// that spell it, pass through every covered cell, and close no loop.
//
// Covering a cell rewrites the kink's letter and the one beside it:
//
//     ..      ->  ()            a new strand turns in the cell
//     x., .x  ->  x. and .x     a strand passes through, and leaves either way
//     )(      ->  ..            two strands join
//     ((a)b)  ->  ..a(b)        two nested strands join, and the inner one's
//     (a(b))  ->  (a)b..        other end is flipped
//     ()                        a loop closes: only the last cell may do that
//
// Word by word, that is slow. So each word is cut at the middle of the board,
// into a near half that holds the kink and a far half. Words with the same near
// half change alike, and their counts move together, as one row of a table.
namespace frontier {

const int kMaxSize = 21;

// A count in base 10^18, lowest limb first. It throws rather than wrap.
template <size_t Limbs>
class Count {
 public:
  Count() = default;  // trivial, so that rows are copied as plain memory
  explicit Count(std::uint32_t value) : limbs_{{value}} {}

  void operator+=(Count other) {
    std::uint64_t carry = 0;
    for (size_t i = 0; i + 1 < Limbs; ++i) {
      const std::uint64_t sum = limbs_[i] + other.limbs_[i] + carry;
      carry = sum >= kBase ? 1 : 0;
      limbs_[i] = sum - carry * kBase;
    }
    limbs_.back() += other.limbs_.back() + carry;
    if (limbs_.back() >= kBase) throw std::overflow_error("a count overflowed");
  }

  std::string decimal() const {
    std::string text;
    for (std::uint64_t limb : limbs_) {
      text.insert(0, std::to_string(kBase + limb).substr(1));  // zero-padded
    }
    return text.substr(std::min(text.find_first_not_of('0'), text.size() - 1));
  }

 private:
  static const std::uint64_t kBase = 1000000000000000000;
  std::array<std::uint64_t, Limbs> limbs_;
};

enum Letter : size_t { kDot, kOpen, kClose };

int slope(Letter letter) {
  if (letter == kDot) return 0;
  return letter == kOpen ? 1 : -1;
}

Letter mirrored(Letter letter) {
  if (letter == kDot) return kDot;
  return letter == kOpen ? kClose : kOpen;
}

size_t powerOf3(int exponent) {
  size_t power = 1;
  for (int i = 0; i < exponent; ++i) power *= 3;
  return power;
}

// Half a word, read from its own wall towards the middle. A strand that joins
// the halves is thus an unmatched ( in each, at the same depth. The letters are
// the base-3 digits of `code`, so a half can index a table.
struct Half {
  Letter operator[](int at) const {
    return static_cast<Letter>(code / powerOf3(at) % 3);
  }

  // Writes over a dot.
  Half with(int at, Letter letter) const {
    return {code + letter * powerOf3(at)};
  }

  Half flipped(int at) const {
    return {(*this)[at] == kOpen ? code + powerOf3(at) : code - powerOf3(at)};
  }

  // How many brackets are open just before a position.
  int depth(int end) const {
    int open = 0;
    for (int at = 0; at < end; ++at) open += slope((*this)[at]);
    return open;
  }

  // Where a bracket's partner is, or `length` if it is in the other half.
  int partner(int at, int length) const {
    const int step = slope((*this)[at]);
    for (int open = step; open != 0 && (at += step) < length;) {
      open += slope((*this)[at]);
    }
    return at;
  }

  size_t code;
};

// The far halves that can follow one near half: the columns of its row. They
// have one final depth, since brackets match. They also have one balance, the
// number of brackets at even positions less those at odd ones: strands step
// between the colours of a chessboard, so the covered cells fix the balance of
// the whole word.
struct Group {
  std::vector<Half> halves;
  // When the near half joins two strands that end in this one, the inner of the
  // two ( is flipped. For each depth of that bracket, this gives each half's
  // new column, in the group that is two levels shallower.
  std::map<int, std::vector<std::uint32_t>> columnsAfterJoin;
  const Group* afterJoin = nullptr;
};

// Every half of one length, sorted into groups.
class Catalogue {
 public:
  using Groups = std::map<std::pair<int, int>, Group>;  // by depth and balance

  explicit Catalogue(int length) : length_(length), columns_(powerOf3(length)) {
    collect(Half{0}, 0, 0, 0);
    for (auto& entry : groups_) {
      const int depth = entry.first.first, balance = entry.first.second;
      if (depth >= 2) planJoins(entry.second, groups_.at({depth - 2, balance}));
    }
  }

  int length() const { return length_; }
  const Groups& groups() const { return groups_; }
  std::uint32_t column(Half half) const { return columns_[half.code]; }

 private:
  void collect(Half half, int at, int depth, int balance) {
    if (at == length_) {
      std::vector<Half>& halves = groups_[{depth, balance}].halves;
      columns_[half.code] = static_cast<std::uint32_t>(halves.size());
      halves.push_back(half);
      return;
    }
    collect(half, at + 1, depth, balance);
    balance += at % 2 == 0 ? 1 : -1;
    collect(half.with(at, kOpen), at + 1, depth + 1, balance);
    if (depth > 0) collect(half.with(at, kClose), at + 1, depth - 1, balance);
  }

  void planJoins(Group& group, const Group& shallower) const {
    group.afterJoin = &shallower;
    for (Half half : group.halves) {
      for (int at = 0; at < length_; ++at) {
        const int depth = half.depth(at);
        if (half[at] == kOpen && depth > 0 &&
            half.partner(at, length_) == length_) {
          group.columnsAfterJoin[depth].push_back(column(half.flipped(at)));
        }
      }
    }
  }

  int length_;
  std::vector<std::uint32_t> columns_;  // each half's place in its group
  Groups groups_;
};

// The counts of the words that share a near half. An empty row is all zeros.
template <typename Number>
struct Row {
  Row() = default;
  explicit Row(const Group& far) : group(&far), counts(far.halves.size()) {}

  bool empty() const { return group == nullptr; }

  Row take() {
    Row taken;
    std::swap(taken, *this);
    return taken;
  }

  // Saves a copy by taking the other row's counts if this one has none.
  void add(Row&& other) {
    if (empty()) std::swap(*this, other);
    for (size_t i = 0; i < other.counts.size(); ++i)
      counts[i] += other.counts[i];
  }

  // Makes each of the two rows their sum.
  void pool(Row& other) {
    add(std::move(other));
    other = *this;
  }

  // Adds a row whose far halves have their ( at this depth flipped.
  void addJoined(const Row& other, int depth) {
    if (empty()) *this = Row(*other.group->afterJoin);
    const auto& columns = other.group->columnsAfterJoin.at(depth);
    for (size_t i = 0; i < columns.size(); ++i)
      counts[columns[i]] += other.counts[i];
  }

  const Group* group = nullptr;
  std::vector<Number> counts;
};

template <typename Number>
class Sweep {
 public:
  // The first word has one strand. It enters the first cell from the side, at
  // the kink, and the far corner from above.
  explicit Sweep(int size)
      : near_(size / 2), far_(size - size / 2), rows_(powerOf3(nearLength())) {
    const Half strand = Half{0}.with(0, kOpen);
    row(strand) = Row<Number>(far_.groups().at({1, 1}));
    row(strand).counts[far_.column(strand)] = Number(1);
  }

  // Covers a row of the board, except its last cell. The kink moves from one
  // wall to the middle, and then through the other half to the other wall.
  void crossBoard() {
    for (int at = 0; at < near_.length(); ++at) cover(at);
    swapHalves();
    for (int at = near_.length() - 1; at > 0; --at) cover(at);
  }

  // Covers that last cell. The kink is then on the wall, which nothing crosses.
  void turnAtWall() {
    cover(0);
    for (Half half = {0}; half.code < rows_.size(); ++half.code) {
      if (half[0] != kDot) row(half) = {};
    }
  }

  // The ways for the last cell to close the only strand.
  Number cycles() {
    return row(Half{0}, 0, kOpen, kClose).counts.at(far_.column(Half{0}));
  }

 private:
  int nearLength() const { return near_.length() + 1; }  // with the kink

  Row<Number>& row(Half half) { return rows_[half.code]; }
  Row<Number>& row(Half rest, int at, Letter first, Letter second) {
    return row(rest.with(at, first).with(at + 1, second));
  }

  // Rewrites letters `at` and `at + 1` of every near half, in place.
  void cover(int at) {
    const std::vector<Half> rests = halvesWithTwoDots(at);
    for (Half rest : rests) {
      row(rest, at, kOpen, kClose) = row(rest).take();
      row(rest) = row(rest, at, kClose, kOpen).take();
      row(rest, at, kOpen, kDot).pool(row(rest, at, kDot, kOpen));
      row(rest, at, kClose, kDot).pool(row(rest, at, kDot, kClose));
    }
    // These add to other halves' .. rows, so they wait until those have moved.
    for (Half rest : rests) {
      joinNested(rest, at, kOpen);
      joinNested(rest, at, kClose);
    }
  }

  std::vector<Half> halvesWithTwoDots(int at) const {
    const size_t low = powerOf3(at), high = powerOf3(at + 2);
    std::vector<Half> halves;
    for (size_t after = 0; after < rows_.size(); after += high) {
      for (size_t before = 0; before < low; ++before)
        halves.push_back({before + after});
    }
    return halves;
  }

  void joinNested(Half rest, int at, Letter bracket) {
    const Half half = rest.with(at, bracket).with(at + 1, bracket);
    if (row(half).empty()) return;
    const int inner = bracket == kOpen ? at + 1 : at;
    const int partner = half.partner(inner, nearLength());
    if (partner < nearLength()) {
      row(rest.flipped(partner)).add(row(half).take());
    } else {
      row(rest).addJoined(row(half).take(), half.depth(inner));
    }
  }

  // Hands the kink, now at the middle, to the far half, which becomes the near
  // one. The table is transposed a block at a time, to need little more memory.
  void swapHalves() {
    std::vector<Row<Number>> swapped(powerOf3(far_.length() + 1));
    for (const auto& entry : near_.groups()) {
      for (Letter kink : {kDot, kOpen, kClose})
        transpose(entry.second, kink, swapped);
    }
    rows_.swap(swapped);
    std::swap(near_, far_);
  }

  void transpose(const Group& near, Letter kink,
                 std::vector<Row<Number>>& swapped) {
    std::vector<Row<Number>> block;
    const Group* far = nullptr;
    for (Half half : near.halves) {
      block.push_back(row(half.with(near_.length(), kink)).take());
      if (!block.back().empty()) far = block.back().group;
    }
    if (far == nullptr) return;
    for (size_t column = 0; column < far->halves.size(); ++column) {
      Row<Number> turned(near);
      for (size_t i = 0; i < block.size(); ++i) {
        if (!block[i].empty()) turned.counts[i] = block[i].counts[column];
      }
      const Half half = far->halves[column].with(far_.length(), mirrored(kink));
      swapped[half.code] = std::move(turned);
    }
  }

  Catalogue near_, far_;
  std::vector<Row<Number>> rows_;  // by near half
};

using Progress = void (*)(int rowsDone, int size);

template <size_t Limbs>
std::string sweepBoard(int size, Progress progress) {
  Sweep<Count<Limbs>> sweep(size);
  for (int row = 1; row <= size; ++row) {
    sweep.crossBoard();
    if (row < size) sweep.turnAtWall();
    progress(row, size);
  }
  return sweep.cycles().decimal();
}

// Counts have about N^2 / 7 digits. Too few limbs would be reported by Count.
int limbsFor(int size) { return std::max(2, (size * size / 7 + 17) / 18); }

std::string countTours(int size, Progress progress) {
  switch (limbsFor(size)) {
    case 2: return sweepBoard<2>(size, progress);
    case 3: return sweepBoard<3>(size, progress);
    default: return sweepBoard<4>(size, progress);
  }
}

// A fit to measured peaks: the program, and some 3^N / N^2 counts.
long roughMebibytes(int size) {
  const double counts = 7 * std::pow(3, size) / (size * size);
  return 4 + std::lround(counts * limbsFor(size) * 8 / (1 << 20));
}

}  // namespace frontier

const int kJudgeMaxSize = 7;
const int kFirstSlowSize = 17;
const size_t kMaxWord = 64, kMaxShown = 18;
const int kCtrlZ = 0x1A;  // ends old text files, even straight after a number
const char kByteOrderMark[] = "\xEF\xBB\xBF";

const char kUsage[] =
    "usage: betsy [--method=search | --method=frontier] [--help] < FILE\n";
const char kHelp[] = R"(
Input, as ASCII or UTF-8 text: N (1 to 21), at most 64 characters long.
Output: the number of paths over an N x N grid that start top-left, end
bottom-left, and visit every cell once.

  --method=search    pruned search, for N up to 8; the default up to 7
  --method=frontier  dynamic programme, for any N; the default from 8

From N = 17, progress goes to standard error. N = 21 takes minutes and 5.2 GiB.
)";

std::system_error systemError(const char* what) {
  return {errno, std::generic_category(), what};
}

// The next byte, or a space for C2 A0, a web page's no-break space.
int readByte() {
  const int byte = std::getchar();
  if (byte == 0xC2) {
    const int next = std::getchar();
    if (next == 0xA0) return ' ';
    std::ungetc(next, stdin);
  }
  if (std::ferror(stdin) != 0) throw systemError("cannot read the input");
  return byte;
}

// Reads a word, to one byte past the limit: an endless one is refused too.
// Returns an empty one at the end of the input.
std::string readWord() {
  std::string word;
  while (word.size() <= kMaxWord) {
    const int byte = readByte();
    if (byte == EOF) break;
    if (std::isspace(byte) != 0) {
      if (!word.empty()) break;
    } else if (byte == kCtrlZ && !word.empty()) {
      std::ungetc(byte, stdin);
      break;
    } else {
      word += static_cast<char>(byte);
      if (word == kByteOrderMark) word.clear();
    }
  }
  return word;
}

std::string describe(const std::string& word) {
  if (word.empty()) return "the end of the input";
  std::string text = "\"";
  for (char c : word.substr(0, kMaxShown)) {
    char hex[5];
    std::snprintf(hex, sizeof hex, "\\x%02X", c & 0xFF);
    text += ' ' < c && c <= '~' ? std::string(1, c) : hex;
  }
  return text + (word.size() > kMaxShown ? "...\"" : "\"");
}

int readSize() {
  const std::string word = readWord();
  char* end = nullptr;
  const long size = std::strtol(word.c_str(), &end, 10);  // saturates
  const bool tooLong = word.size() > kMaxWord;
  if (tooLong || end != word.c_str() + word.size() || size < 1 ||
      size > frontier::kMaxSize) {
    throw std::runtime_error("expected N (1 to 21), found " + describe(word) +
                             (tooLong ? " (limit: 64 characters)" : ""));
  }
  return static_cast<int>(size);
}

void print(const std::string& text) {
  if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
    throw systemError("cannot write the output");
  }
}

void report(const std::string& message) {
  std::fprintf(stderr, "betsy: %s\n", message.c_str());
}

void reportProgress(int rowsDone, int size) {
  if (size < kFirstSlowSize) return;
  report("row " + std::to_string(rowsDone) + " of " + std::to_string(size));
}

enum class Method { kBySize, kSearch, kFrontier };

std::string solve(int size, Method method) {
  if (method == Method::kSearch ||
      (method == Method::kBySize && size <= kJudgeMaxSize)) {
    if (size <= search::kMaxSize)
      return std::to_string(search::countTours(size));
    throw std::runtime_error(
        "the search takes N up to 8; use --method=frontier for N = " +
        std::to_string(size));
  }
  try {
    return frontier::countTours(size, reportProgress);
  } catch (const std::bad_alloc&) {
    throw std::runtime_error(
        "out of memory: N = " + std::to_string(size) + " needs about " +
        std::to_string(frontier::roughMebibytes(size)) + " MiB");
  }
}

void run(Method method) {
#ifdef USACO
  if (std::freopen("betsy.in", "r", stdin) == nullptr)
    throw systemError("cannot open betsy.in");
  if (std::freopen("betsy.out", "w", stdout) == nullptr)
    throw systemError("cannot open betsy.out");
#endif
  print(solve(readSize(), method) + "\n");
  const std::string extra = readWord();
  if (!extra.empty())
    report("warning: ignored text after N: " + describe(extra));
}

}  // namespace

int main(int argc, char** argv) try {
  Method method = Method::kBySize;
  for (int i = 1; i < argc; ++i) {
    const std::string argument = argv[i];
    if (argument == "--method=search") {
      method = Method::kSearch;
    } else if (argument == "--method=frontier") {
      method = Method::kFrontier;
    } else if (argument == "--help") {
      print(std::string(kUsage) + kHelp);
      return 0;
    } else {
      std::fputs(kUsage, stderr);
      return 2;
    }
  }
  run(method);
} catch (const std::exception& error) {
  report(error.what());
  return 1;
}
