#include "games/dobble/model/cells.h"

#include <algorithm>

#include "core/strings.h"

namespace kavics::dobble {
namespace {

constexpr const char* kReplacements[][2] = {
    {"\r\n", "\n"},   {"\r", "\n"},    {"\f", "\n"},    {"\v", "\n"},    {"\xC2\x85", "\n"}, {"\u2028", "\n"},
    {"\u2029", "\n"}, {"\u00A0", " "}, {"\u2007", " "}, {"\u2009", " "}, {"\u202F", " "},    {"\u3000", " "},
    {"\uFEFF", ""},   {"\u200B", ""},  {"\u2060", ""},  {"\u00AD", ""},  {"\u200E", ""},     {"\u200F", ""},
    {"\uFF0C", ","},  {"\u3001", ","}, {"\u060C", ","}, {"\uFF1B", ";"}, {"\u061B", ";"},
};
constexpr const char* kQuotes[][2] = {{"“", "”"}, {"„", "”"}, {"„", "“"}, {"«", "»"}, {"‘", "’"}, {"'", "'"}};

std::string_view unquoted(std::string_view cell) {
  cell = trimmed(cell);
  for (const auto& pair : kQuotes) {
    const std::string_view open = pair[0];
    const std::string_view close = pair[1];
    if (cell.size() > open.size() + close.size() && cell.starts_with(open) && cell.ends_with(close)) {
      return trimmed(cell.substr(open.size(), cell.size() - open.size() - close.size()));
    }
  }
  return cell;
}

// Where the quotation that opens at `open` closes, if that also ends its cell. Any other quote mark is text.
size_t closing_quote(std::string_view text, size_t open) {
  size_t at = text.find('"', open + 1);
  while (at != text.npos && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
  if (at == text.npos) return at;
  const size_t next = text.find_first_not_of(' ', at + 1);
  return next == text.npos || std::string_view("\n\t,;").find(text[next]) != text.npos ? at : text.npos;
}

}  // namespace

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

int filled_cells(const Row& row) {
  return static_cast<int>(
      std::count_if(row.begin(), row.end(), [](const std::string& cell) { return !cell.empty(); }));
}

std::string cleaned(std::string_view cell) {
  while (unquoted(cell).size() < cell.size()) cell = unquoted(cell);
  std::string word;
  for (const char letter : cell) {
    const bool is_space = letter == ' ' || letter == '\t' || letter == '\n';
    if (!is_space || !word.ends_with(' ')) word += is_space ? ' ' : letter;
  }
  return word;
}

std::string tidied(std::string_view text) {
  std::string tidy;
  while (!text.empty()) {
    const char letter = text[0];
    const bool is_plain = (letter >= ' ' && letter < 0x7F) || letter == '\n' || letter == '\t';
    const auto starts = [text](const auto& pair) { return text.starts_with(pair[0]); };
    const auto* found = is_plain ? std::end(kReplacements)
                                 : std::find_if(std::begin(kReplacements), std::end(kReplacements), starts);
    if (found != std::end(kReplacements)) {
      tidy += (*found)[1];
      text.remove_prefix(std::string_view((*found)[0]).size());
      continue;
    }
    if (is_plain || (letter & 0x80) != 0) tidy += letter;
    text.remove_prefix(1);
  }
  return tidy;
}

std::vector<Row> rows_of(std::string_view text, char separator, bool decimals, int most) {
  std::vector<Row> rows;
  Row row;
  std::string cell;
  bool may_quote = true;
  size_t row_start = 0;
  for (size_t at = 0; at <= text.size(); ++at) {
    const char letter = at < text.size() ? text[at] : '\n';
    if (const size_t close = letter == '"' && may_quote ? closing_quote(text, at) : text.npos;
        close != text.npos) {
      for (++at; at < close; at += text[at] == '"' ? 2 : 1) cell += text[at];
      may_quote = false;
      continue;
    }
    const bool is_decimal = decimals && letter == ',' && !cell.empty() && is_digit(text[at - 1]) &&
                            at + 1 < text.size() && is_digit(text[at + 1]);
    if (letter != '\n' && (letter != separator || is_decimal)) {
      cell += letter;
      may_quote = may_quote && letter == ' ';
      continue;
    }
    row.push_back(cleaned(cell));
    cell.clear();
    may_quote = true;
    most -= row.back().empty() ? 0 : 1;
    if (letter != '\n' && most > 0) continue;
    // Text copied from a chat may come in a Markdown fence.
    const bool is_fence = trimmed(text.substr(row_start, at - row_start)).starts_with("```");
    if (filled_cells(row) > 0 && !is_fence) rows.push_back(row);
    row_start = at + 1;
    row.clear();
    if (most == 0) break;
  }
  return rows;
}

}  // namespace kavics::dobble
