/*
ID: your_id
TASK: betsy
LANG: C++11
*/
/*pragma handle-exceptions*/
// USACO asks for the comment above, since this program uses exceptions.
// To submit, edit a copy: put your ID above and uncomment the next line.
// #define USACO

// USACO, Betsy's Tour: count the paths over an N x N grid that start top-left,
// end bottom-left, and visit every cell once.
// Input: N, from 1 to 22. The judge stops at 7.
// Output: the count, on one line.
// Method: the judge's solution is the pruned depth-first search in namespace
//   search, and you can stop at its end. Larger boards are counted by a dynamic
//   programme in namespace frontier. Neither needs the other.
// Cost: the search is exponential in N^2, and takes N up to 8. On average, a
//   step of N costs the frontier 3 to 4 times the time, 3 times the memory.
// Tested: against a search with no pruning, each other, and OEIS A000532.

#include <algorithm>
#include <array>
#include <cerrno>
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

// The tour grows from both of its corners, as two pieces whose ends are `head`
// and `tail`. The search counts the ways to finish it: the paths from one end,
// through every unvisited cell, to the other.
namespace search {

const int kMaxSize = 8;

// A set of cells: bit 8 * row + column.
using Cells = std::uint64_t;
const Cells kLeftColumn = 0x0101010101010101, kTopRow = 0xFF;

Cells cellAt(int row, int column) { return Cells{1} << (8 * row + column); }
Cells withoutFirst(Cells cells) { return cells & (cells - 1); }
Cells first(Cells cells) { return cells ^ withoutFirst(cells); }
bool several(Cells cells) { return withoutFirst(cells) != 0; }

// `up` is the cells whose neighbour above is in a given set, and so on. The
// cuts use these to test the whole board at once.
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

// Forced cell. An unvisited cell needs two neighbours on the tour, and only the
// ends and other unvisited cells can still be those. Suppose that one of an
// end's `steps` has fewer than two besides that end. Then the end must step
// there, and if there are two such cells, no tour is left.
Cells keepForcedCell(Cells steps, Cells otherEnd, Cells unvisited) {
  const Cells forced = steps & ~Sides(unvisited | otherEnd).twoOrMore();
  if (several(forced)) return 0;
  return forced != 0 ? forced : steps;
}

// Split corridor. The end E may not step to * when a and b are unvisited, and #
// is visited or off the board.
//       a
//     E * #
//       b
// The ends have to meet, so a and b cannot be left to one end each: the rest
// of the tour is one path, and it links a to b through unvisited cells.
// With *, that link is a ring, which has one of E and # inside it. But no ring
// can hold a cell that is off the board, nor a visited one, whose piece of the
// tour leads to a corner of the board without crossing the ring.
Cells splitsCorridor(Cells unvisited) {
  const Sides is(unvisited);
  return (is.up & is.down & ~is.left & ~is.right) |
         (is.left & is.right & ~is.up & ~is.down);
}

// Split corner. The same ring parts E from a visited # when a and b are at
// right angles, with # between them.
//       a #           a #
//     E * b    or     * b
//                     E
// The proof needs E, so the result means nothing for a cell that is not next to
// the end: on a new 4 x 4 board it includes (1,1), which splits nothing.
Cells splitsCorner(Cells unvisited) {
  const Sides is(unvisited);
  const Sides leftDiagonal(is.left), rightDiagonal(is.right);
  return (is.up & is.left & ~leftDiagonal.up) |
         (is.up & is.right & ~rightDiagonal.up) |
         (is.down & is.left & ~leftDiagonal.down) |
         (is.down & is.right & ~rightDiagonal.down);
}

// The choices for `end`'s next cell. Every way to finish takes one of them.
inline Cells stepsFrom(Cells end, Cells otherEnd, Cells unvisited) {
  const Cells neighbours = Sides(end).any() & unvisited;
  return keepForcedCell(neighbours, otherEnd, unvisited) &
         ~splitsCorridor(unvisited) & ~splitsCorner(unvisited);
}

class Search {
 public:
  explicit Search(int size) : size_(size) {}

