// What make_probe.cmake's edits call. A probe is a copy of a solution that
// counts its nodes, and takes its settings from the environment:
//   PROBE_CUTS   how many cuts to keep; the count of nodes is then printed
//   PROBE_PLAIN  golygons must do without its atlas
//   PROBE_BASE   betsy counts in four limbs of this base
//   PROBE_SLOTS  the size of betsy's cache, to run its search out of memory
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace probe {

inline bool isSet(const char* name) { return std::getenv(name) != nullptr; }

inline std::uint64_t setting(const char* name, std::uint64_t otherwise) {
  const char* const value = std::getenv(name);
  return value != nullptr ? std::strtoull(value, nullptr, 10) : otherwise;
}

inline void say(const char* line) { std::fprintf(stderr, "%s\n", line); }

// Cuts are numbered from 1, as the README's rows add them.
inline bool keepsCut(std::uint64_t number) {
  static const std::uint64_t kept = setting("PROBE_CUTS", UINT64_MAX);
  return number <= kept;
}

inline bool isPlain() { return isSet("PROBE_PLAIN"); }

inline void noteAtlasUse() {
  if (!isPlain()) return;
  say("probe: the atlas was used in a plain search");
  std::exit(1);
}

// Prints its total at exit, even if that is zero.
class NodeCounter {
 public:
  ~NodeCounter() {
    if (isSet("PROBE_CUTS")) std::fprintf(stderr, "nodes: %lu\n", total_);
  }

  void count() { ++total_; }

 private:
  unsigned long total_ = 0;
};

static NodeCounter nodes;

}  // namespace probe
