// usage: feed HOW PROGRAM < TEXT
// Runs PROGRAM with a short TEXT as its input, which arrives in one of 3 ways:
//   bytes     one byte for each read, and then the end
//   broken    from a pipe that never ends and may not be waited on
//   terminal  typed at a terminal, which stays open

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

struct Channel {
  int readEnd, writeEnd;
};

void require(bool done, const char* what) {
  if (done) return;
  std::perror(what);
  std::exit(2);
}

// Each write arrives as a packet, and a read takes only one.
Channel openPackets() {
  int ends[2];
  require(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK, 0, ends) == 0,
          "feed: socketpair");
  return {ends[0], ends[1]};
}

Channel openBrokenPipe() {
  int ends[2];
  require(pipe2(ends, O_NONBLOCK) == 0, "feed: pipe");
  return {ends[0], ends[1]};
}

Channel openTerminal() {
  const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
  require(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0,
          "feed: posix_openpt");
  const int terminal = open(ptsname(keyboard), O_RDONLY | O_NOCTTY);
  require(terminal >= 0, "feed: open");
  return {terminal, keyboard};
}

[[noreturn]] void refuseArguments() {
  std::fputs("usage: feed bytes|broken|terminal PROGRAM < TEXT\n", stderr);
  std::exit(2);
}

Channel openChannel(const std::string& how) {
  if (how == "bytes") return openPackets();
  if (how == "broken") return openBrokenPipe();
  if (how == "terminal") return openTerminal();
  refuseArguments();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) refuseArguments();
  const std::string how = argv[1];
  const char* const program = argv[2];

  const Channel channel = openChannel(how);
  char byte = 0;
  while (read(STDIN_FILENO, &byte, 1) == 1)
    require(write(channel.writeEnd, &byte, 1) == 1, "feed: write");
  if (how == "bytes") close(channel.writeEnd);

  require(dup2(channel.readEnd, STDIN_FILENO) >= 0, "feed: dup2");
  execl(program, program, nullptr);
  require(false, program);
}
