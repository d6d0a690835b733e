// Walking through an output line by line, and quoting its lines in a report.
#pragma once

#include <cctype>
#include <cstdio>
#include <sstream>
#include <string>

// The text without its whitespace, except for one space where that parts two
// digits or two letters: 88 418 is not 88418.
inline std::string inkOf(const std::string& text) {
  std::istringstream words(text);
  std::string ink;
  for (std::string word; words >> word; ink += word) {
    const int left = ink.empty() ? 0 : ink.back() & 0xFF,
              right = word[0] & 0xFF;
    if ((std::isdigit(left) != 0 && std::isdigit(right) != 0) ||
        (std::isalpha(left) != 0 && std::isalpha(right) != 0))
      ink += ' ';
  }
  return ink;
}

// Spells out line ends and unprintable bytes, and cuts a long text short.
inline std::string shown(const std::string& text) {
  const std::size_t maxShown = 160;
  std::string result;
  for (char c : text.substr(0, maxShown)) {
    char hex[5];
    std::snprintf(hex, sizeof hex, "\\x%02X", c & 0xFF);
    const std::string escape = c == '\n' ? "\\n" : hex;
    result += ' ' <= c && c <= '~' ? std::string(1, c) : escape;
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
  std::string ink() const { return inkOf(text()); }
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