  // An end with one choice takes it, and the search branches when both have
  // more. Both may move at once: a sole choice is part of every way to finish
  // from this position, whatever the other end does. If they land on one cell,
  // the tour closes there, and counts only if no cell is left over.
  std::uint32_t count(Cells head, Cells tail, Cells unvisited) {
    while (unvisited != 0) {
      if (head == tail) return 0;
      const Cells headSteps = stepsFrom(head, tail, unvisited);
      const Cells tailSteps = stepsFrom(tail, head, unvisited);
      if (headSteps == 0 || tailSteps == 0) return 0;
      if (several(headSteps) && several(tailSteps)) {
        return branch(head, headSteps, tail, unvisited);
      }
      if (!several(headSteps)) head = headSteps;
      if (!several(tailSteps)) tail = tailSteps;
      unvisited &= ~(head | tail);
    }
    const bool joined = head == tail || (Sides(head).any() & tail) != 0;
    return joined ? 1 : 0;
  }

  // Mirror. This counts from a position that is its own image when reflected
  // top to bottom, as the opening one is. The tail's choices are then the
  // images of the head's, and reflecting a tour exchanges the two. So "head to
  // p, tail to the image of q" has as many tours as "head to q, tail to the
  // image of p", and one count serves for both. With p = q, the position stays
  // its own image. The ends can then land on one cell, in an odd board's middle
  // row, and head == tail closes the tour there.
  std::uint32_t countMirrored(Cells head, Cells unvisited) {
    const Cells tail = image(head);
    if (head == tail || unvisited == 0) return count(head, tail, unvisited);
    std::uint32_t tours = 0;
    for (Cells steps = stepsFrom(head, tail, unvisited); steps != 0;) {
      const Cells p = first(steps);
      steps = withoutFirst(steps);
      tours += countMirrored(p, unvisited & ~(p | image(p)));
      for (Cells later = steps; later != 0; later = withoutFirst(later)) {
        const Cells q = first(later);
        tours += 2 * count(p, image(q), unvisited & ~(p | image(q)));
      }
    }
    return tours;
  }

 private:
  // Cache. Different beginnings often leave the same ends and unvisited cells,
  // and so the same count. The key need not say which end is which, since a
  // path reversed is a path. A slot keeps its whole key, so a collision only
  // costs a recount.
  struct Slot {
    Cells ends, unvisited;
    std::uint32_t tours;
  };
  static const int kCacheBits = 12;

  // Without the 3, the sum would be the union of the two sets, and keys that
  // differ only in which of those cells are the ends would share a slot.
  Slot& slotFor(Cells ends, Cells unvisited) {
    const Cells hash = (unvisited + 3 * ends) * 0x9E3779B97F4A7C15;  // 2^64/phi
    return cache_[static_cast<size_t>(hash >> (64 - kCacheBits))];
  }

  std::uint32_t branch(Cells head, Cells steps, Cells tail, Cells unvisited) {
    const Cells ends = head | tail;
    Slot& slot = slotFor(ends, unvisited);
    if (slot.ends == ends && slot.unvisited == unvisited) return slot.tours;
    std::uint32_t tours = 0;
    for (; steps != 0; steps = withoutFirst(steps))
      tours += count(first(steps), tail, unvisited ^ first(steps));
    slot = {ends, unvisited, tours};
    return tours;
  }

  // The cells reflected top to bottom.
  Cells image(Cells cells) const {
    Cells mirror = 0;
    for (int row = 0; row < size_; ++row)
      mirror |= ((cells >> (8 * row)) & kTopRow) << (8 * (size_ - 1 - row));
    return mirror;
  }

  int size_;
  std::vector<Slot> cache_ = std::vector<Slot>(1 << kCacheBits);
};

std::uint32_t countTours(int size) {
  Cells board = 0;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) board |= cellAt(row, column);
  }
  const Cells start = cellAt(0, 0), target = cellAt(size - 1, 0);
  return Search(size).countMirrored(start, board & ~(start | target));
}

}  // namespace search

