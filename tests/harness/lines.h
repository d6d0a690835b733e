// Walking through an output line by line, and quoting its lines in a report.
#ifndef TESTS_HARNESS_LINES_H_
#define TESTS_HARNESS_LINES_H_

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <string>

namespace judge {

inline bool isSpace(char c) { return c == ' ' || ('\t' <= c && c <= '\r'); }

inline std::string withoutSpace(std::string text) {
  text.erase(std::remove_if(text.begin(), text.end(), isSpace), text.end());
  return text;
}

// Spells out line ends and unprintable bytes, and cuts a long text short.
inline std::string shown(const std::string& text) {
  const std::size_t maxShown = 160;
  std::string result;
  for (char c : text.substr(0, maxShown)) {
    char hex[5];
    std::snprintf(hex, sizeof hex, "\\x%02X", c & 0xFF);
    if (c == '\n') {
      result += "\\n";
    } else {
      result += ' ' <= c && c <= '~' ? std::string(1, c) : hex;
    }
  }
  return result + (text.size() > maxShown ? "..." : "");
}

// A position in a text, which must outlive it.
class Line {
 public:
  explicit Line(const std::string& text) : text_(&text) {}

  bool atEnd() const { return begin_ == text_->size(); }
  std::size_t number() const { return number_; }

  // With its line end, if it has one.
  std::string text() const { return text_->substr(begin_, end() - begin_); }
  std::string ink() const { return withoutSpace(text()); }
  std::string quoted() const {
    return atEnd() ? "the end of the file" : '"' + shown(text()) + '"';
  }

  void advance() {
    begin_ = end();
    ++number_;
  }
  void skipBlankLines() {
    while (!atEnd() && ink().empty()) advance();
  }

 private:
  std::size_t end() const {
    const std::size_t lineEnd = text_->find('\n', begin_);
    return lineEnd == std::string::npos ? text_->size() : lineEnd + 1;
  }

  const std::string* text_;
  std::size_t begin_ = 0, number_ = 1;
};

// The first lines of two outputs that do not match.
struct Difference {
  Line expected, actual;
};

}  // namespace judge

#endif  // TESTS_HARNESS_LINES_H_
