#include "games/dobble/model/word_list.h"

#include <algorithm>

#include "games/dobble/model/deck.h"
#include "games/dobble/model/symbols.h"

namespace kavics::dobble {
namespace {

// Far more than a deck can use, even from a wide table.
constexpr int kMostCells = 8000;
constexpr char kMarks[] = {0, ',', ';', '\t'};
constexpr std::string_view kListTitles =
    "|word|words|word list|symbol|symbols|vocabulary|szó|szavak|szólista|jelek|";
// Above one column these could well be words to learn.
constexpr std::string_view kColumnTitles =
    "|name|term|english|hungarian|german|translation|meaning|id|no.|#|név|magyar|angol|német|jelentés|"
    "sorszám|";

bool is_among(std::string_view titles, const std::string& cell) {
  return titles.find(concat({"|", folded(cell.ends_with(':') ? cell.substr(0, cell.size() - 1) : cell),
                             "|"})) != titles.npos;
}

// "3,5" is a number, but "1,2,3" is a list.
bool has_decimals(std::string_view text) {
  int commas = 0;
  for (size_t at = 1; at + 1 < text.size(); ++at) {
    if (is_digit(text[at])) continue;
    commas = text[at] == ',' && is_digit(text[at - 1]) && is_digit(text[at + 1]) ? commas + 1 : 0;
    if (commas > 1) return false;
  }
  return true;
}

// The first mark that is on half of the lines. Failing that, one that only ever ends a line, or any tab.
Separator likely_separator(std::string_view text, bool decimals) {
  Separator fallback = Separator::none;
  for (const Separator separator : {Separator::tab, Separator::semicolon, Separator::comma}) {
    const std::vector<Row> rows = rows_of(text, kMarks[static_cast<int>(separator)], decimals, kMostCells);
    int marked = 0;
    int divided = 0;
    for (const Row& row : rows) {
      marked += row.size() > 1 ? 1 : 0;
      divided += filled_cells(row) > 1 ? 1 : 0;
    }
    if (divided > 0 && 2 * marked >= count_of(rows)) return separator;
    if (marked > 0 && (divided == 0 || separator == Separator::tab)) fallback = separator;
    // A spreadsheet's empty columns show its separator, so commas in its cells are text.
    if (separator != Separator::tab && marked > 1 && marked == count_of(rows)) return separator;
  }
  return fallback;
}

void drop_empty_columns(std::vector<Row>& rows) {
  std::vector<int> used;
  for (const Row& row : rows) {
    used.resize(std::max(used.size(), row.size()));
    for (size_t column = 0; column < row.size(); ++column) used[column] |= row[column].empty() ? 0 : 1;
  }
  for (Row& row : rows) {
    Row kept;
    for (size_t column = 0; column < row.size(); ++column) {
      if (used[column]) kept.push_back(row[column]);
    }
    row.swap(kept);
  }
}

// Whether most rows have equally many cells. If not, it is a list that runs over several lines.
bool is_table(const std::vector<Row>& rows) {
  const int usual = filled_cells(rows[rows.size() / 2]);
  const auto is_usual = [usual](const Row& row) { return filled_cells(row) == usual; };
  return rows.size() > 1 && usual > 1 &&
         4 * std::count_if(rows.begin(), rows.end(), is_usual) >= 3 * count_of(rows);
}

int heading_rows(const std::vector<Row>& rows) {
  const bool has_columns = is_table(rows);
  int titles = 0;
  while (has_columns && filled_cells(rows[titles]) == 1) ++titles;
  if (titles + 1 == count_of(rows)) return titles;
  for (const std::string& cell : rows[titles]) {
    if (is_among(kListTitles, cell) || (has_columns && is_among(kColumnTitles, cell))) return titles + 1;
  }
  return titles;
}

// The first column, unless that only numbers the rows.
int likely_column(const std::vector<Row>& rows) {
  if (!is_table(rows)) return kEveryColumn;
  for (int row = 0; row < count_of(rows); ++row) {
    if (rows[row][0] != concat({row + 1}) && rows[row][0] != concat({row + 1, "."})) return 0;
  }
  return 1;
}

// Bullets or numbers before every word are not part of them.
bool drop_markers(std::vector<std::string>& cells) {
  std::vector<std::string> bare;
  for (const std::string& cell : cells) {
    const size_t space = cell.find(' ');
    const int number = count_of(bare) + 1;
    const std::string markers = concat({"|•|-|*|–|", number, ".|", number, ")|"});
    if (space == cell.npos || !is_among(markers, cell.substr(0, space))) return false;
    bare.push_back(cleaned(cell.substr(space + 1)));
  }
  if (cells.size() > 1) cells.swap(bare);
  return cells.size() > 1;
}

void take_words(const std::vector<std::string>& cells, WordList& list) {
  std::vector<std::string> seen;
  std::vector<int> named;
  for (const std::string& cell : cells) {
    const std::string key = folded(cell);
    const int place = static_cast<int>(std::find(seen.begin(), seen.end(), key) - seen.begin());
    if (letters_in(cell) > kLongestWord) {
      list.too_long.push_back(excerpt(cell));
    } else if (place < count_of(seen)) {
      if (!holds(named, place)) list.repeats.push_back(cell);
      named.push_back(place);
    } else if (place == kMostSymbols) {
      list.has_more = true;
      return;
    } else {
      seen.push_back(key);
      list.words.push_back(cell);
    }
  }
}

}  // namespace

WordList read_words(std::string_view text, const Reading& reading) {
  std::string tidy = tidied(text);
  // A line that only Excel reads.
  if (tidy.starts_with("sep=") && tidy.find('\n') == 5) tidy.erase(0, 6);
  WordList list;
  for (int mark = 0; mark < count_of(kMarks); ++mark) {
    if (mark == 0 || tidy.find(kMarks[mark]) != tidy.npos)
      list.separators.push_back(static_cast<Separator>(mark));
  }
  const bool decimals = !reading.separator && has_decimals(tidy);
  list.separator = reading.separator ? *reading.separator : likely_separator(tidy, decimals);
  std::vector<Row> rows = rows_of(tidy, kMarks[static_cast<int>(list.separator)], decimals, kMostCells);
  if (rows.empty()) return list;

  list.may_have_heading = rows.size() > 1;
  int skipped = heading_rows(rows);
  if (reading.heading) skipped = *reading.heading && list.may_have_heading ? std::max(skipped, 1) : 0;
  for (const std::string& cell : rows[0]) {
    if (skipped > 0 && list.heading.empty()) list.heading = excerpt(cell);
  }
  rows.erase(rows.begin(), rows.begin() + skipped);
  drop_empty_columns(rows);
  for (const Row& row : rows) list.columns = std::max(list.columns, rows.size() > 1 ? count_of(row) : 1);
  list.column = reading.column && *reading.column < list.columns ? *reading.column : likely_column(rows);

  std::vector<std::string> cells;
  for (const Row& row : rows) {
    for (int column = 0; column < count_of(row); ++column) {
      if (!row[column].empty() && (list.column == kEveryColumn || list.column == column))
        cells.push_back(row[column]);
    }
  }
  while (drop_markers(cells)) continue;
  take_words(cells, list);
  return list;
}

std::string written(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) {
    const bool is_quoted =
        word.find_first_of("\",;") != word.npos || word.starts_with("```") || word.starts_with("sep=");
    if (is_quoted) text += '"';
    for (const char letter : word) text.append(letter == '"' ? 2 : 1, letter);
    text += is_quoted ? "\"\n" : "\n";
  }
  return text;
}

}  // namespace kavics::dobble