// That is the judge's whole problem. What follows is for larger boards, then
// reading and printing.
//
// Turn the board so that the tour's ends are the top corners, and join them
// along an extra row above it: a tour is now a cycle. Cover the cells one by
// one in snake order, each row starting at the wall where the last one ended.
// The frontier between the covered cells and the rest is N + 1 cell sides long:
// a level side in each column, and the kink, the one upright side, where it
// steps between two rows. Behind it, the cycle is a set of strands, each with
// both ends on the frontier. Strands cannot cross, so their ends spell a word
// of matched brackets, with a dot for each side that no strand uses.
//
//         o-------o-------o-------o       the extra row
//         |                       |
//         o       o-------o       o       the top row, all covered
//         |       |       |       |
//         |   #===(=======)=======)===    the frontier, drawn with = and #
//         |   #
//         o---(  the kink                 N = 4, with five cells covered.
//             #                           From left to right along the
//     ====.===#                           frontier, the word is .(())
//
// Invariant: for each word, the sweep holds the number of ways to draw strands
// that spell it, use the extra row as drawn, pass through every covered cell,
// and close no loop.
//
// The next cell has two sides on the frontier: the kink and its own top. To
// cover it, put its other two sides in their place, and use two of the four.
// Below, x is either bracket, and a and b are any matched words, even empty.
//
//     start   ..      ->  ()           a new strand turns in the cell
//     pass    x., .x  ->  x. and .x    a strand goes on, by either new side
//     join    )(      ->  ..           two strands become one
//     nest    ((a)b)  ->  ..a(b)       two nested strands become one, and the
//             (a(b))  ->  (a)b..       inner one's other end is flipped
//     close   ()                       a loop: only the last cell may make it
//
// No rule asks which of the two letters is the kink, and the rules are the same
// in a mirror. So one set serves both directions, read from either wall.
//
// Word by word, that is slow. So each word is cut at the middle of the board,
// into a near half that holds the kink and a far half. Each is read from its
// own wall, so the far one is reversed and its brackets are mirrored:
//
//     .(())   ->   .((  and  ))   ->   near .((   far ((
//
// Words with the same near half take the same rule, so their counts move
// together, as one bundle. Only nest can rewrite the far half, by flipping one
// bracket there. Which bracket that is differs from word to word:
//
//     ..((.))  ->  .....()      but      ..(()).  ->  ....().
namespace frontier {

const int kMaxSize = 22;
const std::uint64_t kLimbBase = 1000000000000000000;

// A count in base 10^18, lowest limb first. It throws rather than wrap.
template <size_t Limbs>
class Count {
 public:
  Count() = default;  // trivial, so that bundles are copied as plain memory
  explicit Count(std::uint32_t value) : limbs_{{value}} {}

  void operator+=(Count other) {
    std::uint64_t carry = 0;
    for (size_t i = 0; i + 1 < Limbs; ++i) {
      const std::uint64_t sum = limbs_[i] + other.limbs_[i] + carry;
      carry = sum >= kLimbBase ? 1 : 0;
      limbs_[i] = sum - carry * kLimbBase;
    }
    limbs_.back() += other.limbs_.back() + carry;
    if (limbs_.back() >= kLimbBase)
      throw std::overflow_error("a count overflowed");
  }

  std::string decimal() const {
    std::string text;
    for (std::uint64_t limb : limbs_) {
      const std::string zeroPadded = std::to_string(kLimbBase + limb).substr(1);
      text.insert(0, zeroPadded);
    }
    return text.substr(std::min(text.find_first_not_of('0'), text.size() - 1));
  }

 private:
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

  // How many ( are still unmatched just before a position.
  int depthBefore(int end) const {
    int depth = 0;
    for (int at = 0; at < end; ++at) depth += slope((*this)[at]);
    return depth;
  }

  // Where a bracket's partner is, or `length` if it is in the other half.
  int partner(int bracket, int length) const {
    const int direction = (*this)[bracket] == kOpen ? 1 : -1;
    int depth = 0;
    for (int at = bracket; at < length; at += direction) {
      depth += slope((*this)[at]);
      if (depth == 0) return at;
    }
    return length;
  }

