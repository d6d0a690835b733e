// usage: feed HOW PROGRAM < TEXT
// Runs PROGRAM with a short TEXT as its input, which arrives in one of 3 ways:
//   bytes     one byte for each read, and then the end
//   broken    from a pipe that never ends and may not be waited on
//   terminal  typed at a terminal, and never ended

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

int main(int argc, char** argv) {
  const std::string how = argc == 3 ? argv[1] : "";
  int ends[2] = {-1, -1};  // to read, and to write
  if (how == "bytes") {
    socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK, 0, ends);
  } else if (how == "broken") {
    pipe2(ends, O_NONBLOCK);
  } else if (how == "terminal") {
    ends[1] = posix_openpt(O_RDWR | O_NOCTTY);
    if (grantpt(ends[1]) == 0 && unlockpt(ends[1]) == 0)
      ends[0] = open(ptsname(ends[1]), O_RDONLY | O_NOCTTY);
  }
  bool fed = ends[0] >= 0;
  for (char byte = 0; fed && read(STDIN_FILENO, &byte, 1) == 1;)
    fed = write(ends[1], &byte, 1) == 1;
  if (how == "bytes") close(ends[1]);
  if (fed && dup2(ends[0], STDIN_FILENO) >= 0) execl(argv[2], argv[2], nullptr);
  std::perror("feed");
  return 2;
}
