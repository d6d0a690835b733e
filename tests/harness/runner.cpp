// usage: runner OUTPUT SECONDS [-f|-s|-v KIB]... PROGRAM [ARGUMENT...]
// Runs PROGRAM with its standard output in the file OUTPUT, kills whatever it
// leaves running, and ends as it ended. SECONDS is the limit on processor time,
// or 0 for none. The options limit files, the stack and memory.
//
// Prints one line: the ending, processor seconds, clock seconds and peak KiB.
//   finished  It ended in time, well or badly: the exit status says which.
//   late      It ended by itself, but past the time limit.
//   stopped   It was still running past the time limit, and was killed.
//   capped    It was killed for writing too large a file.
//   refused   The system would not run it. The cause follows the figures.

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <set>
#include <string>

#include "process_facts.h"
#include "time_sheet.h"

namespace {

const double kClockFactor = 5;   // the clock's limit, as a multiple of SECONDS
const double kGraceSeconds = 1;  // lets a program that is nearly there finish
const int kCannotRun = 127;

volatile std::sig_atomic_t interrupted = 0;

// What the arguments ask for. A limit of 0 is none.
struct Job {
  const char* outputPath;
  double seconds;
  rlim_t fileBytes, stackBytes, memoryBytes;
  char** command;
};

struct Run {
  int status;     // from waitpid
  int execError;  // errno, or 0 if the system took the program as it is
  bool stopped, flooded;
  double processorSeconds, clockSeconds;
  long peakKibibytes;
};

// Who started us: for a case, that is cmake, and ctest above it.
struct Callers {
  bool gone() const {
    return getppid() != parent || process::parentOf(parent) != grandparent;
  }

  pid_t parent = getppid();
  pid_t grandparent = process::parentOf(parent);
};

void require(bool done, const char* what) {
  if (done) return;
  std::perror(what);
  _exit(kCannotRun);
}

Job readJob(char** argv) {
  Job job = {argv[1], std::stod(argv[2]), 0, 0, 0, argv + 3};
  for (; job.command[0][0] == '-'; job.command += 2) {
    const std::string option = job.command[0];
    const rlim_t bytes = std::stoul(job.command[1]) * 1024;
    if (option == "-f") job.fileBytes = bytes;
    if (option == "-s") job.stackBytes = bytes;
    if (option == "-v") job.memoryBytes = bytes;
  }
  return job;
}

// The run goes on if the system has a tighter limit, or has no such limit.
void limit(int resource, rlim_t amount) {
  const rlimit both = {amount, amount};
  setrlimit(resource, &both);
}

void applyLimits(const Job& job) {
  if (job.fileBytes > 0) limit(RLIMIT_FSIZE, job.fileBytes);
  if (job.stackBytes > 0) limit(RLIMIT_STACK, job.stackBytes);
  if (job.memoryBytes > 0) limit(RLIMIT_AS, job.memoryBytes);
}

// Becomes the program. If the system refuses it, errno goes down the pipe.
[[noreturn]] void become(char** command, int errorPipe) {
  if (std::strchr(command[0], '/') != nullptr) {
    execv(command[0], command);
    const int error = errno;
    require(write(errorPipe, &error, sizeof error) > 0, "runner: write");
  }
  // This searches PATH. POSIX has it give sh a script with no #!, as glibc
  // does, but musl does not.
  execvp(command[0], command);
  _exit(kCannotRun);
}

// SIGKILL gives the runner no chance to clean up. Linux can then end the
// program for it, though not the program's children.
void dieWithRunner() {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, long{SIGKILL});
#endif
}