  size_t code;
};

// The far halves that can go with one near half, at one moment of the sweep.
// They share a final depth, since brackets match. They also share a balance:
// the number of brackets at even positions less the number at odd ones.
//
// To see why, colour the cells as a chessboard, the extra row too, and give
// each bracket to the covered cell behind it. Every covered cell uses two
// sides. A used side is a bracket, or else lies between a black and a white
// covered cell, and cancels out. So, whatever the word,
//
//     black brackets - white brackets = 2 * (black cells - white cells).
//
// The near half's letters fix its share of black - white brackets, and so the
// far half's. Behind the far half is one row of cells, whose colours alternate,
// so its share is its balance, up to sign. That would fail for a half with the
// kink in it, since the cell just covered is behind two adjacent letters.
struct Group {
  std::vector<Half> halves;
  // The nest rule may flip an unmatched ( of these halves. That moves them to
  // the group `afterFlip`, two levels shallower. For each depth of that (, this
  // gives the new rank by the old: the two line up because every half has
  // exactly one unmatched ( at each depth short of its final one.
  std::map<int, std::vector<std::uint32_t>> ranksAfterFlip;
  const Group* afterFlip = nullptr;
};

// Every half of one length, without a kink, sorted into groups. A half's rank
// is its place in its group.
class Catalogue {
 public:
  using Groups = std::map<std::pair<int, int>, Group>;  // by depth and balance

  explicit Catalogue(int length) : length_(length), ranks_(powerOf3(length)) {
    collect(Half{0}, 0, 0, 0);
    for (auto& entry : groups_) {
      const int depth = entry.first.first, balance = entry.first.second;
      if (depth >= 2) planFlips(entry.second, group(depth - 2, balance));
    }
  }

  int length() const { return length_; }
  const Groups& groups() const { return groups_; }
  const Group& group(int depth, int balance) const {
    return groups_.at({depth, balance});
  }
  std::uint32_t rank(Half half) const { return ranks_[half.code]; }

 private:
  void collect(Half half, int at, int depth, int balance) {
    if (at == length_) {
      std::vector<Half>& halves = groups_[{depth, balance}].halves;
      ranks_[half.code] = static_cast<std::uint32_t>(halves.size());
      halves.push_back(half);
      return;
    }
    collect(half, at + 1, depth, balance);
    balance += at % 2 == 0 ? 1 : -1;
    collect(half.with(at, kOpen), at + 1, depth + 1, balance);
    if (depth > 0) collect(half.with(at, kClose), at + 1, depth - 1, balance);
  }

  // Nest flips the inner of two strands, so never the outermost (, at depth 0.
  void planFlips(Group& group, const Group& shallower) const {
    group.afterFlip = &shallower;
    for (Half half : group.halves) {
      for (int at = 0; at < length_; ++at) {
        const int depth = half.depthBefore(at);
        if (half[at] == kOpen && depth > 0 &&
            half.partner(at, length_) == length_) {
          group.ranksAfterFlip[depth].push_back(rank(half.flipped(at)));
        }
      }
    }
  }

  int length_;
  std::vector<std::uint32_t> ranks_;
  Groups groups_;
};

// The counts of the words that share a near half, by the far half's rank. An
// empty bundle stands for all zeros.
template <typename Number>
struct Bundle {
  Bundle() = default;
  explicit Bundle(const Group& far) : group(&far), counts(far.halves.size()) {}

  bool empty() const { return group == nullptr; }

  // Moves the counts out, and leaves this bundle empty.
  Bundle take() {
    Bundle taken;
    std::swap(taken, *this);
    return taken;
  }

  void addCounts(const Bundle& other) {
    for (size_t i = 0; i < other.counts.size(); ++i)
      counts[i] += other.counts[i];
  }

  void add(Bundle other) {
    if (empty()) {
      *this = std::move(other);
    } else {
      addCounts(other);
    }
  }

