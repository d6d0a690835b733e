// What make_probe.cmake's edits call. A probe is a copy of a solution that
// counts its nodes, and takes its settings from the environment.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace probe {

inline std::uint64_t setting(const char* name, std::uint64_t otherwise) {
  const char* const value = std::getenv(name);
  return value != nullptr ? std::strtoull(value, nullptr, 10) : otherwise;
}

// Cuts are numbered from 1, as the README's rows add them. PROBE_CUTS says how
// many to keep.
inline bool keepsCut(std::uint64_t number) {
  static const std::uint64_t kept = setting("PROBE_CUTS", UINT64_MAX);
  return number <= kept;
}

// The total is printed at exit, if PROBE_CUTS is set.
inline void countNode() {
  static struct Total {
    unsigned long nodes;
    ~Total() {
      if (std::getenv("PROBE_CUTS") != nullptr)
        std::fprintf(stderr, "nodes: %lu\n", nodes);
    }
  } total;
  ++total.nodes;
}

}  // namespace probe