pid_t start(const Job& job, int output, Run& run) {
  int ends[2];
  require(pipe(ends) == 0, "runner: pipe");
  for (int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const int readEnd = ends[0], writeEnd = ends[1];

  const pid_t child = fork();
  require(child >= 0, "runner: fork");
  if (child == 0) {
    setsid();  // a process group of its own, to kill as one
    dieWithRunner();
    dup2(output, STDOUT_FILENO);
    applyLimits(job);
    become(job.command, writeEnd);
  }
  close(writeEnd);  // so that the read finds the end once an exec succeeds
  if (read(readEnd, &run.execError, sizeof run.execError) <= 0)
    run.execError = 0;
  return child;
}

// The program and, on Linux, the descendants that became our children as their
// parents died. A kernel may be built to list no children, but give the times.
std::set<pid_t> programAndOrphans(pid_t child) {
  std::set<pid_t> children = process::childrenOf(getpid());
  children.insert(child);
  return children;
}

// Only the runner stops a program for its time, so that it knows when one was
// stopped. Under RLIMIT_CPU, the system could kill a script's child unseen.
bool isOverdue(pid_t child, TimeSheet& sheet, double clockSeconds,
               double allowed) {
  if (allowed == 0) return false;
  for (pid_t id : programAndOrphans(child)) sheet.update(id);
  const process::Times total = sheet.total();
  // Waiting for a free processor is no fault of the program's.
  return clockSeconds - total.waiting > kClockFactor * allowed ||
         total.running > allowed + kGraceSeconds;
}

// Cygwin refuses RLIMIT_FSIZE, so there only this stops a loop that prints.
bool hasOutgrown(int file, rlim_t cap) {
  struct stat facts = {};
  return cap > 0 && fstat(file, &facts) == 0 &&
         static_cast<rlim_t>(facts.st_size) > cap;
}

void supervise(pid_t child, const Job& job, int output, const Callers& callers,
               Run& run) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point began = Clock::now();
  TimeSheet sheet;
  while (true) {
    // The clock comes first, so that the program was still running at that
    // time, however long the runner itself waits between these two calls.
    const std::chrono::duration<double> elapsed = Clock::now() - began;
    if (waitpid(child, &run.status, WNOHANG) != 0) return;
    run.clockSeconds = elapsed.count();
    run.stopped |= isOverdue(child, sheet, run.clockSeconds, job.seconds);
    for (int file : {output, STDERR_FILENO})
      run.flooded |= hasOutgrown(file, job.fileBytes);
    if (run.stopped || run.flooded || interrupted != 0 || callers.gone())
      kill(-child, SIGKILL);
    usleep(5000);
  }
}

// On Linux, descendants that left the group become our children as their
// parents die. Waiting for them also counts their time.
void killDescendants(pid_t child) {
  kill(-child, SIGKILL);
  while (const pid_t orphan = process::firstChildOf(getpid())) {
    kill(orphan, SIGKILL);
    waitpid(orphan, nullptr, 0);
  }
}

double seconds(timeval time) {
  return static_cast<double>(time.tv_sec) +
         static_cast<double>(time.tv_usec) / 1e6;
}

void measure(Run& run) {
  rusage usage = {};
  getrusage(RUSAGE_CHILDREN, &usage);
  run.processorSeconds = seconds(usage.ru_utime) + seconds(usage.ru_stime);
  run.peakKibibytes = usage.ru_maxrss;
}

// A file that the system refuses may still be a shell script with no #!. It is
// taken for none if it ends as sh does on bad syntax, or on a command that sh
// cannot run or find.
bool wasRefused(const Run& run) {
  if (run.execError == 0 || !WIFEXITED(run.status)) return false;
  const int code = WEXITSTATUS(run.status);
  return code == 2 || code == 126 || code == 127;
}

const char* endingOf(const Run& run, double allowed) {
  if (run.stopped) return "stopped";
  if (allowed > 0 && run.processorSeconds > allowed) return "late";
  if (wasRefused(run)) return "refused";
  if (run.flooded ||
      (WIFSIGNALED(run.status) && WTERMSIG(run.status) == SIGXFSZ))
    return "capped";
  return "finished";
}

void printEnding(const Run& run, double allowed) {
  std::printf("%s %f %f %ld", endingOf(run, allowed), run.processorSeconds,
              run.clockSeconds, run.peakKibibytes);
  if (wasRefused(run)) std::printf(" %s", std::strerror(run.execError));
  std::printf("\n");
  std::fflush(stdout);
}

// Whatever ends the tests, the runner has to last until it has cleaned up.
void prepareToCleanUp() {
  for (int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM})
    std::signal(number, [](int) { interrupted = 1; });
  setpgid(0, 0);  // to outlive a kill of ctest's whole group
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1L);
#endif
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return kCannotRun;
  const Callers callers;
  const Job job = readJob(argv);
  prepareToCleanUp();
  limit(RLIMIT_CORE, 0);

  const int output =
      open(job.outputPath, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  require(output >= 0, job.outputPath);
  Run run = {};
  const pid_t child = start(job, output, run);
  supervise(child, job, output, callers, run);
  killDescendants(child);
  measure(run);
  printEnding(run, job.seconds);

  if (WIFEXITED(run.status)) return WEXITSTATUS(run.status);
  std::signal(WTERMSIG(run.status), SIG_DFL);
  std::raise(WTERMSIG(run.status));
}