  // Makes each of the two bundles their sum.
  void pool(Bundle& other) {
    if (empty()) {
      *this = other;
    } else {
      addCounts(other);
      other = *this;
    }
  }

  // Adds a bundle, flipping the unmatched ( at this depth in its far halves.
  void addFlipped(const Bundle& other, int depth) {
    if (empty()) *this = Bundle(*other.group->afterFlip);
    const auto& ranks = other.group->ranksAfterFlip.at(depth);
    for (size_t i = 0; i < ranks.size(); ++i)
      counts[ranks[i]] += other.counts[i];
  }

  const Group* group = nullptr;
  std::vector<Number> counts;
};

template <typename Number>
class Sweep {
 public:
  // The first word has one strand, the extra row, from corner to corner. It may
  // as well enter the first cell by the kink as from above, so each half is a
  // lone ( at its wall.
  explicit Sweep(int size)
      : near_(size / 2), far_(size - size / 2), table_(powerOf3(nearLength())) {
    const Half strand = Half{0}.with(0, kOpen);
    const int depth = 1, balance = 1;
    bundle(strand) = Bundle<Number>(far_.group(depth, balance));
    bundle(strand).counts[far_.rank(strand)] = Number(1);
  }

  // Covers a row, except its last cell. The kink moves from one wall to the
  // middle, and then through the other half towards the other wall.
  void crossBoard() {
    for (int at = 0; at < near_.length(); ++at) cover(at);
    swapHalves();
    for (int at = near_.length() - 1; at > 0; --at) cover(at);
  }

  // Covers that last cell. The kink is then on the wall, which nothing crosses.
  void turnAtWall() {
    cover(0);
    for (Half half = {0}; half.code < table_.size(); ++half.code) {
      if (half[0] != kDot) bundle(half) = {};
    }
  }

  // The ways for the last cell to close the only strand: the word is () and
  // then dots. Those dots are the bottom wall, since a strand that left the
  // last row downwards would still have its bracket there.
  Number cycles() {
    return bundle(Half{0}, 0, kOpen, kClose).counts.at(far_.rank(Half{0}));
  }

 private:
  int nearLength() const { return near_.length() + 1; }  // with the kink

  Bundle<Number>& bundle(Half half) { return table_[half.code]; }

  // A `rest` is the rest of a near half: it has dots at `at` and `at + 1`.
  Bundle<Number>& bundle(Half rest, int at, Letter first, Letter second) {
    return bundle(rest.with(at, first).with(at + 1, second));
  }

  // Rewrites letters `at` and `at + 1` of every near half, in place.
  void cover(int at) {
    const std::vector<Half> rests = halvesWithTwoDots(at);
    for (Half rest : rests) {
      // Start. It overwrites the old (), which drops the words that would close
      // a loop. It must come before the join, which overwrites the old dots.
      bundle(rest, at, kOpen, kClose) = bundle(rest).take();
      // Join.
      bundle(rest) = bundle(rest, at, kClose, kOpen).take();
      // Pass.
      bundle(rest, at, kOpen, kDot).pool(bundle(rest, at, kDot, kOpen));
      bundle(rest, at, kClose, kDot).pool(bundle(rest, at, kDot, kClose));
    }
    // Nest. It can add to another rest's dots, which a start reads and a join
    // overwrites. So every start and every join must be done.
    for (Half rest : rests) {
      nest(rest, at, kOpen);
      nest(rest, at, kClose);
    }
  }

  std::vector<Half> halvesWithTwoDots(int at) const {
    const size_t low = powerOf3(at), high = powerOf3(at + 2);
    std::vector<Half> halves;
    for (size_t after = 0; after < table_.size(); after += high) {
      for (size_t before = 0; before < low; ++before)
        halves.push_back({before + after});
    }
    return halves;
  }

