// Times our program on a generated workload, beside any others that are named.
// The programs run in turn, so that a busy machine slows them alike. A ratio is
// the median over the rounds of another's processor time divided by ours.

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <random>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

const char kUsage[] =
    "usage: benchmark golygons CITIES [OTHER_PROGRAM...]\n"
    "       benchmark betsy N [OTHER_PROGRAM...]\n";
const int kMaxRounds = 101;
const double kEnoughSeconds = 10;

// The input is both standard input and this file, and an answer is taken from
// kUsacoOutput if one appears, so USACO-style programs run unchanged.
const char kInput[] = "betsy.in";
const char kUsacoOutput[] = "betsy.out";

struct Program {
  std::string name, path, output;
  std::vector<double> seconds;
  long peakKibibytes;
};

void require(bool done, const std::string& what) {
  if (!done) throw std::system_error(errno, std::generic_category(), what);
}

Program locate(const std::string& name, const std::string& output) {
  char path[PATH_MAX];
  require(realpath(name.c_str(), path) != nullptr, name);
  return {name, path, output, {}, 0};
}

// Cities have the judge's lengths that have golygons, and 0 to 50 blocks within
// 30 of home.
void writeInput(const std::string& problem, long size) {
  std::ofstream out(kInput);
  out << size << '\n';
  std::seed_seq seed = {1};
  std::mt19937 random(seed);
  const int lengths[] = {7, 8, 15, 16};
  for (long city = 0; problem == "golygons" && city < size; ++city) {
    const int blocks = static_cast<int>(random() % 51);
    out << lengths[random() % 4] << '\n' << blocks << '\n';
    for (int i = 0; i < 2 * blocks; ++i)
      out << static_cast<int>(random() % 61) - 30 << (i % 2 == 0 ? ' ' : '\n');
  }
  require(out.flush().good(), "cannot write the workload");
}

// The `exit` keeps the shell as the runner's parent, and so us as the
// grandparent whose death stops the program.
void runOnce(Program& program) {
  setenv("BENCHMARK_RUNNER", RUNNER, 1);
  setenv("BENCHMARK_PROGRAM", program.path.c_str(), 1);
  const std::string command = "\"$BENCHMARK_RUNNER\" " + program.output +
                              " 0 \"$BENCHMARK_PROGRAM\" <" + kInput + "; exit";
  std::FILE* const runner = popen(command.c_str(), "r");
  require(runner != nullptr, "popen");
  char ending[16] = "";
  double seconds = 0;
  long peak = 0;
  const int fields =
      std::fscanf(runner, "%15s %lf %*f %ld", ending, &seconds, &peak);
  const int status = pclose(runner);
  if (std::string(ending) == "refused")
    throw std::runtime_error(program.name + " failed: give a compiled program");
  if (status != 0 || fields != 3)
    throw std::runtime_error(program.name + " failed");
  if (std::rename(kUsacoOutput, program.output.c_str()) != 0)
    require(errno == ENOENT, kUsacoOutput);
  program.seconds.push_back(seconds);
  program.peakKibibytes = std::max(program.peakKibibytes, peak);
}

void runRounds(std::vector<Program>& programs) {
  double spent = 0;
  for (int round = 0; round < kMaxRounds && spent < kEnoughSeconds; ++round) {
    for (Program& program : programs) {
      runOnce(program);
      spent += program.seconds.back();
    }
  }
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

std::string outputOf(const Program& program) {
  std::ifstream file(program.output);
  return {std::istreambuf_iterator<char>(file), {}};
}

// Returns whether every program gave our output.
bool report(const std::vector<Program>& programs) {
  const Program& ours = programs.front();
  std::printf("rounds: %zu\n      time       memory   ratio\n",
              ours.seconds.size());
  bool allSame = true;
  for (const Program& program : programs) {
    std::vector<double> ratios;
    for (std::size_t round = 0; round < ours.seconds.size(); ++round)
      ratios.push_back(program.seconds[round] / ours.seconds[round]);
    const bool same = outputOf(ours) == outputOf(program);
    allSame = allSame && same;
    std::printf("%8.4f s %8.1f MiB %6.1fx  %s%s\n", median(program.seconds),
                static_cast<double>(program.peakKibibytes) / 1024,
                median(ratios), program.name.c_str(),
                same ? "" : " (OUTPUT DIFFERS)");
  }
  return allSame;
}

int main(int argc, char** argv) try {
  const std::string problem = argc >= 3 ? argv[1] : "";
  char* end = nullptr;
  const long size = std::strtol(argc >= 3 ? argv[2] : "", &end, 10);
  if ((problem != "golygons" && problem != "betsy") || *end != '\0' ||
      size < 1 || size > INT_MAX) {
    std::fputs(kUsage, stderr);
    return 2;
  }
  std::vector<Program> programs = {locate(BUILD_DIR "/" + problem, "ours")};
  for (int i = 3; i < argc; ++i)
    programs.push_back(locate(argv[i], "other-" + std::to_string(i - 2)));
  require(chdir(WORK_DIR) == 0, WORK_DIR);
  writeInput(problem, size);
  runRounds(programs);
  return report(programs) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "benchmark: %s\n", error.what());
  return 1;
}
