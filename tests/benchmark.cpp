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

namespace {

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
  std::string name;    // as it was given
  std::string path;    // absolute
  std::string output;  // the file for its answer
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

// By remainder, since the standard distributions differ between libraries.
int between(int low, int high, std::mt19937& random) {
  const auto choices = static_cast<unsigned>(high - low + 1);
  return low + static_cast<int>(random() % choices);
}

void writeCities(std::ostream& out, long cities) {
  const int lengths[] = {7, 8, 15, 16};  // the judge's that have golygons
  std::seed_seq seed = {1};
  std::mt19937 random(seed);
  for (long city = 0; city < cities; ++city) {
    const int blocks = between(0, 50, random);
    const int length = lengths[between(0, 3, random)];
    out << length << '\n' << blocks << '\n';
    for (int i = 0; i < blocks; ++i) {
      const int x = between(-30, 30, random);
      const int y = between(-30, 30, random);
      out << x << ' ' << y << '\n';
    }
  }
}

void writeInput(const std::string& problem, long size) {
  std::ofstream out(kInput);
  out << size << '\n';
  if (problem == "golygons") writeCities(out, size);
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

[[noreturn]] void refuseArguments() {
  std::fputs(kUsage, stderr);
  std::exit(2);
}

long parseSize(const char* text) {
  char* end = nullptr;
  const long size = std::strtol(text, &end, 10);
  if (*end != '\0' || size < 1 || size > INT_MAX) refuseArguments();
  return size;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3) refuseArguments();
  const std::string problem = argv[1];
  if (problem != "golygons" && problem != "betsy") refuseArguments();
  const long size = parseSize(argv[2]);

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