  void nest(Half rest, int at, Letter bracket) {
    const Half half = rest.with(at, bracket).with(at + 1, bracket);
    if (bundle(half).empty()) return;
    const int inner = bracket == kOpen ? at + 1 : at;
    const int partner = half.partner(inner, nearLength());
    if (partner < nearLength()) {
      bundle(rest.flipped(partner)).add(bundle(half).take());
    } else {
      bundle(rest).addFlipped(bundle(half).take(), half.depthBefore(inner));
    }
  }

  // Hands the kink, now at the middle, to the far half, which becomes the near
  // one. To need little more memory, the table is transposed a block at a time:
  // the bundles whose near halves share a group and the kink's letter.
  void swapHalves() {
    std::vector<Bundle<Number>> swapped(powerOf3(far_.length() + 1));
    for (const auto& entry : near_.groups()) {
      for (Letter kink : {kDot, kOpen, kClose})
        transpose(entry.second, kink, swapped);
    }
    table_.swap(swapped);
    std::swap(near_, far_);
  }

  // Without the kink, each half now lies under one row of cells, so the proof
  // at Group holds for both: given the kink's letter, either half's group fixes
  // the other's. So this block's bundles share one far group, and no other
  // block writes the same new bundles. The kink is mirrored because its new
  // half is read from the other wall.
  void transpose(const Group& near, Letter kink,
                 std::vector<Bundle<Number>>& swapped) {
    std::vector<Bundle<Number>> block;
    const Group* far = nullptr;
    for (Half half : near.halves) {
      block.push_back(bundle(half.with(near_.length(), kink)).take());
      if (!block.back().empty()) far = block.back().group;
    }
    if (far == nullptr) return;
    for (size_t rank = 0; rank < far->halves.size(); ++rank) {
      Bundle<Number> turned(near);
      for (size_t i = 0; i < block.size(); ++i) {
        if (!block[i].empty()) turned.counts[i] = block[i].counts[rank];
      }
      const Half half = far->halves[rank].with(far_.length(), mirrored(kink));
      swapped[half.code] = std::move(turned);
    }
  }

  Catalogue near_, far_;
  std::vector<Bundle<Number>> table_;  // by near half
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

// Enough for a run: a fit that lies above the measured peaks of address space.
// It allows 8 MiB for the program, and 8 * 3^N / N^2 counts.
int mebibytesFor(int size) {
  double counts = 8.0 / (size * size);
  for (int i = 0; i < size; ++i) counts *= 3;
  const double limbsPerMebibyte = (1 << 20) / 8.0;
  return 8 + static_cast<int>(counts * limbsFor(size) / limbsPerMebibyte);
}

}  // namespace frontier

const int kJudgeMaxSize = 7;
const int kFirstSlowSize = 17;
const size_t kMaxToken = 64;  // characters in a number
const size_t kMaxShown = 18;  // characters of a token that a message quotes

// ASCII's, then the Ctrl-Z that ends old text files, then UTF-8's no-break
// space, ideographic space and byte-order mark.
const char* const kBlanks[] = {
    " ",  "\t",   "\n",       "\v",           "\f",
    "\r", "\x1A", "\xC2\xA0", "\xE3\x80\x80", "\xEF\xBB\xBF"};
const size_t kWidestBlank = 3;

const char kUsage[] =
    "usage: betsy [--method=search | --method=frontier] [--help] < FILE\n";
const char kHelp[] = R"(
Input, as ASCII or UTF-8 text: N (1 to 22), at most 64 characters long.
It is an error if the first word after N has a digit in it.
Output: the number of paths over an N x N grid that start top-left, end
bottom-left, and visit every cell once.

  --method=search    pruned search, for N up to 8; the default up to 7
  --method=frontier  dynamic programme, for any N; the default from 8

From N = 17, progress goes to standard error. From N = 20, a run takes a long
time. It needs over 1 GiB of memory, and first says how much.
)";

std::system_error systemError(const char* what) {
  return {errno, std::generic_category(), what};
}

// How many bytes at the end of `token` are a blank.
size_t blankAtEnd(const std::string& token) {
  for (const std::string blank : kBlanks) {
    const size_t size = std::min(blank.size(), token.size());
    if (token.substr(token.size() - size) == blank) return size;
  }
  return 0;
}

