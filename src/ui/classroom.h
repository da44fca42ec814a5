#pragma once

#include "ui/activity.h"

namespace kavics {

// A key under `teacher.` and its values, as JSON. The page puts it into words, so the engine needs none of
// the teacher's strings.
std::string sentence(std::string_view key, Arguments arguments = {});

// What a teacher is told about one game.
struct Verdict {
  std::string outcome;
  // The first moves, which came with the teacher's link, and are not to be judged.
  int given = 0;
  std::vector<std::string> notes;
  // In words, where the keys of its link do not say it.
  std::string start;
  // JSON, or nothing.
  std::string printout;

  void note(std::string_view key, Arguments arguments = {});
};

// Questions with their answers. web/src/teacher/worksheet.ts lays out the pupil's page and the key from it.
class Worksheet {
 public:
  using Cells = std::vector<std::string>;

  explicit Worksheet(Fields& fields) : fields_(fields), game_(fields.link().game) {}

  // The link that it is made for.
  Fields& fields() const { return fields_; }
  // Keys of the catalogue.
  void rules(std::initializer_list<Piece> keys);
  // The keys of the game that its code opens, where the usual start will not do.
  void start(const Key& key, std::string_view value) { play_.set(key.name, value); }
  // The same if the link has the standard rule, which it returns; otherwise that rule's own sentence.
  bool rules(const Catalogue& strings, Keys variant_keys, std::initializer_list<Piece> standard);
  // Begins the exercise teacher.<game>.<name>. `style` says how its cells are drawn: board, coins or cards.
  void exercise(std::string_view name, std::string_view style = "");
  // An exercise answered in words, which are teacher.<game>.<name>.answer.
  void question(std::string_view name, Arguments answer = {});
  // Under the heading teacher.row.<label>, if any. Only the key shows the cells after the first `given`.
  void row(std::string_view label, const Cells& cells, int given = 0);
  void given_row(std::string_view label, const Cells& cells) { row(label, cells, count_of(cells)); }
  void given_row(std::string_view label, const std::vector<int>& numbers);
  // A line of the exercise's figure, which is one unit wide. A line with no name is part of the answer.
  void line(Point from, Point to, std::string_view name = "");

  static Cells cells_of(const std::vector<int>& numbers);
  // A dash stands for none.
  static std::string list_of(const Cells& answers);
  std::string json() const;

 private:
  struct Exercise {
    Json details;
    Cells rows;
    Cells lines;
  };

  Fields& fields_;
  std::string_view game_;
  Cells rules_;
  std::string own_rule_;
  Link play_{std::string(game_), "play"};
  std::vector<Exercise> exercises_;
};

}  // namespace kavics