// Returns an empty token at the end of the input. A token may be endless, so
// reading stops once it is sure to be too long. That may be partway through a
// blank, whose first bytes would get a long number refused as "not ASCII". So
// the token is cut to kMaxToken + 1 bytes, which is still too long.
std::string readToken() {
  std::string token;
  while (token.size() < kMaxToken + kWidestBlank) {
    const int byte = std::getchar();
    if (std::ferror(stdin) != 0) throw systemError("cannot read the input");
    if (byte == EOF) break;
    token += static_cast<char>(byte);
    const size_t blank = blankAtEnd(token);
    token.resize(token.size() - blank);
    if (blank > 0 && !token.empty()) break;
  }
  return token.substr(0, kMaxToken + 1);
}

std::string describe(const std::string& token) {
  if (token.empty()) return "the end of the input";
  std::string text = "\"";
  for (char c : token.substr(0, kMaxShown)) {
    char hex[5];
    std::snprintf(hex, sizeof hex, "\\x%02X", c & 0xFF);
    text += ' ' < c && c <= '~' ? std::string(1, c) : hex;
  }
  return text + (token.size() > kMaxShown ? "...\"" : "\"");
}

bool isAsciiText(unsigned char c) { return 0 < c && c < 0x80; }

int readSize() {
  const std::string token = readToken();
  char* end = nullptr;
  const long size = std::strtol(token.c_str(), &end, 10);  // saturates
  const bool isNumber = end == token.c_str() + token.size();
  const bool tooLong = token.size() > kMaxToken;
  if (isNumber && !tooLong && 1 <= size && size <= frontier::kMaxSize)
    return static_cast<int>(size);
  std::string message = "expected N (1 to 22), found " + describe(token);
  if (isNumber && tooLong) message += " (limit: 64 characters)";
  if (!std::all_of(token.begin(), token.end(), isAsciiText))
    message += "; it is not ASCII, so retype it or save the file as UTF-8";
  throw std::runtime_error(message);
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
  const bool searches = method == Method::kSearch ||
                        (method == Method::kBySize && size <= kJudgeMaxSize);
  if (searches && size > search::kMaxSize) {
    throw std::runtime_error(
        "the search takes N up to 8; use --method=frontier for N = " +
        std::to_string(size));
  }
  const int mebibytes = frontier::mebibytesFor(size);
  const std::string need = "N = " + std::to_string(size) + " needs about " +
                           std::to_string(mebibytes) + " MiB";
  // Said first, since a kernel may kill the process instead of refusing memory.
  if (mebibytes >= 1024) report(need);
  try {
    return searches ? std::to_string(search::countTours(size))
                    : frontier::countTours(size, reportProgress);
  } catch (const std::bad_alloc&) {
    throw std::runtime_error("out of memory: " + need);
  }
}

// A second number may mean that N was a count of cases, or one of several
// boards. But a grader's build only warns. We cannot see its data, public
// solutions read that unchecked, and there an exit of 1 is a Runtime error.
void checkTextAfterSize() {
  const std::string extra = readToken();
  if (extra.empty()) return;
#if !defined(ONLINE_JUDGE) && !defined(USACO)
  if (extra.find_first_of("0123456789") != std::string::npos) {
    throw std::runtime_error(
        "found " + describe(extra) +
        " after N; check that the input is one N, with no count of cases");
  }
#endif
  report("warning: ignored text after N: " + describe(extra));
}

void run(Method method) {
#ifdef USACO
  if (std::freopen("betsy.in", "r", stdin) == nullptr)
    throw systemError("cannot open betsy.in");
  if (std::freopen("betsy.out", "w", stdout) == nullptr)
    throw systemError("cannot open betsy.out");
#endif
  print(solve(readSize(), method) + "\n");
  checkTextAfterSize();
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
} catch (const std::bad_alloc&) {  // with no room even for a longer message
  report("out of memory");
  return 1;
} catch (const std::exception& error) {
  report(error.what());
  return 1;
}
